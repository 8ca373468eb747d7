"""Drawing, balancing, breaking and the final table (rules C1 to C4)."""

from random import Random

import pytest

from floorman.tournament.room import Call, Room, RoomTable
from floorman.tournament.rules import tables
from floorman.tournament.rules.balancing import Balance
from floorman.tournament.rules.seating import AddChair, DismissMoves, Lock, OpenTable
from tests.floor import Night


def room(*seats, order=None):
    owned = tuple(RoomTable("", count) for count in seats)
    return Room(owned, order or tuple(range(len(seats), 0, -1)))


def bust_from(night, table, count):
    night.do(*(f"bust {name}" for name in night.at(table)[:count]))


@pytest.fixture
def eight_and_six(director):
    night = Night(director, 16, "seat", "start")
    bust_from(night, 2, 2)
    return night


@pytest.mark.parametrize(
    ("players", "sizes"), [(9, [9]), (10, [5, 5]), (18, [9, 9]), (19, [6, 6, 7])]
)
def test_the_draw_uses_as_few_tables_as_fit_and_keeps_them_even(director, players, sizes):
    assert sorted(Night(director, players, "seat").sizes.values()) == sizes


def test_the_draw_can_put_anyone_in_any_seat(director):
    night, seats = Night(director, 4, top="seats_per_table = 3"), set()
    for _ in range(60):
        night.do("seat")
        seats.add(night.seat("Amara"))
    assert len(seats) == 6


def test_a_latecomer_sits_at_the_shortest_table_or_opens_another(director):
    night = Night(director, 17, "seat", "add Yan")
    assert night.sizes == {1: 9, 2: 9}
    night.do("add Zed")
    assert night.sizes == {1: 9, 2: 9, 3: 1}
    night.do("balance")
    assert sorted(night.sizes.values()) == [6, 6, 7]


def test_eight_and_six_become_seven_and_seven_by_one_move(eight_and_six):
    night = eight_and_six
    night.do("balance")
    assert (night.sizes, len(night.state.notices)) == ({1: 7, 2: 7}, 1)
    steps = len(night.tournament.journal.steps)
    assert night.do("balance") == "No moves are needed"
    assert len(night.tournament.journal.steps) == steps


def test_the_next_big_blind_is_called_and_named_afterwards_while_the_clock_runs(eight_and_six):
    night = eight_and_six
    assert night.do(Balance(announce=True)) == "The next big blind at table 1 moves to table 2"
    assert (night.state.call, night.status["clock"]["running"]) == (Call(1, 2), True)
    night.do(f"move {night.at(1)[0]} to {night.state.tables[2].vacancies[0]}")
    assert (night.state.call, night.sizes) == (None, {1: 7, 2: 7})


def test_a_bust_that_evens_the_tables_takes_the_call_down(eight_and_six):
    eight_and_six.do(Balance(announce=True))
    bust_from(eight_and_six, 1, 1)
    assert eight_and_six.state.call is None


def test_a_locked_player_is_never_the_one_moved(eight_and_six):
    night, host = eight_and_six, eight_and_six.at(1)[0]
    night.do(Lock(night.number(host)))
    for seed in range(40):
        night.tournament.random = Random(seed)
        assert host not in night.tournament.rehearse("balance").text


def test_the_highest_table_breaks_as_soon_as_the_field_fits_and_nobody_else_moves(director):
    night = Night(director, 19, "seat", "start")
    assert night.do("balance") == "No moves are needed"
    bust_from(night, 1, 1)
    stayers = {name: night.seat(name) for name in night.at(1) + night.at(2)}
    night.do("balance")
    assert night.sizes == {1: 9, 2: 9}
    assert {name: night.seat(name) for name in stayers} == stayers


def test_a_table_with_a_locked_seat_breaks_last_and_the_seat_survives_the_redraw(director):
    night = Night(director, 19, "seat", "start")
    host = night.at(3)[0]
    seat = night.seat(host)
    night.do(Lock(night.number(host)))
    while night.state.players_left > 9:
        bust_from(night, 1, 1)
        night.do("balance")
    assert (night.sizes, night.seat(host)) == ({3: 9}, seat)


def test_the_final_table_is_redrawn_and_all_nine_moves_stay_up_until_dismissed(director):
    night = Night(director, 10, "seat", "start", "bust Amara")
    assert night.do("balance") == "Final table drawn at table 1"
    assert (night.sizes, len(night.state.notices)) == ({1: 9}, 9)
    night.do(DismissMoves())
    assert not night.state.notices


def test_another_seat_at_the_same_table_is_a_correction_and_a_taken_one_offers_a_swap(director):
    night = Night(director, 3, "seat", "start")
    night.do(f"move Amara to {night.state.tables[1].vacancies[0]}")
    mine, theirs = night.seat("Amara"), night.seat("Carlos")
    assert "taken by Carlos; the two could swap" in night.refusal(f"move Amara to {theirs}")
    night.do("swap Amara with Carlos")
    assert (night.seat("Amara"), night.seat("Carlos"), night.state.notices) == (theirs, mine, {})


def test_a_room_opens_and_breaks_its_tables_in_the_hosts_order(director):
    night = Night(director, 11, "seat", "start", room=room(4, 8, 6, order=(1, 3, 2)))
    assert night.sizes.keys() == {2, 3}
    bust_from(night, 2, 3)
    night.do("balance")
    assert night.sizes == {2: 8}


@pytest.mark.parametrize(("relief", "sizes"), [(AddChair(), {1: 5}), (OpenTable(), {1: 4, 2: 1})])
def test_a_full_room_keeps_a_waiting_list_until_there_is_a_chair(director, relief, sizes):
    night = Night(director, 4, "seat", room=room(4))
    assert night.do("add Zed") == "Zed buys in, $20; waiting for a seat"
    night.do(relief)
    assert night.sizes == sizes


def test_a_re_entry_goes_behind_those_already_waiting(director):
    sections = "[re_entry]\nprice = 20\nchips = 10000"
    night = Night(director, 4, "seat", "start", "add Zed", room=room(4), sections=sections)
    night.do("bust Amara", "reenter Amara")
    assert tables.waiting(night.state) == [night.number("Amara")]
