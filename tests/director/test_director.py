"""What the library keeps between tournaments."""

from contextlib import closing
from dataclasses import replace

import pytest

from floorman.director.director import Director
from floorman.director.preferences import Preferences
from floorman.errors import BadInput
from floorman.tournament.room import Room, RoomTable
from tests.floor import Night
from tests.support import template


def test_undo_and_redo_survive_a_restart(director, library, time):
    Night(director, 3, "start", "bust Amara", "undo")
    with closing(Director(library, time.now)) as again:
        assert again.open().run("redo") == "Redone: Amara out 3rd"


def test_a_new_action_ends_redo_and_a_clock_step_does_not(director):
    night = Night(director, 3, "start", "bust Amara", "undo", "pause", "redo", "undo", "add Zed")
    assert night.refusal("redo") == "There is nothing to redo."


def test_a_command_is_judged_on_top_of_steps_written_elsewhere(director):
    night, other = Night(director, 3, "start"), director.open()
    other.run("bust Amara")
    assert night.do("bust Carlos") == "Carlos out 2nd; Björn wins"


def test_a_refused_line_adds_nobody_to_the_library(director):
    Night(director, 1).refusal("add Zed, Amara")
    assert director.known_players() == ["Amara"]


def test_regulars_played_last_time_or_twice_lately(director):
    for names in ("Ann, Bo", "Ann, Cy", "Dee"):
        Night(director, 0, f"add {names}")
    Night(director)
    assert director.regulars() == ("Ann", "Dee")


def test_a_saved_template_replaces_its_namesake_and_is_found_by_name(director):
    director.save_template(template())
    newer = replace(template(), name="FRIDAY game", seats_per_table=6)
    director.save_template(newer)
    assert director.saved_templates() == [director.find_template("friday-game")] == [newer]
    director.delete_template("Friday game")
    assert director.saved_templates() == []


@pytest.mark.parametrize("change", [{"name": " "}, {"name": "x" * 101}, {"description": "x" * 201}])
def test_a_template_that_could_not_be_read_back_is_not_saved(director, change):
    with pytest.raises(BadInput):
        director.save_template(replace(template(), **change))
    assert director.saved_templates() == []


def test_a_room_that_makes_no_sense_starts_no_tournament(director):
    with pytest.raises(BadInput, match="breaking order"):
        director.create(template(), Room((RoomTable("Den", 6),), (2,)))
    assert director.summaries() == {}


def test_preferences_come_back_as_they_were_set(director):
    chosen = Preferences(logo=b"\x89PNG", room=Room((RoomTable("Den", 6),), (1,)), volume=5)
    director.set_preferences(chosen)
    assert director.preferences() == chosen
