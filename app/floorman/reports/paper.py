"""Paper sizes. Windows import this to offer the choice, so it loads no PDF library."""

from enum import Enum

from floorman.figures import locale

# The territories that the Unicode locale data (CLDR) lists as using US Letter.
_LETTER = {"BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"}


class Paper(Enum):
    """Width and height in points."""

    A4 = (595.276, 841.89)
    LETTER = (612.0, 792.0)

    @property
    def title(self) -> str:
        return self.name.title()


def local_paper() -> Paper:
    return Paper.LETTER if locale().territory in _LETTER else Paper.A4
