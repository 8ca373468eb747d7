"""Undo and redo, which pass over clock steps and leave the clock where it stands."""

from dataclasses import dataclass

from floorman.errors import Refused
from floorman.tournament.events.players import Respelled
from floorman.tournament.journal import Step, StepKind
from floorman.tournament.rules.clock import carried_clock
from floorman.tournament.rules.draft import Command, Draft
from floorman.tournament.rules.setup import moves_clock


def _toggle(draft: Draft, step: Step) -> None:
    before, after = draft.state, draft.journal.fold(toggling=step.number)
    for event in step.events:
        if isinstance(event, Respelled):
            redoing = step.number in draft.journal.undone
            draft.people.respell(event.player, event.new if redoing else event.old)
    after.names = draft.people.names(after.player_ids())
    draft.state, draft.target = after, step.number
    if after.finish:
        return
    # The step may hold a clock event of its own, which is no guide to where the clock is now.
    if before.finish or moves_clock(before.template, after.template):
        draft.emit(carried_clock(before, after.template, draft.now))


@dataclass(frozen=True, slots=True)
class Undo(Command):
    kind = StepKind.UNDO

    def run(self, draft: Draft) -> str:
        step = draft.journal.to_undo
        if step is None:
            raise Refused("There is nothing to undo.")
        _toggle(draft, step)
        return f"Undone: {step.label}"


@dataclass(frozen=True, slots=True)
class Redo(Command):
    kind = StepKind.REDO

    def run(self, draft: Draft) -> str:
        step = draft.journal.to_redo
        if step is None:
            raise Refused("There is nothing to redo.")
        _toggle(draft, step)
        return f"Redone: {step.label}"
