"""Shaping, measuring and wrapping text."""

import pytest

from floorman.reports.text import Style, isolated, runs, width, wrap

STYLE = Style(10)


def seen(text):
    return "".join(run.text for run in runs(text, "Regular"))


def test_each_character_takes_the_first_font_that_has_it():
    fonts = [run.font for run in runs("Łא山🦈", "Regular")]
    assert fonts == ["Inter-Regular.ttf", "DejaVuSans.ttf", "wqy-microhei.ttc", "Symbola.ttf"]


def test_arabic_is_joined_and_runs_from_the_right():
    assert seen("محمد") == "\ufeaa\ufee4\ufea4\ufee3"


def test_brackets_still_face_each_other_in_hebrew():
    assert seen("אב (גד)") == "(דג) בא"


def test_names_from_the_right_keep_their_places_in_a_sentence():
    assert seen(f"{isolated('אב')} $10; {isolated('גד')} $20") == "בא $10; דג $20"


def test_marks_without_a_shape_print_nothing():
    assert seen("❤\ufe0f👍\U0001f3fd\u200d") == "❤👍"


def test_a_character_that_no_font_has_is_marked():
    assert seen("Aสב\U000e1000").count("\ufffd") == 2


@pytest.mark.parametrize("text", ["W" * 100, "Anna Maria " * 9 + "Lee", "山" * 100])
def test_wrapping_loses_nothing_and_stays_within_the_room(text):
    lines = wrap(text, STYLE, 80)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert max(width(line, STYLE) for line in lines) <= 80


def test_text_beyond_the_last_line_is_elided():
    assert wrap("one two three four five six", STYLE, 45, most=2) == ["one two", "three f…"]
