"""What must hold after any commands in any order. FLOORMAN_SEEDS runs more nights."""

import os
from contextlib import closing
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from floorman.director.director import Director
from floorman.errors import FloormanError
from floorman.tournament import standings
from floorman.tournament.clock import Clock, level_at, time_left
from floorman.tournament.journal import StepKind
from floorman.tournament.rules import tables
from floorman.tournament.rules.balancing import Balance, movable, propose
from floorman.tournament.rules.clock import ClockCommand, Jump
from floorman.tournament.rules.draft import Command
from floorman.tournament.rules.undo import Undo
from floorman.views.board import board
from floorman.views.log import log_lines, redo_label, undo_label
from floorman.views.money import money_view
from floorman.views.status import status
from floorman.views.summary import summarise
from tests.properties.chance import some_command, some_room, some_template

SEEDS = int(os.environ.get("FLOORMAN_SEEDS", "16"))
COMMANDS = 160


def check_seats(state):
    at_tables = [
        (who, (table.number, seat))
        for table in state.tables.values()
        for seat, who in enumerate(table.seats, start=1)
        if who is not None
    ]
    seated = [(number, it.seat) for number, it in state.entrants.items() if it.seat]
    assert sorted(at_tables) == sorted(seated)
    assert not state.exits.keys() & dict(seated)
    assert all(state.entrants[who].seat == seat for who, seat in state.notices.items())


def check_balanced(state):
    assert propose(state) is None
    assert not tables.waiting(state) or tables.room_is_full(state)
    for full in state.tables.values():
        for short in state.tables.values():
            if len(full.seats) == len(short.seats) and movable(state, full):
                assert full.count - short.count <= 1
    sizes = {len(table.seats) for table in state.tables.values()}
    if len(sizes) == 1 and not tables.waiting(state):
        assert len(state.tables) == max(-(-state.players_left // sizes.pop()), 1)


def check_money(state):
    people, totals, prizes = state.entrants.values(), state.totals, standings.prizes(state)
    charged = sum(it.account.charged for it in people)
    assert charged == totals.pool + totals.fees + totals.bounties == money_view(state).total
    assert totals.bounties == state.unclaimed + sum(it.head + it.bounties for it in people)
    assert totals.chips == sum(bought.chips for it in people for bought in it.purchases)
    assert all(0 <= it.account.paid <= it.account.charged and it.head >= 0 for it in people)
    if not state.template.payouts.amounts:
        assert sum(prizes) == totals.pool
        assert all(better >= worse for better, worse in pairwise(prizes))
    placed = standings.standings(state).values()
    if state.finish:
        assert len(placed) == len(people)
        assert sum(it.prize for it in placed) + standings.prize_gap(state) == totals.pool
        assert sum(it.bounties for it in placed) == totals.bounties
    above = 0 if state.finish else state.players_left
    for standing in placed:
        assert standing.place == above + 1 + sum(it.place < standing.place for it in placed)


def check_people(state):
    named = {it.player: number for number, it in state.entrants.items() if it.player is not None}
    assert state.by_player == named
    assert not named.keys() & state.expected
    assert len({name.lower() for name in state.roster().values()}) == len(state.entrants)
    assert bool(state.finish) == (state.players_left == 1 and bool(state.exits))


def check_views(night, now):
    state, journal = night.state, night.journal
    assert status(night.id, state, now)["clock"]["seconds_left"] >= 0
    assert board(state).left == state.players_left
    assert summarise(state).phase(now) == state.phase(now)
    texts = [undo_label(state, journal, now), redo_label(state, journal)]
    texts += [it.text for it in log_lines(state, journal, now, 9)]
    # Amounts hold a no-break space, which Python does not count as printable.
    assert all(it.replace("\u00a0", " ").isprintable() for it in texts)


def stored(state):
    """A live state remembers the names of people who are no longer any part of it."""
    return replace(state, names={player: state.names[player] for player in state.player_ids()})


def undoable(state):
    """Less what undo leaves alone: the clock, the display's notes and the numbers used up."""
    kept = replace(state, departed={}, last_entrant=0, message="", notices={})
    return stored(replace(kept, clock=Clock(), ways_back=()))


def check_clock_unmoved(before, after, now):
    if after.finish:
        return
    old, new = before.reading(now), after.reading(now)
    assert (new.began, new.played) == (old.began, old.played)
    if before.template.levels == after.template.levels and time_left(before.template, old):
        assert (new.stage, new.elapsed) == (old.stage, old.elapsed)
        assert before.finish or new.running == old.running
    assert level_at(after.template, new.stage)


def play(night, command, seed):
    """Run a command just as it was rehearsed, and say whether it was allowed."""
    before, steps = night.state.copy(), len(night.journal.steps)
    night.random = Random(seed)
    verdict = night.rehearse(command)
    assert night.state == before
    night.random = Random(seed)
    try:
        text, error = night.run(command), None
    except FloormanError as refusal:
        text, error = str(refusal), refusal
        assert (night.state, len(night.journal.steps)) == (before, steps)
    assert type(verdict.error) is type(error)
    # A rehearsal cannot know how the library spells somebody who is not here tonight.
    assert verdict.text.lower().replace("é", "e") == text.lower().replace("é", "e")
    return error is None


@pytest.mark.parametrize("seed", range(SEEDS))
def test_a_random_night_keeps_every_seat_and_every_cent(seed, director, library, time):
    random = Random(seed)
    night = director.create(some_template(random), some_room(random) if seed % 3 == 0 else None)
    earlier, later = [], []
    with closing(Director(library, time.now)) as other:
        follower = other.open()
        for turn in range(COMMANDS):
            time.run(random.choice([0, 0, 0.3, 7, 7, 200]))
            before, steps, now = night.state, len(night.journal.steps), time.now()
            command = some_command(random, before, now, late=turn > 0.7 * COMMANDS)
            if not play(night, command, random.random()):
                continue
            state = night.state
            kind = night.journal.steps[-1].kind if len(night.journal.steps) > steps else None
            if kind is StepKind.ACTION:
                earlier.append(undoable(before))
                later.clear()
            elif kind in (StepKind.UNDO, StepKind.REDO):
                source, target = (earlier, later) if kind is StepKind.UNDO else (later, earlier)
                assert undoable(state) == source.pop()
                target.append(undoable(before))
            else:
                assert undoable(state) == undoable(before)
            if kind is not StepKind.CLOCK:
                check_clock_unmoved(before, state, now)
            if command in ("balance", Balance()) and not state.finish:
                check_balanced(state)
            for check in (check_seats, check_money, check_people):
                check(state)
            check_views(night, now)
            if random.random() < 0.2:
                follower.catch_up()
                assert stored(follower.state) == stored(state)
        assert stored(other.open().state) == stored(night.state)
        assert other.summaries()[night.id] == summarise(night.state)
    while earlier:
        night.run(Undo())
        assert undoable(night.state) == earlier.pop()


def test_the_random_nights_try_every_command(director, time):
    def family(parent):
        return {it for child in parent.__subclasses__() for it in (child, *family(child))}

    random, state = Random(0), director.create(some_template(Random(0))).state
    tried = {type(some_command(random, state, time.now())).__name__ for _ in range(3000)}
    rules = {it for it in family(Command) if it.__module__.startswith("floorman.")}
    assert {it.__name__ for it in rules - {ClockCommand, Jump}} <= tried
