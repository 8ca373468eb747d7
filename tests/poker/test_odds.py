"""Equity against known figures, and against visiting every board or deal."""

from itertools import combinations
from random import Random

import numpy as np
import pytest

from floorman.errors import BadInput
from floorman.poker.cards import read_cards, text
from floorman.poker.games import GAMES, Game, board_streets, find_game
from floorman.poker.lookup import table
from floorman.poker.odds import deals
from floorman.poker.odds.equity import odds, pot_shares
from floorman.poker.odds.price import pot_odds

BOARD_GAMES = {
    **{key: GAMES[key] for key in ("holdem", "omaha", "omaha-hi-lo", "short-deck")},
    "trips high": find_game("short-deck", trips_beat_straight=True),
    "five-card omaha": Game("omaha-5", "Five-Card Omaha", board_streets(5), seats=9, must_use=2),
}


def ask(game, hands, board="", dead=""):
    held = [read_cards(it) for it in hands.split()]
    return odds(GAMES[game], held, read_cards(board), read_cards(dead))


def equities(found):
    return [hand.chances.equity for hand in found.hands]


def all_but(*cards):
    return text(sorted(set(range(52)) - set(read_cards("".join(cards)))))


def every_board(game, hands, board, stub):
    """Each hand's share on each board, from every five cards that it could play."""
    boards = np.array([(*board, *it) for it in combinations(stub, 5 - len(board))], np.int32).T

    def best(ranking, hole):
        if not game.must_use:
            return table(ranking).strengths([*hole, *boards])
        threes = np.array(list(combinations(boards, 3))).swapaxes(0, 1)
        fives = [table(ranking).strengths([*two, *threes]) for two in combinations(hole, 2)]
        return np.max(fives, axis=(0, 1))

    def half(ranking):
        strengths = np.array([best(ranking, hole) for hole in hands])
        winning = (strengths == strengths.max(axis=0)) & (strengths > 0)
        return winning / np.maximum(winning.sum(axis=0), 1)

    won = half(game.ranking) + (half(game.low) if game.low else 0)
    return won / won.sum(axis=0)


def check_against_every_board(game, hands, board, dead):
    stub = [it for it in game.deck if it not in {*sum(hands, ()), *board, *dead}]
    won, found = every_board(game, hands, board, stub), odds(game, hands, board, dead)
    assert found.exact
    figures = [(it.chances.equity, it.chances.win, it.chances.tie) for it in found.hands]
    wanted = np.mean([won, won == 1, (won > 0) & (won < 1)], axis=2).T
    assert np.array(figures) == pytest.approx(wanted, abs=1e-12)


def every_deal(game, hands, stub):
    """Each deal's shares, giving the hands their missing cards one hand at a time."""
    short = next((at for at, it in enumerate(hands) if len(it) < game.hand_size), None)
    if short is None:
        yield pot_shares(game, hands, ())
        return
    for new in combinations(stub, game.hand_size - len(hands[short])):
        filled = [it + new * (at == short) for at, it in enumerate(hands)]
        yield from every_deal(game, filled, [it for it in stub if it not in new])


@pytest.mark.parametrize(
    ("game", "hands", "wanted"),
    [
        ("holdem", "AhKh QsQd", [0.462145, 0.537855]),
        ("holdem", "AhKh QsQd 7c8c", [0.384738, 0.392838, 0.222423]),
        ("omaha", "AsAhKsKh 9c8c7d6d", [0.600535, 0.399465]),
    ],
)
def test_known_equities_hold_to_six_places(game, hands, wanted):
    found = ask(game, hands)
    assert (found.exact, [round(it, 6) for it in equities(found)]) == (True, wanted)


@pytest.mark.parametrize("name", BOARD_GAMES)
@pytest.mark.parametrize("size", [0, 3, 4, 5])
def test_counting_by_ranks_agrees_with_visiting_every_board(name, size):
    game, random = BOARD_GAMES[name], Random(f"{name}{size}")
    for players in range(2, game.seats + 1):
        deck = random.sample(game.deck, len(game.deck))
        if players % 2:
            # Two suits come first, so that boards are suited and flushes meet.
            deck.sort(key=lambda it: (it & 3) // 2 + 1.3 * random.random())
        board, deck = tuple(deck[:size]), deck[size:]
        hands = [tuple(deck.pop(0) for _ in range(game.hand_size)) for _ in range(players)]
        # Dead cards keep the boards before the flop few enough to visit.
        left = random.randint(2, 60) if size else 13 if game.must_use else 20
        check_against_every_board(game, hands, board, tuple(deck[left:]))


@pytest.mark.parametrize(
    ("name", "hands", "board"),
    [
        ("holdem", "AhKd 2h3h 9s9c", "4h5h9h"),
        ("holdem", "AsKd 2c3c", "4h5h6h"),
        ("holdem", "AsKd 2h3c", "5h6h7h8h"),
        ("holdem", "AhKd 2h3c 9s9c", "5h6h7h8h9h"),
        ("omaha", "AhKdQs2c 2h3h4h9c KhQh9s9d", "5h6h9h"),
        ("omaha-hi-lo", "Ah2h3d4d As2sKhQh 7c7d8c8d", "3h5h7h8h"),
        ("short-deck", "Ah9h KsKd ThJc", "6h7hKh"),
        ("short-deck", "AhKh QsQd", ""),
    ],
)
def test_suited_boards_and_a_whole_short_deck_agree_too(name, hands, board):
    held = [read_cards(it) for it in hands.split()]
    check_against_every_board(BOARD_GAMES[name], held, read_cards(board), ())


@pytest.mark.parametrize(
    ("key", "sizes"),
    [
        ("stud", (6, 6, 6)),
        ("stud", (5, 7)),
        ("stud-hi-lo", (5, 6)),
        ("stud-hi-lo", (7, 7)),
        ("razz", (5, 5)),
        ("five-card-draw", (4, 3, 5)),
        ("five-card-draw", (2, 5)),
    ],
)
def test_own_cards_to_come_agree_with_visiting_every_deal(key, sizes):
    game, random = GAMES[key], Random(f"{key}{sizes}")
    for _ in range(3):
        deck = random.sample(game.deck[:28] + game.deck[-8:], 36) + list(game.deck[28:-8])
        hands = [tuple(deck.pop(0) for _ in range(size)) for size in sizes]
        found = odds(game, hands, (), tuple(deck[11:]))
        assert found.exact
        wanted = np.mean(list(every_deal(game, hands, deck[:11])), axis=0)
        assert equities(found) == pytest.approx(wanted)


@pytest.mark.parametrize(
    ("game", "hands"),
    [
        ("stud", "AsKs9s4s2d QhQd7c3c8d2h"),
        ("stud-hi-lo", "As2s3d7sKd QhQd7c3c8d2h"),
        ("razz", "As2s7dKsKd 8h6d4c3cQd9h"),
        ("five-card-draw", "AsKs9s4s QhQd7c"),
    ],
)
def test_a_sample_is_marked_and_lands_near_the_exact_figure(game, hands, monkeypatch):
    exact = ask(game, hands)
    monkeypatch.setattr(deals, "_QUICK", 0)
    sampled = ask(game, hands)
    assert (exact.exact, sampled.exact, sampled) == (True, False, ask(game, hands))
    for truth, hand in zip(equities(exact), sampled.hands, strict=True):
        assert abs(hand.chances.equity - truth) < 1.5 * hand.chances.margin < 0.005


def test_the_margin_holds_about_nineteen_times_in_twenty(monkeypatch):
    game, hands = GAMES["stud"], [read_cards("AsKs9s4s2d3d"), read_cards("QhQd7c3c8d2h")]
    truth, held = equities(odds(game, hands))[0], 0
    stub = [it for it in game.deck if it not in hands[0] + hands[1]]
    monkeypatch.setattr(deals, "_QUICK", 0)
    monkeypatch.setattr(deals, "TRIALS", 1000)
    for seed in range(400):
        (first, _), _ = deals.chances(game, hands, (), stub, np.random.default_rng(seed))
        held += abs(first.equity - truth) <= first.margin
    assert 365 <= held <= 395


def test_eight_stud_players_share_their_last_card():
    game, deck = GAMES["stud"], Random(3).sample(range(52), 52)
    hands = [tuple(deck[at : at + 6]) for at in range(0, 48, 6)]
    each = [pot_shares(game, hands, (card,)) for card in deck[48:]]
    found = odds(game, hands)
    assert (found.exact, equities(found)) == (True, pytest.approx(np.mean(each, axis=0)))
    assert equities(odds(game, hands, (deck[48],))) == pytest.approx(each[0])


def test_a_pineapple_player_keeps_their_best_two_and_the_third_is_dead():
    found = ask("pineapple", "AsAh2c 7dKsKh")
    assert [text(it.kept) for it in found.hands] == ["AsAh", "KsKh"]
    assert equities(found) == equities(ask("holdem", "AsAh KsKh", dead="2c7d"))


def test_a_crazy_pineapple_player_chooses_having_seen_the_flop():
    found = ask("crazy-pineapple", "AsAh7c KsKh", "7d7h2s")
    assert "7c" in text(found.hands[0].kept)
    assert found.hands[1].kept is None
    choosing = ask("crazy-pineapple", "6s6hAd KsKh")
    assert not choosing.exact
    assert equities(choosing)[0] > equities(ask("holdem", "Ad6s KsKh", dead="6h"))[0] + 0.02


@pytest.mark.parametrize(
    ("game", "hands", "board", "outs"),
    [
        ("holdem", "AhKh QsQd", "2h7h9c", ["AsAdAcKsKdKcQhJhTh9h8h6h5h4h3h", None]),
        ("holdem", "AhKh QsQd", "2h7hQc3s", ["JhTh9h8h6h5h4h", None]),
        ("holdem", "2c3d AsAh", "AdAcKs", ["", None]),
        ("holdem", "AhKh QsQd", "", [None, None]),
        ("holdem", "AhKh QsQd", "2h7hQc3s4d", [None, None]),
        ("five-card-draw", "9s8h7d6c AsAhAdKc2c", "", ["TsThTdTc5s5h5d5c", None]),
        ("razz", "As2s3d4cKdKh 7h6d4h3c2dQs", "", ["7s7d7c6s6h6c5s5h5d5c", None]),
    ],
)
def test_outs_are_the_next_cards_that_win_more_of_the_pot(game, hands, board, outs):
    found = [it.outs for it in ask(game, hands, board).hands]
    assert [it if it is None else text(it) for it in found] == outs


def test_a_dead_card_is_no_out():
    hand = ask("holdem", "AhKh QsQd", "2h7hQc3s", "JhTh").hands[0]
    assert (text(hand.outs), hand.chances.equity) == ("9h8h6h5h4h", pytest.approx(5 / 42))


def test_pot_odds_are_the_equity_at_which_a_call_breaks_even():
    assert pot_odds(50, 150) == 0.25
    with pytest.raises(BadInput, match="above 0"):
        pot_odds(0, 150)


@pytest.mark.parametrize("key", GAMES)
def test_a_full_table_of_every_game_divides_one_pot(key):
    game = GAMES[key]
    deck = Random(key).sample(game.deck, len(game.deck))
    size = len(game.face_up) if game.board_size else 3
    found = odds(game, [tuple(deck[at * size :][:size]) for at in range(game.seats)])
    assert sum(equities(found)) == pytest.approx(1)
    assert found.exact == bool(game.board_size and key != "crazy-pineapple")
    assert all((0 < it.chances.margin < 0.01) != found.exact for it in found.hands)


@pytest.mark.parametrize(
    ("game", "hands", "board", "dead", "cause"),
    [
        ("holdem", "AhKh", "", "", "from 2 to 10 hands, not 1"),
        ("holdem", "AhKh QsQd", "", "Qd", "Qd appears twice"),
        ("holdem", "AhKh QsQd", "2c3c", "", "0, 3, 4 or 5 cards, but 2c3c has 2"),
        ("omaha", "AhKh QsQd", "", "", "takes 4 cards, but AhKh has 2"),
        ("pineapple", "AhKh2d QsQd", "2c3c4c", "", "2 cards once the discard is made"),
        ("short-deck", "AhKh 5s5d", "", "", "5s is not in a short deck"),
        ("five-card-draw", "AhKh QsQd", "2c3c4c", "", "has no board"),
        ("holdem", "AhKh QsQd", "", all_but("AhKhQsQd2c3c"), "needs 5 more cards, and only 2"),
        ("razz", "AhKh QsQd", "", all_but("AhKhQsQd2c3c"), "only 2 are left"),
    ],
    ids=range(9),
)
def test_an_impossible_question_is_refused_with_its_cause(game, hands, board, dead, cause):
    with pytest.raises(BadInput, match=cause):
        ask(game, hands, board, dead)
