"""A quick reader for the plain TOML in which programs write histories.

The full reader takes longer over a hand than the engine does. Whatever is not plain is left to it.
"""

import re
from decimal import Decimal

_ODD = r"\x00-\x1f\x7f\xa0\u202f"
_NUMBER = r"(?:0|[1-9][0-9]{0,17}+)(?:\.[0-9]{1,30}+)?+"
_ITEM = rf"""'[^'{_ODD}]*+'|"[^"\\{_ODD}]*+"|{_NUMBER}|true|false"""
_LIST = rf"\[[ \n]*+(?:(?:{_ITEM})(?:,[ \n]*+|(?=\])))*+\]"
_LINE = re.compile(rf"(?:\[([\w-]++)\]|([\w-]++) = ({_ITEM}|{_LIST}))(?:\n++|\Z)", re.ASCII)
_ITEMS = re.compile(_ITEM)


def read_plain(text: str) -> dict[str, object] | None:
    """What the full reader would give, or None."""
    top: dict[str, object] = {}
    table, at = top, 0
    while at < len(text):
        if not (line := _LINE.match(text, at)):
            return None
        (label, key, value), at = line.groups(), line.end()
        if label in top or key in table:
            return None
        if label:
            top[label] = table = {}
        else:
            table[key] = [*map(_value, _ITEMS.findall(value))] if value[0] == "[" else _value(value)
    return top


def _value(item: str) -> object:
    if item[0] in "'\"":
        return item[1:-1]
    if item[0] in "tf":
        return item == "true"
    return Decimal(item) if "." in item else int(item)
