"""Pot odds. Apart from the rest, because this needs no numpy."""

from floorman.errors import BadInput


def pot_odds(call: float, pot: float) -> float:
    """The equity at which a call breaks even. `pot` holds the bet called, but not the call."""
    if call <= 0 or pot < 0:
        raise BadInput("Pot odds need a call above 0, and a pot.")
    return call / (pot + call)
