"""A display, a stand-in for the console, and a loudspeaker that only takes notes."""

import pytest
from PySide6.QtWidgets import QWidget

from floorman_ui.display.programme import Programme
from floorman_ui.display.projector import Projector
from floorman_ui.display.view import DisplayView


class Notes:
    def __init__(self):
        self.chimes, self.said, self.volume, self.trouble = [], [], None, ""

    def chime(self, name, volume):
        self.chimes.append(name)
        self.volume = volume

    def say(self, words, volume):
        self.said.append(words)

    def chime_trouble(self):
        return self.trouble

    def speech_trouble(self):
        return ""


@pytest.fixture
def speaker():
    return Notes()


@pytest.fixture
def view(desk, qtbot):
    made = DisplayView(Programme(desk))
    qtbot.addWidget(made)
    made.resize(1366, 768)
    made.show()
    return made


@pytest.fixture
def console(themed, qtbot):
    made = QWidget()
    qtbot.addWidget(made)
    made.show()
    qtbot.waitUntil(made.isActiveWindow)
    return made


@pytest.fixture
def projector(desk, console):
    made = Projector(desk, console)
    yield made
    made.close()
