"""A level as a row of cells, and what typing in one of those cells means."""

from dataclasses import replace

from floorman.errors import BadInput
from floorman.exchange.sheet_cells import read_length, read_stake, split_blinds
from floorman.figures import grouped
from floorman.planning import level_edits as edits
from floorman.planning.levels import Level
from floorman.views.structure import minutes_text
from floorman.wording import clock_text

TITLES = ("Level", "Small blind", "Big blind", "Ante", "Minutes")
SMALL, BIG, ANTE, MINUTES = 1, 2, 3, 4


def level_cells(level: Level, number: int) -> tuple[str, ...]:
    length = clock_text(level.length) if level.seconds % 60 else minutes_text(level.seconds)
    if level.is_break:
        return "Break", "", "", "", length
    ante = grouped(level.ante) if level.ante else "–"
    return str(number), grouped(level.small_blind), grouped(level.big_blind), ante, length


def editable_cells(level: Level) -> dict[int, str]:
    length = {MINUTES: level_cells(level, 0)[MINUTES]}
    if level.is_break:
        return length
    ante = str(level.ante or "")
    return {SMALL: str(level.small_blind), BIG: str(level.big_blind), ANTE: ante} | length


def retyped(level: Level, column: int, text: str) -> Level:
    if column == MINUTES:
        return replace(level, seconds=read_length(text))
    if level.is_break:
        return level
    if column == ANTE:
        return replace(level, ante=read_stake(text, "The ante"))
    if both := split_blinds(text):
        small, big, ante = (read_stake(it, "A blind") for it in both)
        level = edits.with_blinds(level, small, big)
        return replace(level, ante=ante) if both[2] else level
    if not text.strip():
        raise BadInput("Type a blind, or both at once, such as 25/50.")
    if column == SMALL:
        return edits.with_small_blind(level, read_stake(text, "The small blind"))
    return edits.with_big_blind(level, read_stake(text, "The big blind"))
