"""The clock: derived from time, moved only on purpose, and never blank."""

from dataclasses import replace

from floorman.planning.levels import Level
from floorman.tournament.rules.clock import CountDown
from floorman.tournament.rules.setup import ChangeTemplate
from floorman.views.clock import clock_view
from floorman.views.log import log_lines
from tests.floor import Night


def edit(night, start, stop, *new):
    levels = list(night.state.template.levels)
    levels[start:stop] = new
    night.do(ChangeTemplate(replace(night.state.template, levels=tuple(levels))))


def test_the_clock_runs_on_through_levels_and_breaks_with_nobody_watching(director, time):
    night = Night(director, 2, "start")
    time.run(minutes=83)
    assert (night.clock, night.status["clock"]["level"]) == (("break", 420), 4)
    time.run(minutes=8)
    assert (night.clock, night.status["clock"]["big_blind"]) == ((5, 1140), 300)


def test_a_pause_holds_the_time(director, time):
    night = Night(director, 2, "start")
    time.run(30)
    night.do("pause")
    time.run(minutes=45)
    night.do("resume")
    time.run(0.5)
    assert night.clock == (1, 1170)


def test_levels_and_times_can_be_set_and_shifted(director):
    night = Night(director, 2, "start")
    for line, clock in [
        ("level 4", (4, 1200)),
        ("level next", ("break", 600)),
        ("level next", (5, 1200)),
        ("level previous", ("break", 600)),
        ("level 2", (2, 1200)),
        ("time +1:00", (2, 1260)),
        ("time 12:00", (2, 720)),
        ("time -0:30", (2, 690)),
        ("time 0:00", (3, 1200)),
    ]:
        night.do(line)
        assert night.clock == clock, line


def test_a_countdown_starts_play_by_itself(director, time):
    night = Night(director, 2, CountDown(10_000))
    assert night.status["phase"] == director.summaries()[1].phase(time.now()) == "registering"
    time.run(15)
    assert night.status["phase"] == director.summaries()[1].phase(time.now()) == "running"
    assert night.clock == (1, 19 * 60 + 55)


def test_when_the_last_level_runs_out_play_goes_on_at_its_blinds(director, time):
    night = Night(director, 2, "start", "level 10")
    time.run(minutes=65)
    assert (night.clock, night.status["clock"]["big_blind"]) == ((10, 900), 2000)
    assert clock_view(night.state, time.now()).overtime


def test_overtime_ends_when_a_level_is_added_after_it_but_not_before(director, time):
    night = Night(director, 2, "start", "level 10")
    time.run(minutes=25)
    edit(night, 1, 1, Level(60, 30, 60), Level(60, 40, 80))
    assert (night.clock, night.status["clock"]["big_blind"]) == ((12, 900), 2000)
    edit(night, 13, 13, Level(600, 1500, 3000))
    assert night.clock == (13, 600)


def test_a_held_break_waits_for_the_host_with_its_periods_still_open(director, time):
    night = Night(director, 2, "start", top="hold_after_break = true")
    time.run(minutes=120)
    assert (night.clock, night.status["clock"]["running"]) == (("break", 0), False)
    night.do("addon Amara", "resume")
    assert night.clock == (5, 1200)


def test_editing_level_9_while_paused_in_level_4_changes_nothing_else(director, time):
    night = Night(director, 5, "seat", "start", "bust Dee")
    time.run(minutes=67)
    night.do("pause")
    before = night.status
    edit(night, 9, 10, Level(60, 700, 1400))
    assert night.status == before


def test_editing_a_level_that_is_over_does_not_move_a_running_clock(director, time):
    night = Night(director, 2, "start")
    time.run(minutes=47)
    edit(night, 0, 1, Level(60, 25, 50))
    assert night.clock == (3, 780)
    edit(night, 1, 1, Level(600, is_break=True))
    time.run(60)
    night.do("undo", "undo")
    assert night.clock == (3, 720)


def test_undo_passes_over_the_clock(director, time):
    night = Night(director, 3, "start", "bust Amara", "pause")
    time.run(minutes=10)
    assert night.do("resume", "level 2", "undo") == "Undone: Amara out 3rd"
    assert (night.clock, night.status["clock"]["running"]) == ((2, 1200), True)


def test_a_skip_is_taken_back_to_where_the_clock_would_have_been(director, time):
    night = Night(director, 2, "start")
    time.run(minutes=5)
    night.do("level 7")
    time.run(20)
    night.do("pause")
    time.run(minutes=3)
    assert night.do("back") == "Clock back to 14:40 in level 1"


def test_the_clock_cannot_be_taken_back_before_the_start_once_somebody_is_out(director):
    night = Night(director, 3, CountDown(60_000), "level next", "bust Amara")
    assert "cannot go back before the start" in night.refusal("back")


def test_the_log_keeps_its_level_changes_when_the_finish_is_undone(director, time):
    night = Night(director, 2, "start")
    time.run(minutes=25)
    night.do("bust Amara", "undo")
    lines = log_lines(night.state, night.tournament.journal, time.now(), 9)
    assert [line.text for line in lines].count("Level 2 begins") == 1
