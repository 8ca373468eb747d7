"""The console's Display page."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QFileDialog

from floorman_ui.awake import Awake
from floorman_ui.console.display_page import DisplayPage
from floorman_ui.display.marks import Picture
from floorman_ui.sound import Announcer
from tests.ui.display.scenes import move_some, under_way, written


@pytest.fixture
def page(desk, projector, speaker, qtbot):
    under_way(desk)
    awake = Awake(desk)
    made = DisplayPage(desk, projector, Announcer(desk, speaker), awake)
    qtbot.addWidget(made)
    made.resize(1198, 684)
    made.show()
    yield made
    awake.close()


@pytest.fixture
def click(qtbot):
    def press(control):
        near_its_left = control.rect().center()
        near_its_left.setX(10)
        qtbot.mouseClick(control, Qt.MouseButton.LeftButton, pos=near_its_left)

    return press


def test_a_message_goes_up_and_comes_down(page, click, qtbot):
    click(page.send)
    assert page.message_problem.text() == "Type the message first."
    assert not page.take_down.isEnabled()
    qtbot.keyClicks(page.message, "<b>Pizza</b> & beer")
    qtbot.keyClick(page.message, Qt.Key.Key_Return)
    assert "<b>Pizza</b> & beer" in written(page.preview)
    click(page.take_down)
    assert "<b>Pizza</b> & beer" not in written(page.preview)


def test_moves_are_dismissed_and_pages_turned(page, desk, click):
    assert not page.dismiss.isEnabled()
    move_some(desk, 3)
    click(page.dismiss)
    click(page.next)
    assert "SEATING" in written(page.preview)


def test_the_display_is_shown_and_hidden(page, projector, click):
    click(page.toggle)
    assert (page.status.text(), projector.window.isVisible()) == ("On this screen", True)
    click(page.toggle)
    assert (page.status.text(), projector.window.isVisible()) == ("No second screen", False)


def test_choices_are_kept_in_the_library(page, director, click):
    for choice, tick in page.ticks.items():
        before = getattr(director.preferences(), choice)
        click(tick)
        assert getattr(director.preferences(), choice) is not before
    assert page.preview.grab().toImage().pixelColor(2, 2).lightness() > 230


def test_the_sound_is_tried_at_the_chosen_volume(page, speaker, click, qtbot):
    qtbot.keyClick(page.volume, Qt.Key.Key_End)
    speaker.trouble = "No sound."
    click(page.test)
    assert (speaker.chimes, speaker.volume) == (["level"], 1)
    assert page.sound_problem.text() == "No sound."


def test_a_logo_is_scaled_down_kept_and_removed(page, director, click, tmp_path):
    photo = QImage(3000, 2000, QImage.Format.Format_RGB32)
    photo.fill("red")
    photo.save(str(tmp_path / "club.jpg"))
    click(page.choose_logo)
    dialog = page.findChild(QFileDialog)
    dialog.fileSelected.emit(str(tmp_path / "club.jpg"))
    dialog.close()
    logo = director.preferences().logo
    assert logo.startswith(b"\x89PNG")
    assert QImage.fromData(logo).size().toTuple() == (480, 320)
    assert any(isinstance(mark, Picture) for mark in page.preview.marks)
    page.preview.grab()
    click(page.remove_logo)
    assert director.preferences().logo == b""


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "cannot be opened"),
        (b"not a picture", "is not a picture"),
        (20_000_001, "at most 20 MB"),
        (b"P5 30000 30000 255 ", "at most 50 megapixels"),
    ],
)
def test_a_bad_logo_is_refused_with_its_cause(page, desk, tmp_path, content, cause):
    path = tmp_path / "logo.png"
    if content:
        path.write_bytes(bytes(content))
    page.use_logo(path)
    assert cause in page.logo_problem.text()
    assert desk.preferences.logo == b""
