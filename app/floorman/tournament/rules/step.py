"""Deciding one command: the one check behind both "may I?" and "do it"."""

from floorman.tournament.journal import Step, StepKind
from floorman.tournament.rules.balancing import drop_stale_call
from floorman.tournament.rules.draft import Command, Draft


def decide(command: Command, draft: Draft) -> Step:
    label = command.run(draft)
    if command.kind is StepKind.ACTION and draft.events:
        drop_stale_call(draft)
    if draft.overruled:
        label += f" (overruled: {'; '.join(draft.overruled[:3])})"
    number = len(draft.journal.steps) + 1
    return Step(number, draft.now, command.kind, label, tuple(draft.events), draft.target)
