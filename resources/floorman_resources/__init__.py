"""Files that ship with Floorman: fonts, sounds and the built-in templates."""

from pathlib import Path

_HERE = Path(__file__).parent

FONTS = _HERE / "fonts"
SOUNDS = _HERE / "sounds"
TEMPLATES = _HERE / "templates"
