"""Pasted text as rows of cells, whatever separates them, and the values that cells hold."""

import csv
import re
import unicodedata
from dataclasses import dataclass
from decimal import Decimal

from floorman import limits
from floorman.errors import BadInput
from floorman.figures import read_chips, read_duration, read_number
from floorman.wording import quoted

SPACES = " "
TOO_MANY = f"A structure can have at most {limits.LEVELS} levels, and as many breaks."

_MOST_ROWS = 2 * limits.LEVELS + 100  # With room for titles and notes.
_LONGEST_ROW = 500
_MOST_FIGURES = 30  # Runs of digits in a row.
_SAMPLE = 60
_MINUTES = r"(?:minutes?|mins?\.?|m|['’′])"
_HOURS = r"(?:hours?|hrs?\.?|h)"
_FIGURE = r"(?:0|[1-9][0-9]*)(?:[.,'’ ][0-9]{3}|,[0-9]{2}(?=,[0-9]{3}))*(?:[.,][0-9]+)?"
_CHIPS = rf"{_FIGURE} ?[km]?"
_BLINDS = re.compile(rf"({_CHIPS}) ?[-–—/] ?({_CHIPS})(?: ?[-–—/(] ?({_CHIPS})\)?)?", re.I)
# A spreadsheet puts quotes round a cell that has a line break in it.
_WRAPPED = re.compile(r'(?<![^\t,;\n])"[^"\t]{1,200}"(?![^\t,;\r\n])')
_NUMBER = re.compile(_CHIPS, re.I)
_NOTHING = re.compile(r"[-–—]*|n/?a|no(ne)?|no ante", re.I)
_LEVEL = re.compile(r"(?:level|lvl|lv|l|round|#)\.? ?#?([0-9]+)[.:)]?|([0-9]+)[.:)]", re.I)
LENGTH = re.compile(
    rf"[0-9]+(?::[0-9]{{2}}){{1,2}}(?: ?[ap]m)?"
    rf"|[0-9][0-9.,]* ?{_HOURS}(?: ?[0-9]+ ?{_MINUTES}?)?(?![a-z])"
    rf"|[0-9][0-9.,]*[ -]?{_MINUTES}(?![a-z])",
    re.I,
)
# What belongs together although it has a space in it, and then any other word.
_WORD = re.compile(
    r"(?:big blind|bb) ante|(?:small|big) blinds?|start(?:ing)? time|level (?:length|time)"
    rf"|(?:level|round) [0-9]+[.:)]?(?!\S)|\S+(?: ?/ ?\S+)+|(?:{LENGTH.pattern})(?!\S)|\S+",
    re.I,
)


@dataclass(frozen=True, slots=True)
class Row:
    number: int  # Counting every line of the text, as a spreadsheet does.
    cells: tuple[str, ...]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def fault(self, message: str) -> BadInput:
        return BadInput(f"Row {self.number}: {message}")

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.cells))


def is_nothing(cell: str) -> bool:
    return bool(_NOTHING.fullmatch(cell))


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


def figures_in(cell: str) -> int:
    """How many values a cell holds: '25/50' has two, and a word has none."""
    if _BLINDS.fullmatch(cell):
        return 2
    return int(is_number(cell) or bool(LENGTH.fullmatch(cell)))


def split_blinds(cell: str) -> tuple[str, str, str] | None:
    """The small blind, big blind and any ante of '25/50' or '100/200/25'."""
    found = _BLINDS.fullmatch(cell.strip())
    return (found[1], found[2], found[3] or "") if found else None


def read_stake(text: str, what: str) -> int:
    """A blind or an ante, where a dash or nothing at all is none."""
    bare = text.strip()
    return 0 if is_nothing(bare) else read_chips(re.sub(r" (?=[kKmM]$)", "", bare), what)


def read_length(text: str) -> int:
    """The seconds in '20', '7.5', '20 min', '1 h 30', '20:00' or '0:20:00'."""
    bare = text.strip()
    if not bare:
        raise BadInput("Type a number of minutes, such as 20.")
    if ":" in bare:
        seconds = read_duration(bare) // 1000
    else:
        found = re.fullmatch(rf"(?:([0-9.,]+) ?{_HOURS} ?)?(.*?)[ -]?{_MINUTES}?", bare, re.I)
        hours, minutes = (found[1], found[2]) if found and bare[0].isdigit() else (None, bare)
        parts = (read_number(it, "The length") if it else Decimal() for it in (hours, minutes))
        seconds = round(next(parts) * 3600 + next(parts) * 60)
    if not 0 < seconds <= limits.MINUTES * 60:
        most = limits.MINUTES // 60
        raise BadInput(f"The length must be above 0 and at most {most} hours, not {quoted(text)}.")
    return seconds


def split_rows(text: str) -> tuple[list[Row], str]:
    """The rows that hold anything, and what separates their cells."""
    if len(text[: limits.TEMPLATE_BYTES + 1].encode(errors="replace")) > limits.TEMPLATE_BYTES:
        raise BadInput("A pasted structure can be at most 1 MB.")
    text = text.replace("\ufeff", "").replace("\r\r\n", "\n")
    lines = _WRAPPED.sub(lambda cell: " ".join(cell[0].split()), text).splitlines()
    filled = [(at, line) for at, line in enumerate(lines, start=1) if line.strip(' \t,;|"\x1a\0')]
    if len(filled) > _MOST_ROWS:
        raise BadInput(TOO_MANY)
    filled = [(at, line.rstrip(" \t")[: 2 * _LONGEST_ROW]) for at, line in filled]
    for at, line in filled:
        too_long = len(line.rstrip(",;")) > _LONGEST_ROW
        if too_long or len(re.findall("[0-9]+", line)) > _MOST_FIGURES:
            raise BadInput(f"Row {at} is too long to be a level: {quoted(line)}.")
    separator = _separator([line for _, line in filled[:_SAMPLE]])
    return [Row(at, _cells(line, separator)) for at, line in filled], separator


def _separator(lines: list[str]) -> str:
    """A comma or a space may also group thousands, so the reading with whole figures wins."""
    marks = ("\t", ";", "|", ", ", ",", SPACES)
    sound = {it: sum(_is_sound(_cells(line, it)) for line in lines) for it in marks}
    best = max(marks, key=sound.__getitem__)
    sure = (it for it in marks[:3] if any(it in line for line in lines))
    return next((it for it in sure if 2 * sound[it] > sound[best]), best)


def _is_sound(cells: tuple[str, ...]) -> bool:
    figures = [figures_in(cell) for cell in cells if cell[:1].isdigit()]
    return sum(figures) >= 2 and all(figures)


def _cells(line: str, separator: str) -> tuple[str, ...]:
    if separator == SPACES:
        # A no-break space groups thousands, so it must not part two cells.
        line = " ".join(re.sub("(?<=[0-9])[\xa0\u202f](?=[0-9]{3})", "", line).split())
        words = _WORD.findall(re.sub(r"(?i)\(?\bante:? (?=[0-9])|[()]", "", line))
        return tuple(_tidied(word.strip('"').rstrip(",")) for word in words)
    if separator == ", " and '"' not in line:
        return tuple(map(_tidied, line.split(separator)))
    cells = next(csv.reader([line], delimiter=separator[0], skipinitialspace=True))
    return tuple(map(_tidied, cells))


def _tidied(cell: str) -> str:
    shown = "".join(char for char in cell if unicodedata.category(char) not in ("Sc", "Cf"))
    clean = " ".join(unicodedata.normalize("NFKC", shown).split()).lstrip("'")
    numbered = _LEVEL.fullmatch(clean)
    return str(int(numbered[1] or numbered[2])) if numbered else clean
