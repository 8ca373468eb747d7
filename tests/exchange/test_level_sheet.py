"""Pasted structures are read as their writers meant them, or refused by row and value."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from floorman.errors import BadInput
from floorman.exchange.level_sheet import read_levels, write_levels
from floorman.exchange.templates import BUILT_IN, built_in
from floorman.planning.levels import Level, level_numbers

PAUSE = Level(600, is_break=True)
MEANT = (Level(1200, 25, 50), Level(1200, 100, 200, 25), PAUSE, Level(900, 1500, 3000, 300))


def read(text):
    return read_levels(text, 17 * 60, 7 * 60)


@pytest.mark.parametrize(
    "text",
    [
        "25\t50\t\t20\n100\t200\t25\t20\nBreak\t\t\t10\n1,500\t3,000\t300\t15",
        "1,25,50,0,20\r\n2,100,200,25,20\r\nBreak,,,,10\r\n3,1500,3000,300,15\r\n",
        '25,50,-,20\n100,200,25,20\nBREAK,10\n"1,500","3,000",300,15',
        "25, 50, 0, 20\n100, 200, 25, 20\nbreak, 10\n1,500, 3,000, 300, 15",
        "25;50;;20:00\n100;200;25;20:00\nPause;;;10:00\n1.500;3.000;300;15:00",
        "25 50 - 20\n100 200 25 20\nBreak 10\n1,500 3,000 300 15",
        "25/50 20 min\n100 / 200 25 20 min\n10 minute break\n1.5k/3k 300 15 mins",
        "Level 1: 25/50 20min\nLevel 2: 100/200 (ante 25) 20min\nBreak (10 min), colour up 25s\n"
        "Level 3: 1,500/3,000 ante 300 15min",
        "20\t25\t50\t0\n20\t100\t200\t25\n10\tBreak\n15\t1500\t3000\t300",
        "1\t25-50\t20\n2\t100-200-25\t20\n3\tBreak 1\t10\n4\t1500-3000-300\t15",
        "\ufeffFriday game, 20 minute levels, 10,000 chips\n\n"
        "TIME,ante,BB,sb\n0:20:00,,50,25\n0:20:00,25,200,100\n0:10:00,Break\n0:15:00,300,3000,1500",
        "Level Small Blind Big Blind Ante Duration\n1 25 50 – 20\n2 100 200 25 20\n"
        "Break 10\n3 1.5K 3K 300 15",
        "Blinds\tAnte\tTime\tMinutes\tNotes\n$25/$50\tnone\t7:00 PM\t20\n100/200\t25\t7:20 PM\t20\n"
        "Break\t\t7:40 PM\t10\t25s go\n1 500/3 000\t300\t7:50 PM\t15\nTotal\t325\t\t65",
        "#\tBlinds\t\tAnte\tLength\n1\t25\t50\t\t0:20\n2\t100\t200\t25\t0:20\n"
        "\tBreak\t\t\t0:10\n3\t1500\t3000\t300\t0:15",
        "SB;BB;Ante;Min;Break\n25;50;0;20;\n100;200;25;20;10\n1500;3000;300;15;0",
        "| Small | Big | Ante | Minutes |\n|---|---|---|---|\n| 25 | 50 | | 20 |\n"
        "| 100 | 200 | 25 | 20 |\n| Break | | | 10 |\n| 1,500 | 3,000 | 300 | 15 |",
        'Level\t"Small\nBlind"\t"Big\nBlind"\tAnte\tMinutes\n1\t25\t50\t\t20\n2\t100\t200\t25\t20\n'
        "Break\t\t\t\t10\n3\t1500\t3000\t300\t15",
    ],
)
def test_one_structure_reads_the_same_however_it_is_written(text):
    assert read(text).levels == MEANT


def test_missing_lengths_take_the_present_ones_and_the_reading_says_so():
    sheet = read("500/1,000\nBreak\n1,200/2,400")
    assert sheet.levels == (
        Level(1020, 500, 1000),
        Level(420, is_break=True),
        Level(1020, 1200, 2400),
    )
    assert sheet.reading == (
        "With no headings, the columns were read as: both blinds.",
        "A level with no length gets 17 min.",
        "A break with no length gets 7 min.",
    )


def test_blinds_that_count_up_are_not_taken_for_level_numbers():
    assert read("1 2 20\n2 4 20\n3 6 20").levels[2] == Level(1200, 3, 6)
    assert read("1 1 2 20\n2 2 4 20\n3 3 6 20").levels[2] == Level(1200, 3, 6)


def test_a_column_that_equals_the_big_blind_is_the_ante():
    assert read("50 100 100\n100 200 200").levels[1] == Level(1020, 100, 200, 200)


def test_a_heading_can_name_a_big_blind_ante():
    assert read("SB BB BB Ante\n50 100 100").big_blind_ante
    assert not read("SB\tBB\tAnte\n50\t100\t100").big_blind_ante


def test_whatever_is_left_out_is_named():
    sheet = read("Our game\nSB\tBB\tMinutes\tWho\n25\t50\t20\tAnn\nEnd of rebuys\n50\t100\t20")
    assert sheet.reading == (
        "By their headings, the columns are: small blind, big blind, minutes. Not used: “Who”.",
        "Left out: row 1 (“Our game”) and row 4 (“End of rebuys”).",
    )


def test_a_row_with_a_length_and_no_blinds_is_a_break_whatever_it_is_called():
    sheet = read("1\t25\t50\t20\nPizza\t\t\t10\n2\t50\t100\t20")
    assert sheet.levels[1] == PAUSE
    assert sheet.reading[1] == "Row 2 has a length and no blinds, so it is a break."


def test_a_remark_about_a_break_does_not_swallow_its_level():
    sheet = read("25\t50\t20\n50\t100\t20\tbreak after this\n100\t200\t20")
    assert [it.big_blind for it in sheet.levels] == [50, 100, 200]
    assert "Row 2 mentions a break" in sheet.reading[1]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("100 200 25\n150 300 25", "Row 1: “25” could be an ante or the minutes"),
        ("\n50\t100\t10\n100\t200\t15", "Row 2: “10” could be an ante or the minutes"),
        ("25 50 20\n100 200 25 20", "Row 1: “25 50 20” has fewer figures than row 2"),
        ("25,50,20\n50,100,20\n500,1,000,20", "Row 3: “000” looks like the end of a number"),
        ("SB,BB,Min\n25,50,20\n600,1,200,20", "Row 3: “600,1,200,20” has too many figures"),
        ("SB\tBB\tTime\n25\t50\t1:00", "Row 2: “1:00” could be hours or minutes"),
        ("SB\tBB\tTime\n25\t50\t20:00:00", "Row 2: “20:00:00” could be hours or minutes"),
        (
            "SB\tBB\tTime\n25\t50\t19:00\n50\t100\t19:20\n75\t150\t19:40",
            "Row 2: “19:00” could be when the level starts or how long it lasts",
        ),
        ("25 50 20\nBreak 10 25", "Row 2: the break could last “10” or “25”"),
        ("SB\tBB\n25\t50\n50\t1OO\n100\t200", "Row 3: .*1OO"),
        ("SB\tBB\n25\t5O\n50\t100", "Row 2: .*5O"),
        ("SB\tBB\n25\t50\n5O\t100", "Row 3: .*5O"),
        ("SB\tBB\n25\t50\n200\t100", "Row 3: the small blind is above the big blind in 200 / 100"),
        ("SB\tBB\tAnte\n25\t50\t-5", "Row 2: The ante cannot be negative"),
        ("SB\tBB\tMinutes\n25\t50\t0", "Row 2: The length must be above 0"),
        ("SB\tBB\n0.25\t0.50", "Row 2: The big blind must be a whole number"),
        ("1\tn/a\t50\t20\n2\t50\t100\t20", "Row 1: “1 n/a 50 20” has no small blind"),
        ("Ann\nBo\nCy", "No blinds were found"),
    ],
)
def test_what_cannot_be_read_one_way_is_refused_by_row_and_value(text, message):
    with pytest.raises(BadInput, match=message):
        read(text)


def test_the_limits_are_500_levels_and_a_megabyte():
    assert len(read("25 50 20\nBreak 10\n" * 500).levels) == 1000
    for text, message in (
        ("25 50 20\n" * 501, "at most 500 levels"),
        ("25 50 20\n" * 100_000, "at most 500 levels"),
        ("é" * 500_001, "at most 1 MB"),
        (("1," * 200 + "\n") * 500, "Row 1 is too long"),
        ("1" * 999_999, "Row 1 is too long"),
    ):
        with pytest.raises(BadInput, match=message):
            read(text)


@pytest.mark.parametrize("name", BUILT_IN)
def test_what_is_copied_reads_back(name):
    levels = (*built_in(name).levels, Level(450, 0, 10**9))
    assert read(write_levels(zip(level_numbers(levels), levels, strict=True))).levels == levels


PIECES = [*'\t\n\n ,;/-:."|k0\0²', "25", "50", "1", "20 min", "Break", "SB", "BB", "Blinds", "Time"]


@settings(max_examples=400, deadline=None, derandomize=True, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_text_gives_playable_levels_or_a_message(text):
    with suppress(BadInput):
        for level in read(text).levels:
            assert level.seconds > 0
            assert level.is_break or 0 <= level.small_blind <= level.big_blind > 0
