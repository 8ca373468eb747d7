"""The clock's controls, and what the console says when the clock needs the host."""

from floorman.director.director import Director
from floorman_ui.console.window import Console
from floorman_ui.desk import Desk
from tests.support import template, tick_through
from tests.ui.host import Host


def test_space_starts_pauses_and_resumes(host, night, time):
    night(lines=[])
    host.press("Escape", "Ctrl+1", "Space")
    time.run(10)
    host.press("Space")
    time.run(50)
    host.press("Space")
    assert host.desk.clock().running
    assert host.sees("19:50")


def test_undo_takes_back_a_skip_for_half_a_minute_and_the_log_offers_it_longer(host, night, time):
    console = night()
    tick_through(host.desk, time, minutes=5)
    host.press("]")
    tick_through(host.desk, time, 20)
    assert console.undo.undo.text() == "Take back: Skipped to level 2"
    host.press("Ctrl+Z")
    assert (host.desk.clock().number, host.desk.clock().time) == (1, "14:40")
    host.press("]")
    tick_through(host.desk, time, 40)
    assert console.undo.undo.text() == "Undo: Seats drawn at 2 tables"
    host.click("Take back")
    assert (host.desk.clock().number, host.desk.clock().time) == (1, "14:00")


def test_the_time_is_shifted_and_set(host, night):
    night()
    host.press("-", "-", "+")
    assert host.sees("19:00")
    host.press("T")
    host.type("7:30\n")
    assert host.desk.clock().time == "07:30"


def test_a_countdown_begins_level_one_by_itself(host, night, time):
    night(lines=[])
    host.click("Count down…")
    host.click("1 min")
    assert host.sees("Starts in")
    tick_through(host.desk, time, 65)
    assert host.sees("19:55") and host.sees("Level 1 begins")


def test_a_held_break_waits_for_one_key(host, night, time):
    night(
        lines=["seat", "start", "level 4", "level next"], top="hold_after_break = true", sections=""
    )
    tick_through(host.desk, time, minutes=14)
    assert host.sees("The break is over")
    host.press("G")
    assert (host.desk.clock().number, host.desk.clock().time) == (5, "20:00")


def test_when_the_last_level_runs_out_the_host_is_told_and_can_add_one(host, night, time):
    night(lines=["seat", "start", "level 10"])
    tick_through(host.desk, time, minutes=21)
    assert host.sees("The last level has run out") and host.sees("19:00")
    host.press("G")
    assert (host.desk.clock().number, host.desk.clock().blinds) == (11, "1,500 / 3,000")


def test_after_a_sleep_the_host_may_catch_up(host, night, time):
    night()
    time.sleep(minutes=23)
    host.desk.tick()
    host.click("Catch up")
    assert (host.desk.clock().number, host.desk.clock().time) == (2, "17:00")
    assert not host.sees("out of sight")


def test_after_a_power_cut_the_app_reopens_on_the_game_and_offers_both_times(
    qtbot, desk, director, library, time
):
    tournament = director.create(template())
    tournament.run("start")
    time.run(minutes=15)
    tournament.beat()
    time.sleep(minutes=8)
    reopened = Director(library, time.now)
    host = Host(Console(Desk(reopened, time.monotonic)))
    qtbot.addWidget(host.console)
    host.console.resume_tonight()
    host.console.show()
    assert host.sees(
        "last seen at 05:00 in level 1. If play went on, it stands at 17:00 in level 2"
    )
    host.click("Resume at 05:00")
    assert (host.desk.clock().number, host.desk.clock().time) == (1, "05:00")
    host.console.close()
    reopened.close()


def test_the_offer_after_a_sleep_outlasts_a_pause_but_not_a_skip(host, night, time):
    night()
    time.sleep(minutes=23)
    host.press("Space")
    assert host.sees("out of sight")
    host.press("]")
    assert not host.sees("out of sight")
