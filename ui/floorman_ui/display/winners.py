"""The end of the night: the champion, and what each paid place takes home."""

from floorman.views.board import Board, Winner
from floorman.wording import ordinal
from floorman_ui import theme
from floorman_ui.display.marks import Area, Canvas, Face, caption, figure
from floorman_ui.display.programme import Slide

_HERO, _HEADINGS, _ROW = 400, 44, 104


def takings(winner: Winner) -> str:
    if winner.prize and winner.bounties:
        return f"{winner.prize} prize + {winner.bounties} bounties = {winner.total}"
    return f"{winner.bounties} in bounties" if winner.bounties else winner.prize


def draw_winners(canvas: Canvas, area: Area, board: Board, slide: Slide) -> None:
    c, (champion, *others) = canvas.colours, board.winners
    shown, split = slide.share(others), any(it.bounties for it in others)
    headings = _HEADINGS if split else 0
    step = min((area.height - _HERO - headings) / max(len(shown), 1), _ROW)
    spare = area.height - _HERO - headings - step * len(shown)
    hero = area.band(spare * 0.4, _HERO)
    taken = canvas.write("CHAMPION", hero.band(0, 60), caption(48), c.gold, "centre")
    flourish = hero.band(29, 3).narrowed(taken + 400, "centre")
    canvas.box(flourish.narrowed(160, "left"), c.gold)
    canvas.box(flourish.narrowed(160, "right"), c.gold)
    canvas.write(champion.name, hero.band(66, 210), figure(180), c.text, "centre", 0.45)
    size = 64 if champion.bounties else 88
    canvas.write(takings(champion), hero.band(280, 96), Face(size), c.gold, "centre")
    table = area.band(spare * 0.55 + _HERO, headings).narrowed(1300 if split else 1000, "centre")
    if split:
        for words, cell in zip(("PRIZE", "BOUNTIES", "TOTAL"), _sums(table, 3), strict=True):
            canvas.write(words, cell, caption(24), c.muted, "right")
    for at, winner in enumerate(shown):
        _draw_row(canvas, table.band(headings + at * step, step), winner, split)


def _sums(row: Area, count: int) -> list[Area]:
    return row.narrowed(220 * count, "right").cells(count, 1, 24)


def _draw_row(canvas: Canvas, row: Area, winner: Winner, split: bool) -> None:
    c, size = canvas.colours, row.height * 0.56
    amounts = (winner.prize, winner.bounties, winner.total) if split else (winner.total,)
    cells = _sums(row, len(amounts))
    canvas.box(row.band(0, 1.5), c.line)
    canvas.write(ordinal(winner.place), row.narrowed(130, "left"), Face(size), c.muted)
    name = row.after(150).before(row.right - cells[0].x + 16)
    canvas.write(winner.name, name, Face(size), c.text, least=0.7)
    for amount, cell in zip(amounts[:-1], cells, strict=False):
        canvas.write(amount or "–", cell, Face(size * 0.85, theme.REGULAR), c.text, "right")
    canvas.write(amounts[-1], cells[-1], Face(size), c.gold, "right")
