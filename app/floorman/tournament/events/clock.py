"""Events that move the clock. Each is absolute, and depends on none before it."""

from floorman.tournament.clock import Clock, Crossing, WayBack
from floorman.tournament.events.base import Event
from floorman.tournament.state import State


class ClockSet(Event, frozen=True, tag="clock-set/1"):
    clock: Clock
    ways_back: tuple[WayBack, ...] = ()
    crossed: tuple[Crossing, ...] = ()  # Since the clock was last set; only the log reads these.

    def apply(self, state: State) -> None:
        state.clock, state.ways_back = self.clock, self.ways_back
