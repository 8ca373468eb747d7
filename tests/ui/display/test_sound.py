"""Sounds come once, from a boundary crossed live; and the machine stays awake."""

import sys
from dataclasses import replace

import pytest

from floorman.tournament.rules.clock import CountDown
from floorman.tournament.rules.seating import DismissMoves
from floorman.tournament.rules.setup import ChangeTemplate
from floorman_resources import SOUNDS
from floorman_ui.awake import Awake
from floorman_ui.display.view import DisplayView
from floorman_ui.sound import Announcer
from floorman_ui.speaker import Speaker
from tests.support import tick_through
from tests.ui.display.scenes import call, evening, finish, move_some, run, under_way, written


@pytest.fixture
def announcer(desk, speaker):
    return Announcer(desk, speaker)


@pytest.fixture
def heard(desk, announcer, speaker):
    """Every chime from 12:47 in level 3 onward."""
    under_way(desk)
    speaker.chimes.clear()
    return speaker.chimes


def test_each_boundary_sounds_once(desk, time, heard):
    tick_through(desk, time, minutes=45)
    assert heard == ["warning", "level", "warning", "break", "warning", "break"]
    run(desk, "resume")
    assert heard[6:] == ["level"]
    assert all((SOUNDS / f"{name}.wav").is_file() for name in heard)


def test_the_start_sounds_by_hand_or_by_countdown(desk, time, announcer, speaker):
    evening(desk, 0, "level 2", "level 1", CountDown(10_000))
    assert speaker.chimes == []
    tick_through(desk, time, 15)
    evening(desk, 0, "start")
    assert speaker.chimes == ["level", "level"]


def test_two_displays_make_one_sound(view, desk, time, heard, qtbot):
    second = DisplayView(view.programme)
    qtbot.addWidget(second)
    second.show()
    run(desk, "time 0:05")
    tick_through(desk, time, 6)
    assert "LEVEL 4" in written(view)
    assert "LEVEL 4" in written(second)
    assert heard == ["level"]


@pytest.mark.parametrize("resume", [True, False])
def test_after_a_sleep_the_warning_still_sounds_once(desk, time, heard, resume):
    time.sleep(minutes=20)
    desk.tick()
    desk.answer_interruption(resume=resume)
    assert (desk.clock().number, heard) == (3 if resume else 4, [])
    tick_through(desk, time, 30, minutes=12)
    assert heard == ["warning"]


def test_waking_just_inside_a_level_is_silent(desk, time, heard):
    time.sleep(48, 12)
    desk.tick()
    assert (desk.clock().time, heard) == ("19:59", [])


def test_opening_is_silent(desk, time, heard):
    move_some(desk, 1)
    tournament = desk.tournament
    desk.open(None)
    time.run(47, 12)
    desk.open(tournament)
    assert heard == ["move"]


def test_a_skip_sounds_but_taking_it_back_and_editing_do_not(desk, heard):
    run(desk, "level next")
    desk.undo()
    template = desk.state.template
    first = replace(template.levels[0], small_blind=5, big_blind=10)
    run(desk, ChangeTemplate(replace(template, levels=(first, *template.levels))))
    assert (desk.clock().number, heard) == (4, ["level"])


def test_a_minute_added_after_the_warning_earns_no_second_one(desk, time, heard):
    run(desk, "time 1:00")
    tick_through(desk, time, 5)
    run(desk, "time +1:00")
    tick_through(desk, time, 90)
    assert heard == ["warning"]


def test_moves_calls_and_the_winner_chime(desk, time, heard):
    move_some(desk, 1)
    tick_through(desk, time, 60)
    run(desk, DismissMoves())
    call(desk)
    assert heard == ["move", "move"]
    finish(desk)
    tick_through(desk, time, 60)
    run(desk, "undo")
    assert heard[2:] == ["winner"]


def test_blinds_can_be_spoken_without_chimes(desk, heard, speaker, qtbot):
    run(desk, "level 2")
    desk.prefer(replace(desk.preferences, chimes=False, speech=True))
    run(desk, "level 3")
    qtbot.waitUntil(lambda: bool(speaker.said))
    assert speaker.said == ["Level 3. Blinds are 75 and 150, with an ante of 150."]
    assert heard == ["level"]


def test_missing_libraries_are_told_and_stop_nothing(desk, monkeypatch):
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", None)
    monkeypatch.setitem(sys.modules, "PySide6.QtTextToSpeech", None)
    announcer = Announcer(desk)
    desk.prefer(replace(desk.preferences, speech=True))
    evening(desk, 0, "start")
    announcer.voice_timer.timeout.emit()
    assert announcer.trouble.startswith("No sound: a system library is missing")
    desk.prefer(replace(desk.preferences, chimes=False))
    assert announcer.trouble.startswith("No spoken blinds: a system library is missing")


@pytest.mark.qt_log_ignore(".*(pipewire|va-x11|PulseAudio|speechd)", extend=True)
def test_the_real_speaker_plays_or_says_why_not(themed):
    pytest.importorskip("PySide6.QtTextToSpeech", exc_type=ImportError)
    speaker = Speaker("mock")
    speaker.chime("level", 0)
    speaker.say("Level 2", 0)
    assert speaker.speech_trouble() == ""
    assert speaker.chime_trouble() == "" or "no speaker" in speaker.chime_trouble()


def test_the_machine_stays_awake_until_the_finish(desk, qtbot):
    awake = Awake(desk)
    assert not awake.held
    evening(desk, 2, "start")
    qtbot.waitUntil(lambda: awake.held)
    finish(desk)
    assert not awake.held
    run(desk, "undo")
    qtbot.waitUntil(lambda: awake.held)
    awake.close()
    assert (awake.held, awake.trouble) == (False, "")


def test_a_machine_that_will_not_stay_awake_is_told(desk, qtbot, monkeypatch):
    monkeypatch.setenv("WAKEPY_FORCE_FAILURE", "1")
    awake = Awake(desk)
    evening(desk, 0)
    qtbot.waitUntil(lambda: "cannot be kept awake" in awake.trouble)
    awake.close()
