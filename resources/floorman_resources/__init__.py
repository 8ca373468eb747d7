"""Files that ship with Floorman: fonts, icons, sounds and the built-in templates."""

from pathlib import Path

_HERE = Path(__file__).parent

FONTS = _HERE / "fonts"
ICONS = _HERE / "icons"
SOUNDS = _HERE / "sounds"
TEMPLATES = _HERE / "templates"
