"""Where the button and the blinds go from hand to hand, by seat (rules B1 to B4, D7 and D12).

A stud hand moves nothing. The hand after it follows the last one that had a button, which is how
a rotation freezes the button.
"""

from collections.abc import Collection
from dataclasses import dataclass
from random import Random

from floorman.errors import Refused


@dataclass(frozen=True, slots=True)
class Positions:
    button: int  # It and the small blind's seat may be empty.
    small: int
    big: int
    dealt: tuple[int, ...]  # The seats dealt in, from the button's left.


def _after(seat: int, occupied: Collection[int]) -> list[int]:
    """Clockwise from the seat's left, round to the seat itself."""
    if len(occupied) < 2:
        raise Refused("A hand takes at least two players.")
    return sorted(occupied, key=lambda it: (it <= seat, it))


def with_button(button: int, occupied: Collection[int]) -> Positions:
    order = _after(button, occupied)
    small, big = (button, order[0]) if len(order) == 2 else order[:2]
    return Positions(button, small, big, tuple(order))


def first_positions(occupied: Collection[int], random: Random) -> Positions:
    return with_button(random.choice(_after(0, occupied)), occupied)


def next_positions(last: Positions, occupied: Collection[int]) -> Positions:
    """The dead button: the big blind moves on a player, and the others follow where it has been."""
    button, small, big = last.small, last.big, _after(last.big, occupied)[0]
    around = _after(button, {*occupied, small, button})
    waiting = around[: around.index(small)]
    dealt = [seat for seat in around if seat in occupied and seat not in waiting]
    if len(dealt) > 2:
        return Positions(button, small, big, tuple(dealt))
    if len(dealt) == 2:
        return with_button(dealt[0] if dealt[1] == big else dealt[1], dealt)
    # Too few are left for newcomers to wait: everybody plays, behind the same big blind.
    behind = _after(big, occupied)
    return with_button(behind[-3 if len(behind) > 2 else 0], occupied)


def next_button(last: Positions, occupied: Collection[int]) -> Positions:
    """For a game with a button ante, in which the button is always at an occupied seat."""
    return with_button(_after(last.button, occupied)[0], occupied)
