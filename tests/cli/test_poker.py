"""`floorman odds` and `floorman replay`."""

import json
import subprocess
import sys

import pytest

import floorman as package
from tests.floor import floorman

HAND = """variant = "NT"
antes = [0, 0, 0]
blinds_or_straddles = [50, 100, 0]
min_bet = 100
starting_stacks = [1000, 2000, 9000]
players = ["Zoë", "Björn", "Léon"]
actions = ["d dh p1 ????", "d dh p2 ????", "d dh p3 ????", "p3 f", "p1 f"]
"""


@pytest.fixture
def save(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def saved(name, text=HAND, encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return name

    return saved


def test_odds_print_the_same_json_as_python_returns():
    hands, board = ["AsAhKsKh", "9c8c7d6d"], "2c3cTd"
    answer = floorman("odds", *hands, "--board", board, "--game", "omaha", "--dead", "4c", "--json")
    assert answer.json == package.odds(hands, board, "omaha", dead="4c")


def test_odds_for_people_say_whether_they_are_exact():
    assert floorman("odds", "AhKh", "QsQd", "--board", "2h7hQc3s").out.splitlines() == [
        "        Cards  Equity  Has                      Outs",
        "Hand 1  AhKh   15.91%  High card, ace           7: Jh Th 9h 8h 6h 5h 4h",
        "Hand 2  QsQd   84.09%  Three of a kind, queens",
        "Hand 2 is ahead for now. Three of a kind, queens, over high card, ace.",
        "Exact.",
    ]
    sampled = floorman("odds", "As2s3s", "4d5d6d", "--game", "razz").out
    assert "±0.3" in sampled
    assert "Sampled" in sampled


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("AhKh AhQd", "Ah appears twice"),
        ("AhKh Qs", "takes 2 cards, but Qs has 1 card"),
        ("AhKh", "from 2 to 10 hands, not 1"),
        ("AhKh QsQd --board 2c", "but 2c has 1"),
        ("AhKh QsQd --game horse", "name one of its games"),
    ],
)
def test_bad_cards_exit_with_1_and_their_cause(line, cause):
    answer = floorman("odds", *line.split(), "--json")
    assert (answer.code, answer.out) == (1, "")
    assert cause in answer.err


def test_either_command_with_nothing_to_work_on_is_wrong_usage():
    assert (floorman("odds").code, floorman("replay").code) == (2, 2)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_history_replays_however_it_was_saved(save, encoding):
    name = save("é.phh", HAND.replace("\n", "\r\n"), encoding)
    wanted = [{"file": "é.phh", "finished": True, "stacks": [950, 2050, 9000]}]
    assert floorman("replay", name, "--json").json == wanted


def test_replay_for_people_says_where_each_hand_stands(save):
    stopped = save("b.phh", HAND.replace(', "p1 f"', ""))
    assert floorman("replay", save("a.phh"), stopped).out.splitlines() == [
        "File   Stacks         State",
        "a.phh  950 2050 9000  finished",
        "b.phh  950 1900 9000  p1 to act: 50 to call, raise to between 200 and 1000",
    ]


def test_bad_hands_and_files_are_named_the_rest_still_run_and_the_status_is_1(save):
    many = save("many.phhs", f"[1]\n{HAND.replace('p3 f', 'p2 f')}[2]\n{HAND}")
    answer = floorman("replay", many, "gone.phh", ".", save("x.phh", "{"), save("a.phh"), "--json")
    assert answer.code == 1
    assert [(it["file"], "error" in it) for it in json.loads(answer.out)] == [
        *[("many.phhs", True), ("many.phhs", False), ("gone.phh", True)],
        *[(".", True), ("x.phh", True), ("a.phh", False)],
    ]
    assert "many.phhs: Hand 1: Action 4, “p2 f”" in answer.err
    assert "gone.phh: Cannot read" in answer.err


def test_a_file_over_100_mb_is_refused_without_being_opened(tmp_path, monkeypatch):
    path = tmp_path / "huge.phhs"
    with path.open("wb") as file:
        file.truncate(100_000_001)
    with monkeypatch.context() as patch:
        patch.setattr(type(path), "open", None)
        answer = floorman("replay", path)
    assert answer.code == 1
    assert "at most 100 MB" in answer.err


def test_another_process_samples_the_same_odds_without_qt_or_a_library(save, library):
    question = ["odds", "As2s3s", "4d5d6d", "--game", "razz", "--json"]
    script = f"""
import sys
from floorman_ui.launch import main
assert main({question}) == main(["replay", "{save("a.phh")}"]) == 0
assert not {{"PySide6", "sqlalchemy"}} & set(sys.modules)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.startswith(floorman(*question).out)
    assert not library.exists()
