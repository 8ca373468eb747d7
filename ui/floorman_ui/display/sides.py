"""The columns beside the clock, which answer what players keep asking."""

from dataclasses import dataclass
from itertools import groupby

from floorman.figures import grouped
from floorman.views.board import Board
from floorman.views.clock import ClockView
from floorman.wording import clock_text, listed, plural
from floorman_ui import theme
from floorman_ui.display.marks import Area, Canvas, Face, caption, figure, fitted, width_of, wrapped
from floorman_ui.display.programme import Frame

_CAPTION, _FIGURE, _NOTE, _GAP = 34, 76, 38, 36
_PRIZE_ROWS = 9
_SOON = 10 * 60_000


@dataclass(frozen=True, slots=True)
class _Fact:
    title: str
    figure: str
    beside: str = ""
    note: str = ""
    urgent: bool = False


def _facts(board: Board, clock: ClockView) -> list[_Fact]:
    counts = ((board.rebuys, "rebuy"), (board.add_ons, "add-on"))
    bought = " · ".join(plural(count, noun) for count, noun in counts if count)
    of = f"of {grouped(board.people)}" if board.left < board.people else ""
    facts = [_Fact("Players", grouped(board.left), of, bought)]
    if board.average is not None:
        blinds = round(board.average / clock.level.big_blind)
        note = f"{grouped(blinds)} big blind{'' if blinds == 1 else 's'}"
        facts.append(_Fact("Average stack", grouped(board.average), note=note))
    if clock.next_break is not None:
        facts.append(_Fact("Next break", clock_text(clock.next_break)))
    for left, group in groupby(clock.closings, key=lambda closing: closing.left):
        titles = [closing.title for closing in group]
        periods = listed([title.rpartition(" ")[0] for title in titles], "&")
        title = f"{periods} close" if len(titles) > 1 else titles[0]
        # A held break has no time left, and its periods stay open until play resumes.
        when = "Last call" if clock.held and left < 1000 else clock_text(left)
        facts.append(_Fact(title, when, urgent=left <= _SOON))
    return facts


def draw_facts(canvas: Canvas, area: Area, frame: Frame) -> None:
    c, facts = canvas.colours, _facts(frame.board, frame.clock)
    small = caption(min(26, area.width / 12))
    titles = [wrapped(fact.title.upper(), small, area.width) for fact in facts]
    notes = sum(bool(fact.note) for fact in facts)
    needed = sum(map(len, titles)) * _CAPTION + len(facts) * (_FIGURE + _GAP) + notes * _NOTE - _GAP
    scale, top = min(area.height / needed, 1), 0.0

    def line(height: float) -> Area:
        nonlocal top
        top += height * scale
        return area.band(top - height * scale, height * scale)

    for fact, title in zip(facts, titles, strict=True):
        for words in title:
            canvas.write(words, line(_CAPTION), small.sized(min(small.size, 28 * scale)), c.muted)
        row, ink = line(_FIGURE), c.gold if fact.urgent else c.text
        room = row.narrowed(row.width * 0.55, "left") if fact.beside else row
        taken = canvas.write(fact.figure, room, figure(66 * scale), ink)
        beside = row.after(taken + 14).band(22 * scale, 54 * scale)
        canvas.write(fact.beside, beside, Face(34 * scale), c.muted)
        if fact.note:
            canvas.write(fact.note, line(_NOTE), Face(30 * scale, theme.REGULAR), c.muted)
        line(_GAP)


def draw_prizes(canvas: Canvas, area: Area, board: Board) -> None:
    c, top = canvas.colours, _CAPTION + _FIGURE
    small, note = caption(min(26, area.width / 12)), Face(30, theme.REGULAR)
    canvas.write("PRIZE POOL", area.band(0, _CAPTION), small, c.muted, "right")
    canvas.write(board.pool, area.band(_CAPTION, _FIGURE), figure(66), c.gold, "right")
    if board.bounty:
        canvas.write(f"Bounty {board.bounty}", area.band(top, _NOTE), note, c.muted, "right")
        top += _NOTE
    top += _GAP
    crowded = len(board.prizes) > _PRIZE_ROWS
    shown = board.prizes[: _PRIZE_ROWS - crowded]
    if not shown:
        return
    step = min((area.height - top) / (len(shown) + crowded), 82)
    widest = max((f"{it.place}   {it.amount}" for it in shown), key=len)
    face = fitted(widest, Face(step * 0.56), area.width)
    for at, prize in enumerate(shown):
        row = area.band(top + at * step, step)
        canvas.box(row.band(0, 1.5), c.line)
        canvas.write(prize.place, row, face, c.muted)
        canvas.write(prize.amount, row.after(width_of(prize.place, face)), face, c.text, "right")
    if crowded:
        row = area.band(top + len(shown) * step, step)
        canvas.box(row.band(0, 1.5), c.line)
        canvas.write(f"{grouped(len(board.prizes))} places paid", row, note, c.muted, "right")
