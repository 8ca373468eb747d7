"""Replaying hand histories: real ones, odd ones and broken ones."""

import json
import re
import tomllib
from random import Random

import pytest

import floorman
from floorman import limits
from tests.support import real_hands

FAMOUS = {
    "antonius-blom-2009": [1937923.75, 0],
    "dwan-ivey-2009": [572100, 1997500, 1109500],
    "phua-xuan-2019": [489000, 226000, 684000, 400000, 0, 198000],
}
FIELDS = {
    "variant": "'NT'",
    "antes": "[0, 0, 0]",
    "blinds_or_straddles": "[50, 100, 0]",
    "min_bet": "100",
    "starting_stacks": "[1000, 2000, 9000]",
}
STUD = {"variant": "'F7S'", "antes": "[5, 5, 5]", "bring_in": 10, "small_bet": 40, "big_bet": 80}
DEAL = "d dh p1 AsAh, d dh p2 KsKh, d dh p3 QsQh"
UNSEEN = "d dh p1 ????, d dh p2 ????, d dh p3 ????"
ALL_IN = "p3 cbr 9000, p1 cc, p2 cc"
BOARD = "d db 2c7d9h, d db 3c, d db Jd"


def history(*lines, **changes):
    actions = json.dumps([it for line in lines for it in line.split(", ")])
    fields = FIELDS | {"actions": actions} | changes
    return "".join(f"{key} = {value}\n" for key, value in fields.items() if value is not None)


def replayed(*lines, **changes):
    (hand,) = floorman.replay(history(*lines, **changes))
    return hand


def test_every_wsop_and_famous_hand_ends_with_its_stacks():
    paths = sorted(real_hands().glob("*/*.phh"))
    assert len(paths) == 47
    for path in paths:
        text = path.read_text(encoding="utf-8")
        stacks = FAMOUS.get(path.stem) or tomllib.loads(text)["finishing_stacks"]
        assert floorman.replay(text) == [{"file": None, "finished": True, "stacks": stacks}], path


def test_every_pluribus_hand_ends_with_its_stacks():
    text = (real_hands() / "pluribus.phhs").read_text(encoding="utf-8")
    recorded = [json.loads(it) for it in re.findall("finishing_stacks = (.*)", text)]
    assert len(recorded) == 1030
    for hand, stacks in zip(floorman.replay(text), recorded, strict=True):
        assert hand["finished"]
        assert all(abs(a - b) <= 0.5 for a, b in zip(hand["stacks"], stacks, strict=True))


@pytest.mark.parametrize(
    "lines",
    [
        (DEAL, ALL_IN, BOARD),
        (DEAL, ALL_IN, "p2 sm -, p3 sm -, p1 sm -", BOARD),
        (DEAL, ALL_IN, BOARD, "p1 sm AhAs, p3 sm QsQh, p2 sm KsKh"),
        (UNSEEN, ALL_IN, "p3 sm QsQh, p1 sm AsAh", BOARD, "p2 sm KsKh"),
        (UNSEEN, ALL_IN, BOARD, "p3 sm, p2 sm KsKh, p1 sm AsAh"),
        (UNSEEN, ALL_IN, "p1 sm As??, p2 sm KsKh, p3 sm QsQh", BOARD, "p1 sm AsAh"),
        (DEAL, ",  , # Think, p3 cbr 9000 # 1.5 seconds,   p1  cc, p2 cc#call", BOARD),
        ("d dh p3 Qs, d dh p2 KsKh, d dh p1 As Ah, d dh p3 Qh", ALL_IN, BOARD),
    ],
)
def test_one_hand_with_a_side_pot_may_be_told_in_many_ways(lines):
    assert replayed(*lines) == {"file": None, "finished": True, "stacks": [3000, 2000, 7000]}


def test_a_mucked_hand_loses_however_good_and_a_winner_may_show_afterwards():
    assert replayed(DEAL, ALL_IN, BOARD, "p1 sm, p2 sm -, p3 sm -")["stacks"] == [0, 5000, 7000]
    assert replayed(UNSEEN, "p3 f, p1 f, p2 sm 7c2d")["stacks"] == [950, 2050, 9000]


@pytest.mark.parametrize(
    ("actions", "changes", "wanted"),
    [
        ("", {}, (3, 100, 200, 9000)),
        ("p3 cbr 600", {}, (1, 550, 1000, 1000)),
        ("p3 cbr 1500", {}, (1, 950, None, None)),
        ("p3 cc, p1 cc", {}, (2, 0, 200, 2000)),
        ("p3 cc, p1 cc, p2 cc, d db 2c7d9h", {}, (1, 0, 100, 900)),
        ("p3 cc, p1 cbr 150, p2 cc", {"starting_stacks": [150, 900, 900]}, (3, 50, None, None)),
        ("", {"variant": "'FT'", "small_bet": 100, "big_bet": 200}, (3, 100, 200, 200)),
        ("", {"_limit": "'pot-limit'"}, (3, 100, 200, 350)),
        ("", {"starting_stacks": "[inf, inf, inf]"}, (3, 100, 200, None)),
        ("p3 cbr 250.5", {}, (1, 200.5, 401, 1000)),
    ],
)
def test_a_history_that_stops_says_what_the_next_player_may_do(actions, changes, wanted):
    hand = replayed(DEAL, actions, **changes)
    keys = ("player", "call", "min_raise_to", "max_raise_to")
    assert (hand["finished"], hand["next"]) == (False, dict(zip(keys, wanted, strict=True)))


@pytest.mark.parametrize(
    "lines", [(), (DEAL, "p3 cc, p1 cc, p2 cc"), (UNSEEN, ALL_IN, BOARD, "p1 sm AsAh")]
)
def test_nobody_is_next_where_cards_are_awaited(lines):
    hand = replayed(*lines)
    assert (hand["finished"], hand["next"]) == (False, None)


def test_heads_up_the_forced_bets_apply_in_reverse():
    two = {"antes": [0, 100], "blinds_or_straddles": [50, 100], "starting_stacks": [900, 900]}
    hand = replayed("d dh p1 ????, d dh p2 ????", **two)
    assert (hand["stacks"], hand["next"]["player"], hand["next"]["call"]) == ([700, 850], 2, 50)


def test_an_unknown_stack_stays_unknown():
    hand = replayed(DEAL, ALL_IN, BOARD, starting_stacks="[1000, inf, 9000]")
    assert hand["stacks"] == [3000, None, 0]


@pytest.mark.parametrize(("trimmed", "won"), [("true", 30), ("false", 60), (None, 60)])
def test_a_short_ante_wins_only_its_match_where_antes_are_trimmed(trimmed, won):
    short = {"antes": [25] * 3, "starting_stacks": [10, 500, 500], "ante_trimming_status": trimmed}
    assert replayed(DEAL, "p3 f", BOARD, **short)["stacks"][0] == won


def test_pots_divide_down_to_the_finest_decimal_in_the_file():
    lines = ("d dh p1 4c4d, d dh p2 2s2h, d dh p3 3s3h, p3 cbr 9000, p1 f, p2 cc",)
    chop = history(*lines, "d db AcKcQc, d db Jc, d db Tc", blinds_or_straddles=[25, 100, 0])
    assert floorman.replay(chop)[0]["stacks"] == [975, 2013, 9012]
    cents = history(DEAL, min_bet="0.25")
    assert floorman.replay(f"[1]\n{chop}[2]\n{cents}")[0]["stacks"] == [975, 2012.5, 9012.5]


def test_unseen_upcards_let_the_first_to_act_open():
    deal = UNSEEN.replace("????", "??????")
    assert replayed(deal, "p2 pb", **STUD)["next"]["player"] == 3
    # The bring-in fell on a player who was all-in from the ante.
    hand = replayed(deal, "p2 f", starting_stacks=[5, 500, 500], **STUD)
    assert (hand["finished"], hand["stacks"]) == (False, [0, 495, 495])


@pytest.mark.parametrize(
    ("actions", "cause"),
    [
        ("p1 f", "It is player 3’s turn"),
        ("p4 f", "not a player from p1 to p3"),
        ("p0 f", "not a player"),
        ("p3 raise 200", "not an action"),
        ("p3 cbr", "not an action"),
        ("p3 cbr -200", "not an amount"),
        ("p3 cbr nan", "not an amount"),
        ("p3 cbr 150", "minimum bet or raise is to 200"),
        ("p3 cbr 199.99", "minimum bet or raise is to 200.00"),
        ("p3 cbr 9001", "maximum bet or raise is to 9,000"),
        ("p3 cbr 200.123456789", "more than 8 decimals"),
        ("p3 pb", "No bring-in is due"),
        ("p3 sd Qs", "waiting for a bet"),
        ("p3 sm -", "waiting for a bet"),
        ("d db 2c3c4c", "waiting for a bet"),
        ("p3 f, p1 f, p2 cc", "The hand is over"),
        (f"{ALL_IN}, d db As2c3c", "As appears twice"),
        (f"{ALL_IN}, d db 2c3c4c5c", "due 3 cards, not 4"),
        (f"{ALL_IN}, d db 2c3cXx", "“Xx” is not a card"),
        (f"{ALL_IN}, p1 sm AdAc", "not among the cards dealt"),
        (f"{ALL_IN}, p1 sm As", "2 cards to show, not 1"),
    ],
)
def test_a_bad_action_is_named_with_its_number_and_cause(actions, cause):
    *before, last = actions.split(", ")
    hand = replayed(DEAL, actions)
    assert hand.keys() == {"file", "error"}
    assert hand["error"].startswith(f"Action {len(before) + 4}, “{last}”: ")
    assert cause in hand["error"]


@pytest.mark.parametrize(
    ("key", "values"),
    [
        ("variant", [None, "'N2L1D'", 7, "0x" + "f" * 5000]),
        ("actions", [None, "'p1 f'", [1]]),
        ("antes", [None, [0, 0], 5, [0, 0, -1], "[0, 0, inf]", "[0, 0, true]"]),
        ("blinds_or_straddles", [None, [50, 100], [50, 100, "0"]]),
        ("min_bet", [None, 0, "nan", "1e999999", "'100'", "0.000000001"]),
        ("starting_stacks", [None, [], [9], [9] * 11, [9, 0, 9], "[9, 9, -inf]", [9, 9, 10**18]]),
        ("ante_trimming_status", ["'yes'"]),
        ("_limit", ["'spread-limit'", 3]),
        ("_raises", [-1, 1.5]),
        ("_unit", [0]),
        ("_winners", [3, [[1]], "[{after = 9, high = [1]}]", "[{after = 1, high = [1]}]"]),
    ],
)
def test_a_bad_field_is_named(key, values):
    for value in values:
        assert key in replayed(DEAL, **{key: value})["error"], value


def test_a_bad_field_of_stud_is_named():
    for key, value in (("bring_in", 50), ("bring_in", None), ("small_bet", 0), ("big_bet", 0)):
        assert key in replayed(**STUD | {key: value})["error"]


def test_a_bad_hand_is_named_and_the_others_still_run():
    good, bad = history(DEAL, "p3 f, p1 f"), history(DEAL, "p1 f")
    first, second, third = floorman.replay(f"[1]\n{good}[2]\n{bad}[3]\n{good}")
    assert first == third == {"file": None, "finished": True, "stacks": [950, 2050, 9000]}
    assert second["error"].startswith("Hand 2: Action 4, “p1 f”")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no hand history"),
        ("name = 'Friday'", "no hand history"),
        ("variant = 'NT'\nantes = 0 0\n", "line 2"),
        ("actions = " + "[" * 5000, "nested too deeply"),
    ],
    ids=range(4),
)
def test_text_that_is_no_history_is_refused_whole(text, cause):
    with pytest.raises(floorman.FloormanError, match=cause):
        floorman.replay(text)


def test_text_over_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "HISTORY_BYTES", len(history(DEAL)))
    assert "next" in floorman.replay(history(DEAL))[0]
    with pytest.raises(floorman.FloormanError, match="at most 100 MB"):
        floorman.replay(history(DEAL) + "\n")


def test_a_damaged_history_gives_a_result_or_a_refusal_and_never_makes_chips():
    random, finished = Random(1), 0
    values = [0, 1, 3, -1, 0.5, "inf", "nan", "true", "''", [], [0, 0], [0, 0, 0], [7, 0, 900]]
    values += ["{}", "1e30", "1979-05-27", "'NS'", "'PO'", "'FR'", "'_pineapple'", "'pot-limit'"]
    keys = [*FIELDS, *STUD, "_limit", "_unit", "_first_raise", "_dead_blind", "_raises", "players"]
    moves = ["f", "cc", "pb", "sm", "sm -", "sm ????", "sm 5c5d", "sd", "sd ??", "cbr 400.5"]
    draw = UNSEEN.replace("????", "??" * 5)
    stories = [
        ({}, f"{DEAL}, {ALL_IN}, {BOARD}"),
        ({}, f"{UNSEEN}, {ALL_IN}, {BOARD}, p3 sm, p2 sm KsKh, p1 sm AsAh"),
        ({"variant": "'_five-card-draw'"}, f"{draw}, {ALL_IN}, p1 sd, p2 sd As, p3 sd, d dh p2 2c"),
        (STUD, "d dh p1 ????2c, d dh p2 ??????, d dh p3 AsAhAd, p1 pb, p2 cbr 40, p3 f, p1 f"),
    ]
    for _ in range(2500):
        changes, story = random.choice(stories)
        actions = story.split(", ")
        for _ in range(random.randint(1, 2)):
            at, extra = random.randrange(len(actions)), random.choice(moves)
            match random.randrange(5):
                case 0:
                    changes = changes | {random.choice(keys): random.choice(values)}
                case 1:
                    actions.insert(random.randrange(len(actions)), actions.pop(at))
                case 2:
                    actions.insert(at + 1, f"p{random.randint(1, 3)} {extra}")
                case 3:
                    cut = random.randrange(len(actions[at]))
                    actions[at] = actions[at][:cut] + random.choice("?#9 sé") + actions[at][cut:]
                case 4:
                    actions = actions[: at + 1]
        (hand,) = floorman.replay(history(*actions, **changes))
        json.dumps(hand, allow_nan=False)
        if hand.get("finished") and "starting_stacks" not in changes:
            finished += 1
            assert sum(hand["stacks"]) == pytest.approx(12000)
    assert finished > 100


HEADS_UP = {"antes": "[0, 0]", "blinds_or_straddles": "[50, 100]", "starting_stacks": "[500, 500]"}


@pytest.mark.parametrize(
    "ending",
    [
        f"p2 sm AcAd, p1 sm KcKd, p2 sm, {BOARD}",
        f"p2 sm AcAd, p1 sm ????, {BOARD}",
        "p2 sm AcAd, p1 sm",
    ],
)
def test_tabled_aces_win_however_the_rest_is_recorded(ending):
    hand = replayed("d dh p1 ????, d dh p2 ????, p2 cbr 500, p1 cc", ending, **HEADS_UP)
    assert (hand["finished"], hand["stacks"]) == (True, [0, 1000])


def test_the_next_player_may_post_the_bring_in_for_one_all_in_from_the_ante():
    deal = "d dh p1 ????2c, d dh p2 ????Kd, d dh p3 ????Ah"
    hand = replayed(deal, "p2 pb", starting_stacks="[5, 1000, 1000]", **STUD)
    assert hand["next"] == {"player": 3, "call": 10, "min_raise_to": 40, "max_raise_to": 40}


def test_a_stud_hand_mucked_all_in_is_dealt_no_more():
    deal = "d dh p1 AsAh2c, d dh p2 3s4sKd, d dh p3 ????Ad, p1 pb, p2 cc, p3 cc, p3 sm"
    rest = [
        f"d dh p1 {mine}, d dh p2 {theirs}"
        for mine, theirs in zip(("5h", "7d", "9c", "Jh"), ("6d", "8c", "Td", "Qc"), strict=True)
    ]
    assert replayed(deal, *rest, starting_stacks="[15, 15, 15]", **STUD)["stacks"] == [45, 0, 0]


@pytest.mark.parametrize(
    ("blinds", "min_bet", "least"), [("[200, 200, 400]", 200, 800), ("[50, 100, 0]", 50, 200)]
)
def test_the_first_raise_is_by_the_big_blind_where_that_is_above_the_least_bet(
    blinds, min_bet, least
):
    assert (
        replayed(UNSEEN, blinds_or_straddles=blinds, min_bet=min_bet)["next"]["min_raise_to"]
        == least
    )
