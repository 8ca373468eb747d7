"""Playing cards, drawn."""

from collections.abc import Collection

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from floorman.poker.cards import Card, Cards, pretty
from floorman_ui import theme

_WIDTH, _HEIGHT, _GAP = 31, 42, 3


def paint_card(painter: QPainter, area: QRectF, card: Card | None, *, dim: bool = False) -> None:
    """None is the outline of a card to come."""
    c, corner = theme.colours(), area.width() * 0.14
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(
        QPen(QColor(c.edge), 1, Qt.PenStyle.DashLine if card is None else Qt.PenStyle.SolidLine)
    )
    painter.setBrush(QColor("transparent" if card is None else theme.CARD_FACE))
    painter.setOpacity(0.36 if dim else 1)
    painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), corner, corner)
    if card is not None:
        name, half = pretty(card), area.height() * 0.42
        painter.setPen(QColor(theme.SUIT_INKS[card & 3]))
        painter.setFont(theme.font(area.height() * 0.4, theme.BOLD))
        painter.drawText(area.adjusted(0, 0, 0, -half), Qt.AlignmentFlag.AlignCenter, name[:-1])
        painter.setFont(theme.pip_font(area.height() * 0.42))
        painter.drawText(area.adjusted(0, half, 0, 0), Qt.AlignmentFlag.AlignCenter, name[-1])
    painter.restore()


class CardRow(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.cards: Cards = ()
        self.dimmed: Collection[Card] = ()
        self._places = 0

    def show_cards(self, cards: Cards, places: int, dimmed: Collection[Card] = ()) -> None:
        """More cards than places overlap."""
        self.cards, self._places, self.dimmed = cards, places, dimmed
        self.setAccessibleName(" ".join(map(pretty, cards)) or "No cards")
        self.setFixedSize(QSize(max(places * (_WIDTH + _GAP) - _GAP, 0), _HEIGHT))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        count = max(self._places, len(self.cards))
        step = (self.width() - _WIDTH) / max(count - 1, 1)
        with QPainter(self) as painter:
            for at in range(count):
                card = self.cards[at] if at < len(self.cards) else None
                paint_card(
                    painter, QRectF(at * step, 0, _WIDTH, _HEIGHT), card, dim=card in self.dimmed
                )
