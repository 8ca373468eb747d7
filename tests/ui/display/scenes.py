"""Evenings that put the display in each of its states, at their mildest and their worst."""

from floorman.tournament.room import Room, RoomTable
from floorman.tournament.rules.balancing import Balance
from floorman.tournament.rules.busts import Bust
from floorman.tournament.rules.clock import CountDown
from floorman.tournament.rules.door import Register
from floorman.tournament.rules.seating import Move
from floorman.tournament.rules.setup import ShowMessage, UseRoom
from floorman_ui.display.marks import Words
from tests.support import LEVELS, NAMES, REBUYS, template

LONG = "Wolfgang Maximilian Bartholomew Featherstonehaugh-Cholmondeley of Upper Warwickshire, no."
ROOMS = ("Kitchen", "Dining room", "Conservatory annexe")
HUGE_LEVELS = "[[levels]]\nminutes = 90\nblinds = [1500000, 3000000]\nante = 3000000\n"


def run(desk, *commands):
    for command in commands:
        outcome = desk.run(command)
        assert not outcome.refused, outcome.text


def written(view):
    return [mark.text for mark in view.marks if isinstance(mark, Words)]


def evening(desk, players=22, *commands, **parts):
    desk.open(desk.director.create(template(**parts)))
    if players:
        names = [*NAMES, *(f"Guest {number}" for number in range(players))][:players]
        run(desk, Register(tuple(names)))
    run(desk, *commands)


def under_way(desk, *commands):
    """Fourteen of twenty-two are left at two tables, in level 3."""
    evening(
        desk,
        22,
        top="big_blind_ante = true\nhold_after_break = true",
        buy_in="price = 25\nbounty = 5\nchips = 10000",
        levels=LEVELS.replace("blinds = [75, 150]", "blinds = [75, 150]\nante = 150"),
    )
    run(desk, "start", "level 3", "time 12:47", "rebuy Dee", "rebuy Kit")
    run(desk, *(f"bust {name} by Amara" for name in NAMES[14:22]), "seat", *commands)


def extreme(desk, players, *commands, paid=15):
    """The longest names, the largest figures and every closing period at once."""
    amounts = ", ".join(str(1_250_000 - place) for place in range(paid))
    offers = REBUYS.replace("until = 4", "until = 2", 1).replace("until = 4", "until = 3")
    evening(
        desk,
        0,
        top="late_registration_until = 1\nbig_blind_ante = true\nseats_per_table = 10",
        buy_in="price = 250000\nbounty = 50000\nchips = 250000000",
        sections=f"{offers}[re_entry]\nprice = 20\nchips = 1\nuntil = 4\n"
        f"[payouts]\namounts = [{amounts}]",
        levels=HUGE_LEVELS * 5 + "[[levels]]\nminutes = 10\nbreak = true\n" + HUGE_LEVELS,
    )
    count = players // 12 + 2
    room = Room((RoomTable(LONG, 12),) * count, tuple(range(count, 0, -1)))
    run(desk, UseRoom(room), Register(tuple(f"{at} {LONG}" for at in range(players))), "start")
    run(desk, "seat", ShowMessage((LONG * 3)[:200]), *commands)


def move_some(desk, count):
    """Each takes an empty seat at another table, which puts their name on the display."""
    for _ in range(count):
        state = desk.state
        entrant, seat = next(
            (it.number, seat)
            for it in state.playing()
            for table in state.tables.values()
            for seat in table.vacancies
            if it.number not in state.notices and seat.table != it.seat.table
        )
        run(desk, Move(entrant, seat))


def house(desk, players, *names):
    """Named tables of eight, with whoever does not fit waiting."""
    room = Room(tuple(RoomTable(it, 8) for it in names), tuple(range(len(names), 0, -1)))
    evening(desk, 0, UseRoom(room), Register(tuple(NAMES[:16])), "seat", "start")
    run(desk, Register(tuple(NAMES[16:players])))


def call(desk):
    fallen = min(desk.state.tables.values(), key=lambda it: (it.count, -it.number)).players[:3]
    run(desk, Bust(tuple(fallen)), Balance(announce=True))


def finish(desk):
    while len(playing := desk.state.playing()) > 1:
        run(desk, Bust((playing[-1].number,), (playing[-2].number,)))


def in_the_money(desk):
    amounts = ", ".join(str(3000 // place) for place in range(2, 17))
    evening(desk, 27, "start", sections=f"[payouts]\namounts = [{amounts}]")
    run(desk, *(f"bust {name}" for name in NAMES[8:]))


def hold(desk, time):
    under_way(desk, "level 4", "level next", "time 0:05")
    time.run(6)
    desk.tick()


def overtime(desk, time):
    under_way(desk, "level 10", "time 0:05")
    time.run(30)
    desk.tick()


# Each sets an evening up; the number is how many pages to turn by hand.
SCENES = {
    "plain": (lambda desk, time: evening(desk, 0, "start", "time 12:47"), 0),
    "ready": (lambda desk, time: evening(desk), 0),
    "countdown": (lambda desk, time: evening(desk, 22, CountDown(300_000)), 0),
    "playing": (lambda desk, time: under_way(desk), 0),
    "last-minute": (lambda desk, time: under_way(desk, "time 0:42"), 0),
    "paused": (lambda desk, time: under_way(desk, "pause"), 0),
    "break": (lambda desk, time: under_way(desk, "level 4", "level next", "time 7:30"), 0),
    "held": (hold, 0),
    "overtime": (overtime, 0),
    "message": (lambda desk, time: under_way(desk, ShowMessage("Pizza is in the kitchen")), 0),
    "one-move": (lambda desk, time: (under_way(desk), move_some(desk, 1)), 0),
    "call": (lambda desk, time: (under_way(desk, ShowMessage("Pizza is here")), call(desk)), 0),
    "nine-moves": (lambda desk, time: (under_way(desk), move_some(desk, 9)), 0),
    "many-moves": (lambda desk, time: evening(desk, 36, "seat", "start", "seat"), 0),
    "named-moves": (lambda desk, time: (house(desk, 18, *ROOMS), move_some(desk, 7)), 0),
    "waiting": (lambda desk, time: (house(desk, 24, *ROOMS[:2]), run(desk, ShowMessage(LONG))), 0),
    "seating": (lambda desk, time: evening(desk, 22, "seat"), 1),
    "two-tables": (lambda desk, time: under_way(desk, "pause"), 1),
    "prizes": (lambda desk, time: under_way(desk, "time 0:42"), -1),
    "many-prizes": (lambda desk, time: in_the_money(desk), 1),
    "winners": (lambda desk, time: (under_way(desk), finish(desk)), 0),
    "extreme": (lambda desk, time: (extreme(desk, 46), move_some(desk, 1)), 0),
    "extreme-call": (lambda desk, time: (extreme(desk, 46), call(desk), move_some(desk, 9)), 0),
    "extreme-moves": (lambda desk, time: extreme(desk, 80, "seat"), 0),
    "extreme-seating": (lambda desk, time: extreme(desk, 46, "pause"), 1),
    "extreme-prizes": (lambda desk, time: (extreme(desk, 500, paid=500), call(desk)), -1),
    "extreme-winners": (lambda desk, time: (extreme(desk, 16), finish(desk)), 0),
}
