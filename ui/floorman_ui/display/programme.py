"""What is on the display now: the figures, and which page has its turn."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import Literal, NamedTuple, TypeVar

from PySide6.QtCore import QObject, Signal

from floorman.figures import time_text
from floorman.views.board import Board, board
from floorman.views.clock import ClockView
from floorman_ui.desk import Desk
from floorman_ui.display.mood import Mood, mood_of

Topic = Literal["clock", "seating", "prizes", "moves", "winners"]
Item = TypeVar("Item")

_MOST: dict[Topic, int] = {"clock": 1, "seating": 4, "prizes": 21, "moves": 40, "winners": 5}
_CLOCK_TURN, _TURN, _TURN_BY_HAND = 20_000, 12_000, 30_000
_BANNERS = 2


class Slide(NamedTuple):
    topic: Topic
    number: int = 0
    of: int = 1

    def share(self, items: Sequence[Item]) -> Sequence[Item]:
        """This slide's part of a list, which is spread evenly over the topic's slides."""
        each = ceil(len(items) / self.of)
        return items[self.number * each : (self.number + 1) * each]


@dataclass(frozen=True, slots=True)
class Frame:
    board: Board
    clock: ClockView
    mood: Mood
    slide: Slide
    time_of_day: str
    logo: bytes


def _slides(topic: Topic, items: int) -> list[Slide]:
    count = ceil(items / _MOST[topic])
    return [Slide(topic, number, count) for number in range(count)]


def all_slides(board: Board) -> list[Slide]:
    """Winners, and moves too many for the foot of the screen, give way to nothing else."""
    if board.winners:
        return _slides("winners", max(len(board.winners) - 1, 1))
    if len(board.moves) + bool(board.call) + bool(board.message) > _BANNERS:
        return _slides("moves", len(board.moves))
    prizes = _slides("prizes", len(board.prizes) if board.people else 0)
    return [Slide("clock"), *_slides("seating", len(board.tables)), *prizes]


class Programme(QObject):
    """The TV and its preview share one. It does no work until one of them asks for a frame."""

    changed = Signal()

    def __init__(self, desk: Desk, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.desk = desk
        self._board: Board | None = None
        self._mood: Mood | None = None
        self._slide, self._since, self._by_hand = Slide("clock"), 0, False
        desk.opened.connect(self._start_over)
        desk.changed.connect(self._forget_board)
        desk.ticked.connect(self.changed)
        desk.preferences_changed.connect(self.changed)

    def frame(self) -> Frame:
        self._board = self._board or board(self.desk.state)
        clock, now = self.desk.clock(), self.desk.now()
        mood, slides = mood_of(clock), all_slides(self._board)
        turn = _CLOCK_TURN if self._slide.topic == "clock" and clock.mode != "ready" else _TURN
        if mood != self._mood or self._slide not in slides:
            # A new level, a pause or the last minute is news, so the whole clock comes back.
            self._mood = mood
            self._show(slides[0])
        elif abs(now - self._since) >= (_TURN_BY_HAND if self._by_hand else turn):
            later = slides[slides.index(self._slide) + 1 :]
            self._show(next((it for it in later if self._rotates(it, clock)), slides[0]))
        logo = self.desk.preferences.logo
        return Frame(self._board, clock, mood, self._slide, time_text(now), logo)

    def turn(self, by: int) -> None:
        """By hand, through every page, whether or not it is one that rotates."""
        frame = self.frame()
        slides = all_slides(frame.board)
        self._show(slides[(slides.index(frame.slide) + by) % len(slides)], by_hand=True)
        self.changed.emit()

    def _rotates(self, slide: Slide, clock: ClockView) -> bool:
        chosen = self.desk.preferences
        if slide.topic in ("moves", "winners"):
            return True
        if clock.last_minute:
            return False
        if slide.topic == "seating":
            return chosen.rotate_seating or clock.waiting
        return chosen.rotate_prizes

    def _show(self, slide: Slide, *, by_hand: bool = False) -> None:
        self._slide, self._since, self._by_hand = slide, self.desk.now(), by_hand

    def _forget_board(self) -> None:
        self._board = None

    def _start_over(self) -> None:
        self._board = self._mood = None
