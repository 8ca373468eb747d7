"""A template as its editor shows it: when its levels start, and what looks odd."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from typing import Literal

from babel.core import get_global
from babel.numbers import get_currency_name

from floorman.figures import grouped, time_text
from floorman.money import Currency
from floorman.planning.levels import Level, level_numbers
from floorman.tournament import clock as clocks
from floorman.tournament.rules.clock import carried_clock, position, stage_name
from floorman.tournament.state import State
from floorman.tournament.template import Offer, Template
from floorman.wording import clock_text, plural, span_text

_USUAL_DEPTH = range(50, 201)  # Rule C12.


@dataclass(frozen=True, slots=True)
class StageRow:
    level: Level
    number: int
    offset: int  # Clock time from the start of level 1.
    when: Literal["past", "now", "later"]
    starts_at: int | None  # The instant, where the clock is under way and has yet to get there.

    @property
    def starts(self) -> str:
        if self.starts_at is not None:
            return time_text(self.starts_at)
        return {"past": "Played", "now": "Now"}.get(self.when) or hours_text(self.offset)


@dataclass(frozen=True, slots=True)
class Schedule:
    rows: tuple[StageRow, ...]
    live: bool  # Starts are times of day, which suppose that the clock runs from now on.
    playing: int | None  # The stage on the clock.
    reached: int | None  # How far along the rows' offsets the clock is.

    @property
    def length(self) -> int:
        return self.rows[-1].offset + self.rows[-1].level.length


def hours_text(milliseconds: int) -> str:
    hours, minutes = divmod(milliseconds // 60_000, 60)
    return f"{hours}:{minutes:02}"


def minutes_text(seconds: int) -> str:
    """'20', or '0:07:30', which no spreadsheet takes for seven and a half hours."""
    minutes, odd = divmod(seconds, 60)
    return f"{hours_text(seconds * 1000)}:{odd:02}" if odd else str(minutes)


def schedule(state: State, now: int) -> Schedule:
    levels, clock = state.template.levels, state.reading(now)
    offsets = [0, *accumulate(level.length for level in levels)]
    begun = clock.began is not None and not state.finish
    live = begun or clock.stage == clocks.COUNTDOWN
    # By a shift of the clock, a level can have more time left than its length.
    here = offsets[min(clock.stage + 1, len(levels))] - clocks.time_left(state.template, clock)
    rows = []
    for stage, (level, number) in enumerate(zip(levels, level_numbers(levels), strict=True)):
        if begun and stage <= clock.stage:
            when: Literal["past", "now"] = "now" if stage == clock.stage else "past"
            rows.append(StageRow(level, number, offsets[stage], when, None))
        else:
            starts_at = now + offsets[stage] - here if live else None
            rows.append(StageRow(level, number, offsets[stage], "later", starts_at))
    if not begun:
        return Schedule(tuple(rows), live, None, None)
    if clock.stage >= len(levels):
        return Schedule(tuple(rows), live, None, offsets[-1])
    return Schedule(tuple(rows), live, clock.stage, max(here, offsets[clock.stage]))


def outline(levels: Sequence[Level]) -> str:
    """'14 levels and 3 breaks, 5 h 10 min'."""
    breaks = sum(level.is_break for level in levels)
    also = f" and {plural(breaks, 'break')}" if breaks else ""
    length = span_text(sum(level.length for level in levels))
    return f"{plural(len(levels) - breaks, 'level')}{also}, {length}"


def depth_text(template: Template) -> str:
    depth = template.buy_in.chips // template.levels[0].big_blind
    return f"{grouped(depth)} big blind{'' if depth == 1 else 's'}"


def structure_notes(template: Template) -> list[tuple[int, str]]:
    """Where the levels depart from common practice (rule C12), each with its stage."""
    played = [(stage, it) for stage, it in enumerate(template.levels) if not it.is_break]
    notes = []
    if template.buy_in.chips // played[0][1].big_blind not in _USUAL_DEPTH:
        notes.append((0, f"Players start with {depth_text(template)}; 50 to 200 is usual."))
    heavy = next((stage for stage, it in played if it.ante >= it.big_blind), None)
    if heavy is not None and not template.big_blind_ante:
        advice = "Tick “Big-blind ante” if only the big blind should."
        notes.append((heavy, f"Every player antes a big blind or more. {advice}"))
    for number, (stage, level) in enumerate(played[1:], start=2):
        before, big = played[number - 2][1].big_blind, level.big_blind
        if not before <= big <= 2 * before:
            verb = "lowers" if big < before else "more than doubles"
            step = f"from {grouped(before)} to {grouped(big)}"
            notes.append((stage, f"Level {number} {verb} the big blind, {step}."))
    return notes


def cut_short(state: State, template: Template, now: int) -> str:
    """Says so where `template` would end the stage on the clock at once, which undo cannot mend."""
    before, after = state.reading(now), carried_clock(state, template, now).clock
    if clocks.time_left(template, after) or not clocks.time_left(state.template, before):
        return ""
    name = stage_name(state.template, before.stage).capitalize()
    return f"{name} has already run for {clock_text(before.elapsed)}."


def clock_after(state: State, template: Template, now: int) -> str:
    """Where a clock that is under way would stand on the levels of `template`."""
    if state.phase(now) != "running":
        return ""
    clock = clocks.read(template, carried_clock(state, template, now).clock, now)
    return f"The clock will be at {position(template, clock)}."


@cache
def currencies(chosen: Currency) -> dict[str, str]:
    """A title for each currency in use somewhere, and for the chosen one, by its code."""
    histories = get_global("territory_currencies").values()
    codes = {code for it in histories for code, _, end, tender in it if tender and not end}
    return {
        it: f"{it} · {get_currency_name(it, locale='en')}" for it in sorted({chosen.code, *codes})
    }


def to_pool(offer: Offer) -> int:
    return offer.price - offer.fee - offer.bounty
