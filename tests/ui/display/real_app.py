"""Types at the whole app while its display goes to a TV. test_screens.py runs it under Xvfb."""

import sys
from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import QApplication, QLineEdit

from floorman_ui.application import Application
from floorman_ui.console.new_game_sheet import NewGameSheet
from floorman_ui.widgets.buttons import Button
from floorman_ui.widgets.sheet import Sheet
from tests.support import template
from tests.ui.display.real_screens import SCREENS, desktop, output, plug, until


def launch(library):
    application = Application(library)
    application.open()
    until("launched", application.console.isActiveWindow)
    return application


def on_tv(console):
    window = console.projector.window
    until("on the TV", lambda: window.isVisible() and window.geometry() == SCREENS["TV"])


def takes_typing(console, when):
    """At once, with no wait for the focus. On the display these letters would change the money."""
    steps, field = len(console.desk.tournament.journal.steps), console.focusWidget()
    assert isinstance(field, QLineEdit), field
    output("xdotool", "type", "Bran")
    until(f"the console has the keyboard {when}", lambda: field.text() == "Bran")
    until("and keeps it", console.isActiveWindow)
    assert len(console.desk.tournament.journal.steps) == steps
    field.clear()


def replug_under_a_sheet(console):
    output("xrandr", "--delmonitor", "TV")
    until("unplugged", lambda: not console.projector.has_tv())
    sheet = Sheet(console, "A question", "Yes")
    sheet.open()
    until("a sheet", sheet.isActiveWindow)
    plug("TV")
    on_tv(console)
    assert sheet.isActiveWindow()
    output("xdotool", "key", "Escape")
    until("the sheet closes", lambda: not QApplication.activeModalWidget())


def click(point):
    output("xdotool", "mousemove", str(point.x()), str(point.y()), "click", "1")


def scenario(library):
    application = launch(library)
    console = application.console
    console.desk.prefer(replace(console.desk.preferences, chimes=False))
    sheet = NewGameSheet(console.home, console.desk, template(), "Friday game")
    sheet.begun.connect(console.home.begun)
    sheet.open()
    until("the new game's sheet", sheet.isActiveWindow)
    door = next(it for it in sheet.findChildren(Button) if it.text() == "Take names at the door")
    click(door.mapToGlobal(door.rect().center()))
    on_tv(console)
    takes_typing(console, "on opening a tournament")
    replug_under_a_sheet(console)
    takes_typing(console, "after replugging")

    for running, visit in (
        (True, lambda: click(SCREENS["TV"].center())),
        (False, lambda: output("xdotool", "key", "alt+Tab")),
    ):
        visit()
        until("the host goes to the display", console.projector.window.isActiveWindow)
        output("xdotool", "key", "space")
        until("and its keys work", lambda wanted=running: console.desk.clock().running == wanted)
        output("xdotool", "key", "d")
        until("and comes back", console.isActiveWindow)
        takes_typing(console, "after a visit to the display")
    replug_under_a_sheet(console)
    takes_typing(console, "after replugging a display that was once clicked")
    console.projector.toggle()
    console.projector.toggle()
    on_tv(console)
    click(SCREENS["TV"].center())
    until("a click on a display just put up", console.projector.window.isActiveWindow)
    output("xdotool", "key", "space")
    until("gives it the keys", lambda: console.desk.clock().running)
    application.close()

    application = launch(library)
    on_tv(application.console)
    application.console.night.turn_to("Door")
    takes_typing(application.console, "at launch")
    application.close()


if __name__ == "__main__":
    with desktop("LAPTOP", "TV"):
        scenario(Path(sys.argv[1]))
