"""Reading TOML as people save it, with exact decimals and errors that quote their line."""

import re
import tomllib
from decimal import Decimal

from floorman.errors import BadInput
from floorman.wording import quoted


def load_toml(text: str) -> dict[str, object]:
    # Text copied from a page or a message has no-break spaces, which look like any other.
    text = re.sub("[\u00a0\u202f]", " ", re.sub("\r\n?", "\n", text.removeprefix("\ufeff")))
    try:
        return tomllib.loads(text, parse_float=Decimal)
    except tomllib.TOMLDecodeError as error:
        raise BadInput(f"This is not valid TOML: {error}.{_line_of(error, text)}") from error
    except (RecursionError, ValueError, ArithmeticError) as error:
        raise BadInput("A number is too long, or lists are nested too deeply.") from error


def _line_of(error: tomllib.TOMLDecodeError, text: str) -> str:
    found, lines = re.search(r"at line (\d+)", str(error)), text.split("\n")
    if not found or int(found[1]) > len(lines):
        return ""
    return f" That line is {quoted(lines[int(found[1]) - 1].strip())}."
