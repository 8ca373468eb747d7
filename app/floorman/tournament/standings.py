"""Places and prizes, derived from the order of busts (rules C6, C7 and C11)."""

from itertools import groupby

from floorman.money import share
from floorman.planning import payouts
from floorman.tournament.state import Standing, State


def prizes(state: State) -> tuple[int, ...]:
    if state.finish:
        return state.finish.prizes
    template = state.template
    return payouts.prizes(
        template.payouts,
        state.totals.pool,
        entries=state.totals.entries,
        people=len(state.entrants),
        buy_in=template.buy_in.price,
        unit=template.currency.unit,
    )


def prize_gap(state: State) -> int:
    """What the pool holds beyond the prizes that can be won; negative where it falls short."""
    return state.totals.pool - sum(prizes(state)[: len(state.entrants)])


def standings(state: State) -> dict[int, Standing]:
    """Everyone who is out, best first, as things would stand if nobody else entered."""
    if state.finish:
        return {standing.entrant: standing for standing in state.finish.standings}
    paid, place = prizes(state), state.players_left + 1
    found: dict[int, Standing] = {}

    def lateness(entrant: int) -> tuple[int, int]:
        return -state.exits[entrant].hand, -state.exits[entrant].stack

    for _, group in groupby(sorted(state.exits, key=lateness), key=lateness):
        tied = list(group)
        parts = share(sum(paid[place - 1 : place - 1 + len(tied)]), len(tied))
        for entrant, prize in zip(tied, parts, strict=True):
            found[entrant] = Standing(entrant, place, prize, state.entrants[entrant].bounties)
        place += len(tied)
    return found


def final_standings(state: State) -> tuple[Standing, ...]:
    """With one player left, who also takes their own bounty and any that went unclaimed."""
    (champion,) = state.playing()
    bounties = champion.bounties + champion.head + state.unclaimed
    first = Standing(champion.number, 1, sum(prizes(state)[:1]), bounties)
    return (first, *standings(state).values())
