"""Labels and tooltips. Qt guesses at rich text, so these hold whatever they are given as plain."""

from html import escape
from typing import Literal

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from floorman_ui import theme

Role = Literal["text", "muted", "small", "strong", "caption", "heading", "title", "figure", "error"]
Tone = Literal["", "gold", "green", "red", "blue", "muted", "raised"]

_FONTS = {
    "small": (theme.SMALL, theme.REGULAR, 0.0),
    "strong": (theme.TEXT, theme.SEMIBOLD, 0.0),
    "caption": (11, theme.SEMIBOLD, 0.1),
    "heading": (17, theme.SEMIBOLD, 0.0),
    "figure": (20, theme.SEMIBOLD, 0.0),
    "title": (26, theme.BOLD, 0.0),
}


def plain_tip(text: str) -> str:
    return f"<span>{escape(text)}</span>" if text else ""


def set_tip(widget: QWidget, text: str) -> None:
    widget.setToolTip(plain_tip(text))


def set_tone(widget: QWidget, tone: Tone) -> None:
    """Colour a label, a card's edge or a field's edge."""
    if (widget.property("tone") or "") != tone:
        widget.setProperty("tone", tone)
        widget.style().unpolish(widget)
        widget.style().polish(widget)
        widget.update()


class Label(QLabel):
    def __init__(self, text: str = "", role: Role = "text", *, wrap: bool = False) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
        self.setText(text)
        self.setProperty("role", role)
        font = theme.font(*_FONTS.get(role, (theme.TEXT, theme.REGULAR, 0.0)))
        if role == "caption":
            font.setCapitalization(font.Capitalization.AllUppercase)
        self.setFont(font)


class Elided(Label):
    """One line that gives way with an ellipsis where it does not fit."""

    def minimumSizeHint(self) -> QSize:
        return QSize(min(self.sizeHint().width(), 24), super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.contentsRect()
        text = self.text()
        if self.sizeHint().width() > self.width():
            text = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, area.width())
        with QPainter(self) as painter:
            painter.drawText(area, int(self.alignment()), text)


class Problem(Label):
    """An error beside its cause. It takes no room while there is none."""

    def __init__(self) -> None:
        super().__init__(role="error", wrap=True)
        self.hide()

    def say(self, text: str) -> None:
        self.setText(text)
        self.setVisible(bool(text))
