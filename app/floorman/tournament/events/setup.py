"""Events that set a tournament up and change its terms."""

from floorman.tournament.events.base import Event
from floorman.tournament.room import Room
from floorman.tournament.state import State
from floorman.tournament.template import Template


class TemplateSet(Event, frozen=True, tag="template-set/1"):
    """Also the first event of every journal."""

    template: Template

    def apply(self, state: State) -> None:
        state.template = self.template


class RoomSet(Event, frozen=True, tag="room-set/1"):
    room: Room | None

    def apply(self, state: State) -> None:
        state.room = self.room


class MessageShown(Event, frozen=True, tag="message-shown/1"):
    text: str

    def apply(self, state: State) -> None:
        state.message = self.text
