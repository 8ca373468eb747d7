"""Events of play: chip counts, busts and the finish."""

from dataclasses import dataclass, replace

from floorman.tournament.events.base import Event
from floorman.tournament.state import Exit, Finish, State


@dataclass(frozen=True, slots=True)
class Credit:
    entrant: int
    bounty: int


class Counted(Event, frozen=True, tag="counted/1"):
    entrant: int
    chips: int

    def apply(self, state: State) -> None:
        state.entrants[self.entrant] = replace(
            state.entrants[self.entrant], chips=self.chips, counted_after=state.hands
        )


class Busted(Event, frozen=True, tag="busted/1"):
    entrant: int
    hand: int
    stack: int  # At the start of the hand; 0 where it was not given.
    at: int
    level: int
    credits: tuple[Credit, ...]

    def apply(self, state: State) -> None:
        victim = state.entrants[self.entrant]
        by = tuple(credit.entrant for credit in self.credits)
        state.exits[self.entrant] = Exit(
            self.hand, self.stack, self.at, self.level, by, victim.seat
        )
        state.hands = self.hand
        state.entrants[self.entrant] = replace(victim, head=0, chips=None, busts=victim.busts + 1)
        state.sit(self.entrant, None)
        state.unclaimed += victim.head - sum(credit.bounty for credit in self.credits)
        for credit in self.credits:
            winner = state.entrants[credit.entrant]
            state.entrants[credit.entrant] = replace(
                winner, knockouts=winner.knockouts + 1, bounties=winner.bounties + credit.bounty
            )


class Finished(Event, frozen=True, tag="finished/1"):
    finish: Finish

    def apply(self, state: State) -> None:
        state.finish, state.call = self.finish, None
        state.notices.clear()


class Reopened(Event, frozen=True, tag="reopened/1"):
    def apply(self, state: State) -> None:
        state.finish = None
