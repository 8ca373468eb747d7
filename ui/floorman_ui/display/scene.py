"""A whole picture: the heading, the page whose turn it is, and the banners at the foot."""

from dataclasses import dataclass
from typing import Literal

from floorman.figures import grouped
from floorman.wording import ordinal
from floorman_ui import theme
from floorman_ui.display import clock_face, lists, sides
from floorman_ui.display.marks import (
    HEIGHT,
    Area,
    Canvas,
    Face,
    Mark,
    Picture,
    elided,
    image_of,
    width_of,
)
from floorman_ui.display.programme import Frame
from floorman_ui.display.winners import draw_winners, takings

_MARGIN = 64
_TOP, _FOOT, _BANNER, _WAITING = 132, 44, 104, 60
_LISTS = {"moves": lists.draw_moves, "seating": lists.draw_seating, "prizes": lists.draw_prize_list}


@dataclass(frozen=True, slots=True)
class Aside:
    """A few words for the host, which briefly take the heading's place."""

    text: str
    kind: Literal["done", "refused", "hint"]


def compose(frame: Frame, width: float, colours: theme.Colours, aside: Aside | None) -> list[Mark]:
    canvas, whole = Canvas(colours), Area(0, 0, width, HEIGHT)
    if frame.mood.framed:
        canvas.box(whole.inset(10, 10), getattr(colours, frame.mood.tone), 18, edge=10)
    inner = whole.inset(_MARGIN)
    if aside:
        _draw_aside(canvas, inner.band(32, 84), aside)
    else:
        _draw_heading(canvas, inner.band(32, 84), frame)
    bottom = HEIGHT - _FOOT
    if banners := _banners(frame, width):
        _draw_banners(canvas, inner.band(bottom - _BANNER, _BANNER), banners)
        bottom -= _BANNER + 20
    body, topic = inner.band(_TOP, bottom - _TOP), frame.slide.topic
    if topic == "clock":
        _draw_clock_page(canvas, body, frame)
    elif topic == "winners":
        draw_winners(canvas, body, frame.board, frame.slide)
    else:
        clock_face.draw_strip(canvas, body, frame)
        top = clock_face.STRIP_HEIGHT + 8
        _LISTS[topic](canvas, body.band(top, body.height - top), frame.board, frame.slide)
    return canvas.marks


def _draw_clock_page(canvas: Canvas, area: Area, frame: Frame) -> None:
    if waiting := lists.waiting_text(frame.board):
        line = area.band(area.height - _WAITING, _WAITING)
        canvas.write(waiting, line, Face(44), canvas.colours.gold, "centre", 0.7)
        area = area.band(0, area.height - _WAITING - 16)
    middle = area.band(0, min(area.height, 870))
    if frame.board.people:
        side = min(area.width * 0.172, 380)
        columns = area.band(34, area.height - 34)
        sides.draw_facts(canvas, columns.narrowed(side, "left"), frame)
        sides.draw_prizes(canvas, columns.narrowed(side, "right"), frame.board)
        middle = middle.inset(side + area.width * 0.042)
    clock_face.draw_face(canvas, middle, frame)


def _draw_heading(canvas: Canvas, area: Area, frame: Frame) -> None:
    c, words = canvas.colours, f"{frame.board.game}  ·  {frame.time_of_day}"
    taken = canvas.write(words, area, Face(40, theme.REGULAR), c.muted, "right")
    if frame.logo and not (logo := image_of(frame.logo)).isNull():
        scale = min(area.height / logo.height(), 320 / logo.width())
        width, height = logo.width() * scale, logo.height() * scale
        place = area.narrowed(width, "left").inset(0, (area.height - height) / 2)
        canvas.marks.append(Picture(place, frame.logo))
        area = area.after(width + 24)
    canvas.write(frame.board.name, area.before(taken + 48), Face(42), c.text, least=0.8)


def _draw_aside(canvas: Canvas, area: Area, aside: Aside) -> None:
    c = canvas.colours
    face = Face(28, theme.REGULAR) if aside.kind == "hint" else Face(36)
    area = area.narrowed(min(width_of(aside.text, face) + 66, area.width), "centre")
    canvas.box(area, c.raised, 16)
    if aside.kind != "hint":
        canvas.box(area, c.red if aside.kind == "refused" else c.green, 16, edge=3)
    ink = {"done": c.text, "refused": c.red, "hint": c.muted}[aside.kind]
    canvas.paragraph(aside.text, area.inset(32, 6), face, ink, "centre")


def _banners(frame: Frame, width: float) -> list[tuple[str, bool]]:
    """Each banner's words, and whether it is one that tells somebody to move."""
    board = frame.board
    moves = () if frame.slide.topic == "moves" else board.moves
    told = [f"{elided(it.name, Face(54), width / 3)} moves to {it.where}" for it in moves]
    banners = [(board.message, False), (board.call, True), *((words, True) for words in told)]
    return [banner for banner in banners if banner[0]]


def _draw_banners(canvas: Canvas, area: Area, banners: list[tuple[str, bool]]) -> None:
    c, face = canvas.colours, Face(54)
    wanted = [width_of(words, face) + 90 for words, _ in banners]
    gaps = 20 * (len(banners) - 1)
    if sum(wanted) + gaps > area.width:
        # Text wraps, so room is shared by the square root of its length.
        shares = [width**0.5 for width in wanted]
        wanted = [(area.width - gaps) * share / sum(shares) for share in shares]
    area = area.narrowed(sum(wanted) + gaps, "centre")
    for (words, is_move), width in zip(banners, wanted, strict=True):
        banner, area = area.narrowed(width, "left"), area.after(width + 20)
        canvas.box(banner, c.fill if is_move else c.text, 18)
        ink = c.on_fill if is_move else c.ground
        canvas.paragraph(words, banner.inset(28, 6), face, ink, "centre")


def describe(frame: Frame) -> str:
    """The picture in words, for a screen reader."""
    board, clock, mood = frame.board, frame.clock, frame.mood
    parts = [f"{ordinal(it.place)} {it.name} {takings(it)}".strip() for it in board.winners[:10]]
    if not parts:
        parts = [mood.headline, mood.instead_of_time or f"{clock.time} left"]
        parts += [f"Blinds {clock.blinds}", clock.ante, clock.next and f"Next {clock.next}"]
    if board.people and not board.winners:
        parts += [f"{grouped(board.left)} of {grouped(board.people)} players"]
        parts += [f"Prize pool {board.pool}", lists.waiting_text(board)]
    parts += [board.message, board.call, *(f"{it.name} moves to {it.where}" for it in board.moves)]
    return ". ".join(filter(None, (board.name, *parts)))
