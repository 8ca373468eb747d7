"""The command line, as a program written against docs/interface.md would use it."""

import pytest

from tests.floor import floorman, refused
from tests.support import template_text


@pytest.fixture
def friday(tmp_path):
    path = tmp_path / "friday.toml"
    buy_in = "price = 25\nbounty = 5\nchips = 10000"
    path.write_text(template_text(top="late_registration_until = 4", buy_in=buy_in))
    assert floorman("new", path).out == "Created tournament 1: Friday game\n"


def names():
    return [player["name"] for player in floorman("status", "--json").json["players"]]


def test_status_gives_money_as_text_and_null_for_what_is_not_known(friday):
    lines = "add Ann, Bo, Cy\nstart\npause\nlevel 3\ntime 12:11\nbust Cy by Ann\ncount Bo 9,500\n"
    assert floorman("do", stdin=lines).code == 0
    player = {
        "table": None,
        "seat": None,
        "chips": None,
        "place": None,
        "knockouts": 0,
        "spent": "25.00",
        "owes": "0.00",
        "prize": "0.00",
        "bounties": "0.00",
    }
    assert floorman("status", "--json").json == {
        "id": 1,
        "name": "Friday game",
        "phase": "running",
        "currency": "USD",
        "clock": {
            "running": False,
            "level": 3,
            "on_break": False,
            "seconds_left": 731,
            "small_blind": 75,
            "big_blind": 150,
            "ante": 0,
        },
        "entries": 3,
        "rebuys": 0,
        "add_ons": 0,
        "players_left": 2,
        "chips_in_play": 30_000,
        "pool": "60.00",
        "prizes": ["60.00"],
        "prize_gap": "0.00",
        "players": [
            player | {"name": "Ann", "bounties": "5.00", "knockouts": 1},
            player | {"name": "Bo", "chips": 9500},
            player | {"name": "Cy", "chips": 0, "place": 3},
        ],
    }


def test_status_and_list_without_json_are_tables_for_people(friday):
    floorman("do", stdin="add Ann, 田中\nstart\nbust 田中 by Ann\n")
    assert floorman("status").out.splitlines()[-3:] == [
        "Place  Name   Chips  Knockouts  Spent  Prize  Bounties",
        "  1st  Ann   20,000          1    $25    $40       $10",
        "  2nd  田中                       $25",
    ]
    assert floorman("list").out.endswith("Friday game  finished (current)        2   $40  Ann\n")


def test_new_makes_a_tournament_current_and_older_ones_stay_readable(friday):
    floorman("do", stdin="add Ann\nstart\n")
    floorman("new", "Big Blind Ante")
    assert [(it["id"], it["phase"]) for it in floorman("list", "--json").json] == [
        (1, "running"),
        (2, "registering"),
    ]
    assert floorman("status", "--json").json["id"] == 2
    assert floorman("status", "--json", "--tournament", 1).json["entries"] == 1


def test_the_library_option_beats_the_environment_and_creates_its_folder(library, tmp_path):
    other = tmp_path / "poker 100% #1?" / "Söder.sqlite"
    assert floorman("--library", other, "list", "--json").json == []
    assert floorman("backup", other.with_name("copy #1?"), "--library", other).code == 0
    assert {it.name for it in other.parent.iterdir()} == {other.name, "copy #1?"}
    assert not library.exists()


def test_a_tilde_that_names_no_home_folder_is_part_of_the_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert floorman("--library", "~draft.sqlite", "list").code == 0


def test_do_skips_blanks_and_comments_and_stops_at_the_first_refusal(friday):
    answer = floorman("do", stdin="# door\n\nadd Ann\n  \nadd ANN\nadd Bo\n")
    assert (answer.code, answer.out) == (1, "Ann buys in, $25\n")
    assert answer.err == "floorman: line 5: Ann is already registered.\n"
    assert names() == ["Ann"]


def test_do_takes_its_line_in_pieces_even_one_that_looks_like_an_option(friday):
    assert floorman("do", "time", "-0:30").out == "00:30 taken off the clock\n"


def test_two_lines_in_one_argument_are_two_commands(friday):
    floorman("do", "add Ann\nadd Bo")
    assert names() == ["Ann", "Bo"]


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_do_reads_text_however_it_was_saved(friday, encoding, ending):
    assert floorman("do", stdin=f"add Élodie{ending}add Åsa".encode(encoding)).code == 0
    assert names() == ["Åsa", "Élodie"]


@pytest.mark.parametrize(
    "arguments",
    [
        ["shuffle"],
        ["new"],
        ["status", "--tournament", "first"],
        ["report", "results"],
        ["do", "add Ann", "--library", "other.sqlite"],
    ],
)
def test_wrong_usage_exits_with_2_and_touches_nothing(library, arguments):
    answer = floorman(*arguments)
    assert (answer.code, answer.out) == (2, "")
    assert "usage: floorman" in answer.err
    assert not library.exists()


def test_with_no_tournament_the_message_says_how_to_make_one(library):
    floorman("list")
    assert "floorman new" in refused(library, "do", "add Ann")
    assert "floorman new" in refused(library, "status", "--json")


def test_what_does_not_exist_is_named(friday, library, tmp_path):
    assert "no tournament 7" in refused(library, "status", "--tournament", 7)
    assert "no tournament" in refused(library, "status", "--tournament", 10**30)
    assert "standard, turbo" in refused(library, "new", "hyper")
    assert "no folder" in refused(library, "backup", tmp_path / "missing" / "copy.sqlite")
    assert "is a folder" in refused(library, "backup", tmp_path)
    assert "Cannot write" in refused(library, "backup", tmp_path / ("long" * 100))


def test_the_library_is_never_written_over(friday, library):
    assert "library itself" in refused(library, "backup", library)
    assert "library itself" in refused(library, "report", "results", "-o", library)


def test_a_backup_is_a_whole_library(friday, tmp_path):
    floorman("do", "add Ann, Bo")
    floorman("backup", tmp_path / "copy.sqlite")
    copied = floorman("--library", tmp_path / "copy.sqlite", "status", "--json")
    assert copied.json == floorman("status", "--json").json


REFUSALS = {
    "add aNN": "Ann is already registered",
    "add Zed, ZED": "Zed is named twice",
    "add Dee": "Dee is already registered and out",
    "add Zed paying -5": "cannot be negative",
    "add Zed paying 4": "$4 does not cover the fee and bounty of $5",
    "add Zed paying 20.005": "can be read two ways",
    "add Zed paying 9999999999": "at most 1,000,000,000",
    "add Zed chips -1": "cannot be negative",
    "add Zed chips 0": "more than 0 chips",
    f"add {'Z' * 101}": "at most 100 characters",
    "bust Ann by ann": "Ann cannot bust themselves",
    "bust Ann by Dee": "Dee is already out",
    "bust Ann, Ann": "Ann is named twice",
    "bust Ann, Bo, Cy": "would leave nobody in",
    "bust Ann with 500, Bo": "of everyone who fell in the hand, or of nobody",
    "bust Zed": "Nobody called “Zed”",
    "count Ann -5": "cannot be negative",
    "level 0": "no level 0",
    "level 11": "no level 11",
    "level previous": "no level before level 1",
    "time -21:00": "21:00 cannot come off",
    "time 25:00:00": "at most 24 hours",
    "move Ann to 2-1": "no table 2",
    "move Ann to 1-10": "no seat 10",
    "move Ann to 1-0": "no seat 0",
    "reenter Dee": "Re-entries are not offered",
    "addon Dee": "Dee is already out",
    "remove Dee": "cannot be refunded",
    "paid Ann": "owes nothing",
    "start": "already started",
    "resume": "already running",
    "redo": "nothing to redo",
    "back": "no skip or time change",
    "bsut Ann": "Did you mean “bust”?",
}


def test_each_refusal_names_its_cause_and_changes_no_byte(friday, library):
    floorman("do", stdin="add Ann, Bo, Cy, Dee\nseat\nstart\nbust Dee\n")
    for line, cause in REFUSALS.items():
        assert cause in refused(library, "do", line), line


def test_a_closed_period_says_how_to_overrule_it(friday, library):
    floorman("do", stdin="add Ann, Bo\nstart\nlevel 5\n")
    for line in ("add Cy", "rebuy Ann", "addon Ann"):
        assert "closed after level 4. End the line with “anyway”" in refused(library, "do", line)
        assert "(overruled: " in floorman("do", f"{line} anyway").out


def test_five_thousand_entries_fit_and_one_more_does_not(friday, library):
    def guests(count):
        return f"add {', '.join(f'Guest {number}' for number in range(count))}"

    assert "at most 5,000 entries" in refused(library, "do", stdin=guests(5001))
    assert "at most 5,000 entries" in refused(library, "do", stdin=guests(50_000))
    assert floorman("do", stdin=f"{guests(5000)}\nseat\n").out.endswith("at 556 tables\n")
    assert "at most 5,000 entries" in refused(library, "do", "add Ann anyway")
    assert floorman("status", "--json").json["pool"] == "100000.00"


def test_a_line_is_limited_by_its_characters_and_never_cut_in_two(friday, library):
    assert "at most 1,000,000 characters" in refused(library, "do", stdin="add " + "田" * 2_000_000)
    wide = "\u3000" * 400_000
    assert floorman("do", stdin=f"add Ann{wide}Lee").out == "Ann Lee buys in, $25\n"


def test_a_name_of_100_characters_fits(friday):
    floorman("do", f"add {'é' * 100}")
    assert names() == ["é" * 100]


def test_templates_are_limited_to_500_levels_and_a_megabyte(friday, library, tmp_path):
    path, level = tmp_path / "big.toml", "[[levels]]\nminutes = 1\nblinds = [1, 2]\n"
    path.write_text(template_text(levels=level * 501))
    assert "at most 500 levels" in refused(library, "new", path)
    path.write_bytes(template_text().encode().ljust(1_000_001))
    assert "at most 1 MB" in refused(library, "new", path)
    path.write_bytes(template_text(levels=level * 500).encode().ljust(1_000_000))
    assert floorman("new", path).code == 0
