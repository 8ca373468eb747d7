"""What every event shares."""

from msgspec import Struct

from floorman.tournament.state import State


class Event(Struct, frozen=True, tag_field="event", forbid_unknown_fields=True):
    def apply(self, state: State) -> None:
        raise NotImplementedError

    def skip(self, state: State) -> None:
        """Called in place of `apply` while the event's step is undone."""
