"""Busts, their bounties, chip counts and the finish (rules C6 and C7)."""

from bisect import bisect_right
from collections import Counter
from dataclasses import dataclass, replace

from floorman.errors import Refused
from floorman.figures import grouped
from floorman.money import share
from floorman.tournament import standings
from floorman.tournament.clock import number_at
from floorman.tournament.events.play import Busted, Counted, Credit, Finished
from floorman.tournament.journal import mention
from floorman.tournament.rules.draft import Command, Draft
from floorman.tournament.state import Finish
from floorman.wording import listed, ordinal


def finish_if_won(draft: Draft) -> str:
    """Freeze the result if one player is left, and return what that adds to the label."""
    state = draft.state
    if state.players_left != 1 or not state.exits:
        return ""
    clock = replace(state.reading(draft.now), running=False)
    finish = Finish(clock, standings.prizes(state), standings.final_standings(state))
    draft.emit(Finished(finish))
    return f"; {mention(finish.standings[0].entrant)} wins"


@dataclass(frozen=True, slots=True)
class Bust(Command):
    """Everyone who fell in one hand. `stacks` are what they began it with; without, they tie."""

    entrants: tuple[int, ...]
    by: tuple[int, ...] = ()
    stacks: tuple[int | None, ...] = ()

    def run(self, draft: Draft) -> str:
        self._check(draft)
        state, hand = draft.state, draft.state.hands + 1
        level = number_at(state.template, state.reading(draft.now).stage)
        stacks = [stack or 0 for stack in self.stacks] or [0] * len(self.entrants)
        bounty = 0
        for entrant, stack in zip(self.entrants, stacks, strict=True):
            head = state.entrants[entrant].head
            credits = tuple(map(Credit, self.by, share(head, len(self.by) or 1)))
            draft.emit(Busted(entrant, hand, stack, draft.now, level, credits))
            bounty += head
        ranked, last = sorted(stacks), state.players_left + len(stacks)
        places = [last + 1 - bisect_right(ranked, stack) for stack in stacks]
        sharing = Counter(places)
        outs = [
            f"{mention(entrant)} out {'tied ' if sharing[place] > 1 else ''}{ordinal(place)}"
            for place, entrant in sorted(zip(places, self.entrants, strict=True), reverse=True)
        ]
        label = listed(outs)
        if self.by:
            label += f", by {listed([mention(entrant) for entrant in self.by])}"
            label += f" ({state.template.currency.text(bounty)} bounty)" if bounty else ""
        elif bounty and state.players_left > 1:
            label += f" ({state.template.currency.text(bounty)} bounty left to the champion)"
        return label + finish_if_won(draft)

    def _check(self, draft: Draft) -> None:
        draft.need_unfinished()
        state = draft.state
        if state.phase(draft.now) == "registering":
            raise Refused("The tournament has not started.")
        if not self.entrants:
            raise Refused("Name who is out.")
        for group in (self.entrants, self.by):
            seen: set[int] = set()
            for entrant in group:
                draft.playing(entrant)
                if entrant in seen:
                    raise Refused(f"{state.name(entrant)} is named twice.")
                seen.add(entrant)
        for entrant in seen.intersection(self.entrants):
            raise Refused(f"{state.name(entrant)} cannot bust themselves.")
        if len(self.entrants) >= state.players_left:
            raise Refused("That would leave nobody in; somebody must win the hand.")
        if None in self.stacks and any(stack is not None for stack in self.stacks):
            raise Refused("Give the starting stack of everyone who fell in the hand, or of nobody.")
        if any(stack is not None and stack <= 0 for stack in self.stacks):
            raise Refused("A player begins a hand with more than 0 chips.")


@dataclass(frozen=True, slots=True)
class Count(Command):
    """A count is an observation, and is accepted whether or not the chips add up."""

    entrant: int
    chips: int

    def run(self, draft: Draft) -> str:
        draft.need_unfinished()
        draft.playing(self.entrant)
        if self.chips < 0:
            raise Refused("A chip count cannot be negative.")
        draft.emit(Counted(self.entrant, self.chips))
        return f"{mention(self.entrant)} has {grouped(self.chips)} chips"
