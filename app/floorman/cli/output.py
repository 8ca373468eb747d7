"""Printing JSON for programs and tables for people."""

import json
from collections.abc import Sequence
from unicodedata import combining, east_asian_width


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False, indent=1))


def _width(text: str) -> int:
    return sum(1 + (east_asian_width(char) in "WF") for char in text if not combining(char))


def table(rows: Sequence[Sequence[str]], words: Sequence[int]) -> str:
    """The first row is the heading. Columns in `words` align left; empty ones are left out."""
    columns = [at for at in range(len(rows[0])) if any(row[at] for row in rows[1:])]
    widths = {at: max(_width(row[at]) for row in rows) for at in columns}

    def cell(text: str, at: int) -> str:
        padding = " " * (widths[at] - _width(text))
        return text + padding if at in words else padding + text

    return "\n".join("  ".join(cell(row[at], at) for at in columns).rstrip() for row in rows)
