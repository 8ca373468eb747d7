"""What needs the host now, most pressing first, each with the commands that would answer it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import islice

from floorman.figures import grouped
from floorman.planning.levels import next_level
from floorman.tournament.clock import Clock
from floorman.tournament.room import Seat
from floorman.tournament.rules import tables
from floorman.tournament.rules.balancing import Balance, CancelCall, as_preferred, movable, propose
from floorman.tournament.rules.clock import Resume, position
from floorman.tournament.rules.draft import Command, Together
from floorman.tournament.rules.purchases import Buy, Settle, Terms, is_just_out, is_open, may_buy
from floorman.tournament.rules.seating import AddChair, DismissMoves, DrawSeats, OpenTable
from floorman.tournament.rules.setup import ChangeTemplate
from floorman.tournament.rules.unnamed import is_nameless
from floorman.tournament.state import State
from floorman.tournament.template import Kind
from floorman.views.clock import ClockView, clock_view
from floorman.views.money import gap_text
from floorman.views.players import count_difference
from floorman.wording import clock_text, listed, plural

_SOON = 15 * 60_000


class Errand(Enum):
    """An answer that is not a command, and that the window carries out."""

    LATER = auto()
    RESUME = auto()
    CATCH_UP = auto()
    ADD_ONS = auto()
    RESULTS = auto()
    PAYOUTS = auto()
    TONIGHT = auto()


@dataclass(frozen=True, slots=True)
class Answer:
    label: str
    does: Command | Errand


@dataclass(frozen=True, slots=True)
class Mover:
    seat: int
    entrant: int
    name: str


@dataclass(frozen=True, slots=True)
class Need:
    # Names the situation, so that one put off returns when the situation changes.
    key: str
    title: str
    text: str = ""
    answers: tuple[Answer, ...] = ()
    urgent: bool = False  # The first urgent need's first answer takes the one accepting key.
    movers: tuple[Mover, ...] = ()  # Who might have been the next big blind,
    vacancies: tuple[Seat, ...] = ()  # and where they might have sat down.
    once_put_off: "Need | None" = None  # What stays in its place.


LATER = Answer("Not now", Errand.LATER)


def interrupted(state: State, seen: Clock, now: int) -> Need:
    was, would_be = (position(state.template, it) for it in (seen, state.reading(now)))
    return Need(
        "interrupted",
        "The clock was out of sight",
        f"It was last seen at {was}. If play went on, it stands at {would_be}.",
        (Answer(f"Resume at {was.split()[0]}", Errand.RESUME), Answer("Catch up", Errand.CATCH_UP)),
        urgent=True,
    )


def needs(state: State, now: int, *, move_at_random: bool) -> list[Need]:
    if state.finish:
        return [*_finished(state, now), *_money(state)]
    clock = clock_view(state, now)
    return [
        *_clock(state, clock),
        *_comeback(state, now),
        *_seats(state, clock, as_preferred(state, now, at_random=move_at_random)),
        *_moves(state),
        *_periods(state, clock, now),
        *_money(state),
    ]


def _finished(state: State, now: int) -> Iterator[Need]:
    assert state.finish
    first = state.finish.standings[0]
    won = state.template.currency.text(first.prize + first.bounties)
    yield Need(
        "finished",
        f"{state.name(first.entrant)} wins {won}",
        "If the last bust was a mistake, undo it.",
        (Answer("See the results", Errand.RESULTS),),
        urgent=True,
    )
    yield from _comeback(state, now)


def _clock(state: State, clock: ClockView) -> Iterator[Need]:
    if clock.held:
        answer = Answer(f"Start level {clock.number + 1}", Resume())
        yield Need("held", "The break is over", "The clock waits for you.", (answer,), True)
    if clock.overtime:
        template, level = state.template, next_level(clock.level)
        longer = ChangeTemplate(replace(template, levels=(*template.levels, level)))
        yield Need(
            f"overtime {clock.stage}",
            "The last level has run out",
            f"Play goes on at {clock.blinds}.",
            (Answer(f"Add {level.blinds}", longer), LATER),
            urgent=True,
        )


def _comeback(state: State, now: int) -> Iterator[Need]:
    """Whoever is just out and could buy back in. After the finish, only the runner-up."""
    terms, money = Terms(anyway=state.finish is not None), state.template.currency.text
    for entrant in islice(reversed(state.exits), 1 if state.finish else 2):
        answers = [
            Answer(f"{verb}, {money(offer.price)}", Buy(kind, (entrant,), terms))
            for kind, verb in ((Kind.REBUY, "Rebuy"), (Kind.RE_ENTRY, "Re-enter"))
            if (offer := state.template.offer(kind)) and may_buy(state, entrant, kind, now)
        ]
        if answers and is_just_out(state, entrant, now):
            key, name = f"back {entrant} {state.exits[entrant].hand}", state.name(entrant)
            text = "That would reopen the tournament." if state.finish else ""
            yield Need(key, f"{name} can buy back in", text, (*answers, LATER))


def _seats(state: State, clock: ClockView, accept: Balance) -> Iterator[Need]:
    if not state.tables:
        if state.players_left > 1 and not is_nameless(state):
            answers = (Answer("Draw seats", DrawSeats()), LATER)
            text = f"{plural(state.players_left, 'player')} and no seats yet."
            yield Need(f"draw {clock.mode == 'ready'}", "Seats are not drawn", text, answers, True)
        return
    queue = [state.name(it) for it in tables.waiting(state)]
    if queue and tables.room_is_full(state):
        yield Need(
            f"full {queue[-1]}",
            "The room is full",
            f"{listed(queue)} {'has' if len(queue) == 1 else 'have'} no seat.",
            (
                Answer("Extra chair", AddChair()),
                Answer("Another table", OpenTable()),
                Answer("Waiting list", Errand.LATER),
            ),
            urgent=True,
            once_put_off=Need("waiting", "Waiting for a seat", f"{listed(queue)}."),
        )
    elif call := state.call:
        source, target = state.tables[call.source], state.tables[call.target]
        free = movable(state, source)
        yield Need(
            f"call {call.source} {call.target}",
            f"Who moved from {source.title}?",
            f"Its next big blind takes the seat at {target.title} soonest due the big blind.",
            (Answer("At random", Balance()), Answer("Call it off", CancelCall())),
            movers=tuple(
                Mover(seat, who, state.name(who))
                for seat, who in enumerate(source.seats, start=1)
                if who is not None and who in free
            ),
            vacancies=tuple(target.vacancies),
        )
    elif queue or not (state.expected and clock.waiting):
        # Until play starts, the empty seats are being kept for the people expected.
        yield from _proposal(state, queue, accept, clock.waiting)


def _proposal(state: State, queue: list[str], accept: Balance, early: bool) -> Iterator[Need]:
    proposal = propose(state)
    if proposal is None:
        return
    counts = [table.count for _, table in sorted(state.tables.items())]
    left = state.players_left
    source = state.tables.get(proposal.source)
    other: tuple[Answer, ...] = (LATER,)
    if source is None:
        title, text, verb = "A seat is free", f"{listed(queue)} can sit down.", "Seat them"
    elif proposal.kind == "close":
        title, text, verb = f"Table {source.number} is empty", "", "Close it"
    elif proposal.kind == "final":
        title, verb = "Everyone fits at one table" if early else "Final table", "Draw the table"
        text = f"All {left} draw new seats at {state.tables[proposal.target].title}."
    elif proposal.kind == "break":
        title, verb = (
            f"{left} players fit at {len(counts) - 1} tables",
            f"Break table {source.number}",
        )
        text = f"The {source.count} at {source.title} draw seats at the others."
    else:
        sizes = listed([str(count) for count in counts])
        title = f"Tables are {sizes}" if len(counts) < 6 else "Tables are uneven"
        target = state.tables[proposal.target].title
        if accept.announce:
            text, verb = f"The next big blind at {source.title} moves to {target}.", "Announce it"
            other = (Answer("At random", Balance()), LATER)
        else:
            text, verb = f"Somebody from {source.title} moves to {target}.", "Move at random"
        text += " More moves will follow." if max(counts) - min(counts) > 3 else ""
    yield Need(f"{proposal.kind} {counts}", title, text, (Answer(verb, accept), *other), True)


def _moves(state: State) -> Iterator[Need]:
    if state.notices:
        moves = [f"{state.name(who)} to {seat}" for who, seat in state.notices.items()]
        yield Need(
            "moves",
            f"{plural(len(moves), 'move')} on the display",
            f"{listed(moves, most=12)}.",
            (Answer("All seated", DismissMoves()),),
            urgent=not state.call,
        )


def _periods(state: State, clock: ClockView, now: int) -> Iterator[Need]:
    if clock.mode == "break" and is_open(state, Kind.ADD_ON, now):
        without = sum(not it.bought(Kind.ADD_ON) for it in state.playing())
        if without:
            yield Need(
                f"add-ons {clock.stage}",
                "Time for add-ons",
                f"{plural(without, 'player')} can still take one.",
                (Answer("Open the sheet", Errand.ADD_ONS), LATER),
                urgent=True,
            )
    if clock.mode in ("playing", "break") and clock.closings and clock.closings[0].left <= _SOON:
        first, *rest = clock.closings
        also = [it.title.rsplit(maxsplit=1)[0].lower() for it in rest if it.left == first.left]
        text = f"And with them, {listed(also)}." if also else ""
        when = (
            "as play resumes"
            if clock.held and first.left < 1000
            else f"in {clock_text(first.left)}"
        )
        yield Need("closing", f"{first.title} {when}", text)


def _money(state: State) -> Iterator[Need]:
    money = state.template.currency.text
    if debts := {at: it.account.owed for at, it in state.entrants.items() if it.account.owed}:
        who = listed([f"{state.name(at)} owes {money(owed)}" for at, owed in debts.items()], most=5)
        paid = (
            (Answer("All have paid", Together(tuple(map(Settle, debts)))),)
            if len(debts) > 2
            else ()
        )
        yield Need("owed", f"{money(sum(debts.values()))} is not in the box", f"{who}.", paid)
    if state.entrants and (gap := gap_text(state)):
        answers = () if state.finish else (Answer("Edit payouts", Errand.PAYOUTS), LATER)
        yield Need("gap", "Prizes and pool differ", gap, answers)
    if not state.finish and (difference := count_difference(state)):
        issued = state.totals.chips
        yield Need(
            f"count {difference}",
            f"The count is {grouped(abs(difference))} {'over' if difference > 0 else 'short'}",
            f"{grouped(issued)} chips were issued and {grouped(issued + difference)} counted.",
            (LATER,),
        )
