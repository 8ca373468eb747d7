"""Running a night from the display, and flipping between it and the console on one screen."""

import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication

from tests.support import tick_through
from tests.ui.display.scenes import call, evening, move_some, run, under_way, written

Key, Modifier = Qt.Key, Qt.KeyboardModifier


@pytest.fixture
def window(projector, desk, qtbot):
    evening(desk, 0)
    projector.toggle()
    qtbot.waitUntil(projector.window.isActiveWindow)
    return projector.window


def test_the_clock_keys(window, desk, qtbot):
    for keys, title, left, running in (
        (" ", "LEVEL 1", "20:00", True),
        ("]]", "LEVEL 3", "20:00", True),
        ("[--+", "LEVEL 2", "19:00", True),
        (" ", "PAUSED · LEVEL 2", "19:00", False),
    ):
        qtbot.keyClicks(window, keys)
        assert {title, left} <= set(written(window))
        assert desk.clock().running == running


def test_undo_takes_back_an_accidental_skip(window, desk, qtbot):
    qtbot.keyClicks(window, " -]")
    qtbot.keyClick(window, Key.Key_Z, Modifier.ControlModifier)
    assert {"LEVEL 1", "19:00"} <= set(written(window))


def test_a_held_key_acts_once(window, desk, qapp):
    for repeat in (False, True, True):
        qapp.sendEvent(
            window, QKeyEvent(QEvent.Type.KeyPress, Key.Key_N, Modifier.NoModifier, "n", repeat)
        )
    assert len(desk.state.entrants) == 1


def test_without_names_one_key_keeps_each_count(window, desk, qtbot):
    qtbot.keyClicks(window, "nnnnn bb")
    assert {"3", "of 5", "$100", "16,667"} <= set(written(window))
    qtbot.keyClicks(window, "r")
    assert {"4", "1 rebuy", "$120"} <= set(written(window))
    qtbot.keyClick(window, Key.Key_R, Modifier.ShiftModifier)
    qtbot.keyClicks(window, "a")
    assert {"4", "2 rebuys · 1 add-on", "$150", "18,750"} <= set(written(window))


def test_shift_r_brings_back_somebody_long_out(window, desk, time, qtbot):
    qtbot.keyClicks(window, "nnn b")
    tick_through(desk, time, minutes=5)
    qtbot.keyClick(window, Key.Key_R, Modifier.ShiftModifier)
    assert (desk.state.players_left, desk.state.totals.rebuys) == (3, 1)


@pytest.mark.parametrize(
    ("key", "line"), [("b", "bust "), ("r", "rebuy "), ("a", "addon "), ("n", "add ")]
)
def test_with_names_the_console_asks_who(window, projector, console, desk, qtbot, key, line):
    run(desk, "add Ann, Bo, Cy", "start")
    with qtbot.waitSignal(projector.asked) as asked:
        qtbot.keyClicks(window, key)
    assert asked.args == [line]
    assert not window.isVisible()
    qtbot.waitUntil(console.isActiveWindow)


def test_a_refusal_shows_briefly_and_can_be_overruled(window, desk, qtbot):
    qtbot.keyClicks(window, "nnn ]]]]]r")
    assert "Rebuys closed after level 4" in written(window)[0]
    assert "Shift+Enter" in " ".join(written(window))
    for _ in range(2):
        qtbot.keyClick(window, Key.Key_Return, Modifier.ShiftModifier)
    assert desk.state.totals.rebuys == 1
    qtbot.keyClicks(window, "r")
    window.aside_timer.timeout.emit()
    assert "Friday game" in written(window)
    qtbot.keyClick(window, Key.Key_Return, Modifier.ShiftModifier)
    assert desk.state.totals.rebuys == 1


def test_the_room_is_not_shown_what_the_console_is_told(window, console, desk, qtbot):
    window.aside_timer.timeout.emit()
    console.activateWindow()
    qtbot.waitUntil(console.isActiveWindow)
    before = written(window)
    assert desk.run("bust Nobody").refused
    assert written(window) == before


def test_enter_dismisses_moves_and_arrows_turn_pages(window, desk, qtbot):
    under_way(desk)
    move_some(desk, 3)
    qtbot.keyClick(window, Key.Key_Return)
    assert not desk.state.notices
    for key, title in (
        (Key.Key_Right, "SEATING"),
        (Key.Key_Right, "PRIZES"),
        (Key.Key_Left, "SEATING"),
    ):
        qtbot.keyClick(window, key)
        assert title in written(window)


def test_enter_takes_a_call_to_the_console_to_be_named(window, desk, qtbot):
    under_way(desk)
    call(desk)
    qtbot.keyClick(window, Key.Key_Return)
    assert desk.state.call
    assert not window.isVisible()


@pytest.mark.parametrize("key", [Key.Key_D, Key.Key_F11, Key.Key_Escape, None])
def test_the_ways_back_to_the_console(window, projector, console, qtbot, key):
    assert window.isFullScreen()
    assert projector.status() == (True, "On this screen")
    assert "D or double click: console" in written(window)[0]
    if key:
        qtbot.keyClick(window, key)
    else:
        qtbot.mouseDClick(window, Qt.MouseButton.LeftButton)
    assert projector.status() == (False, "No second screen")
    assert not window.isVisible()
    qtbot.waitUntil(console.isActiveWindow)


def test_a_display_left_behind_the_console_comes_forward_again(window, projector, console, qtbot):
    console.activateWindow()
    qtbot.waitUntil(console.isActiveWindow)
    projector.toggle()
    qtbot.waitUntil(window.isActiveWindow)


def test_after_a_sleep_the_console_comes_forward_with_its_question(window, desk, time):
    run(desk, "start")
    time.sleep(minutes=8)
    desk.tick()
    assert not window.isVisible()


def test_with_nothing_open_there_is_no_display(window, projector, desk):
    desk.open(None)
    assert not window.isVisible()
    projector.toggle()
    assert not window.isVisible()


def test_it_can_be_an_ordinary_window(window, projector):
    projector.show_in_window()
    assert window.isVisible()
    assert not window.isFullScreen()
    assert projector.status() == (True, "In a window")
    window.close()
    assert projector.status() == (False, "No second screen")


def test_the_pointer_hides_when_idle(window):
    # Sent directly, because Qt keeps the simulated pointer's state from one test to the next.
    at, none = QPointF(40, 50), Qt.MouseButton.NoButton
    move = QMouseEvent(QEvent.Type.MouseMove, at, at, none, none, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(window, move)
    assert window.cursor().shape() == Qt.CursorShape.ArrowCursor
    window.pointer_timer.timeout.emit()
    assert window.cursor().shape() == Qt.CursorShape.BlankCursor


def test_r_just_after_a_named_bust_charges_that_player_and_no_stand_in(window, desk, qtbot):
    qtbot.keyClicks(window, "nnn ")
    run(desk, "add Ann", "bust Ann")
    qtbot.keyClicks(window, "r")
    assert [len(it.purchases) for it in desk.state.entrants.values()] == [1, 1, 1, 2]
    assert desk.state.players_left == 4
