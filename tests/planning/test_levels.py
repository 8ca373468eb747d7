"""Structures (rule C12)."""

import pytest

from floorman.errors import BadInput
from floorman.planning.levels import Level, check_levels, level_numbers, next_level

BREAK = Level(600, is_break=True)


def test_a_repeated_big_blind_and_a_small_blind_that_is_not_half_are_allowed():
    main_event = [(100, 200, 0), (100, 200, 200), (200, 300, 300), (200, 400, 400), (300, 500, 500)]
    check_levels([Level(7200, *stakes) for stakes in main_event])


def test_breaks_have_no_number():
    assert level_numbers([Level(60, 1, 2), BREAK, BREAK, Level(60, 2, 4)]) == [1, 1, 1, 2]


@pytest.mark.parametrize(
    ("levels", "cause"),
    [
        ([], "at least one level"),
        ([BREAK], "at least one level"),
        ([BREAK, Level(60, 1, 2)], "cannot begin with a break"),
        ([Level(0, 1, 2)], "Level 1 must last"),
        ([Level(60, 1, 2), Level(0, is_break=True)], "The break after level 1 must last"),
        ([Level(60, 0, 0)], "big blind above 0"),
        ([Level(60, 50, 25)], "small blind above its big blind"),
        ([Level(60, 1, 2, -1)], "negative"),
    ],
)
def test_a_structure_that_cannot_be_played_is_refused(levels, cause):
    with pytest.raises(BadInput, match=cause):
        check_levels(levels)


def test_an_added_level_rises_but_never_more_than_doubles():
    for big in (*range(1, 300), 400, 600, 800, 1200, 2500, 15_000, 60_000):
        added = next_level(Level(900, big // 2, big, big))
        assert big < added.big_blind <= 2 * big
        assert (added.seconds, added.ante) == (900, added.big_blind)
