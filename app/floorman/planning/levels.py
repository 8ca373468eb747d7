"""A blind structure: a list of levels and breaks, each of which is a stage."""

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from floorman import limits
from floorman.errors import BadInput
from floorman.figures import grouped


@dataclass(frozen=True, slots=True)
class Level:
    seconds: int
    small_blind: int = 0
    big_blind: int = 0
    ante: int = 0
    is_break: bool = False

    @property
    def length(self) -> int:
        """In milliseconds, as the clock counts."""
        return self.seconds * 1000

    @property
    def blinds(self) -> str:
        return f"{grouped(self.small_blind)} / {grouped(self.big_blind)}"


def level_numbers(levels: Sequence[Level]) -> list[int]:
    """Each stage's level number. A break has none of its own, and takes the one before it."""
    numbers, number = [], 0
    for level in levels:
        number += not level.is_break
        numbers.append(number)
    return numbers


def check_levels(levels: Sequence[Level]) -> None:
    numbers = level_numbers(levels)
    if not levels or not numbers[-1]:
        raise BadInput("A structure needs at least one level with blinds.")
    if numbers[-1] > limits.LEVELS or len(levels) > 2 * limits.LEVELS:
        raise BadInput(f"A structure can have at most {limits.LEVELS} levels, and as many breaks.")
    if levels[0].is_break:
        raise BadInput("A structure cannot begin with a break; count down to the start instead.")
    for number, level in zip(numbers, levels, strict=True):
        name = f"The break after level {number}" if level.is_break else f"Level {number}"
        if not 0 < level.seconds <= limits.MINUTES * 60:
            raise BadInput(f"{name} must last more than 0 minutes and at most {limits.MINUTES}.")
        if level.is_break:
            continue
        if level.big_blind <= 0:
            raise BadInput(f"{name} needs a big blind above 0.")
        if min(level.small_blind, level.ante) < 0:
            raise BadInput(f"{name} cannot have a negative blind or ante.")
        if level.small_blind > level.big_blind:
            raise BadInput(f"{name} has a small blind above its big blind: {level.blinds}.")


def same_stage(old: Sequence[Level], new: Sequence[Level], stage: int) -> int:
    """Where a stage of `old` stands in `new`, after rows were edited, added or removed."""
    if [level.is_break for level in old] == [level.is_break for level in new]:
        return stage
    before, after = ([(it.small_blind, it.big_blind, it.ante) for it in ls] for ls in (old, new))
    matcher = SequenceMatcher(None, before, after, autojunk=False)
    for _, start, end, new_start, new_end in matcher.get_opcodes():
        if start <= stage < end:
            # A stage that was removed gives way to the one that followed it.
            return min(new_start + stage - start, new_end, len(new) - 1)
    return stage


def next_level(last: Level) -> Level:
    """A level to follow `last`: about half as much again, in round figures."""
    wanted = max(last.big_blind, 1) * 1.4
    scale = 10 ** max(len(str(int(wanted))) - 2, 0)
    steps = (2, 4, 6, 10, 12, 16, 20, 30, 40, 50, 60, 80, 100)
    big = next(step * scale for step in steps if step * scale >= wanted)
    big = 150 if big == 160 else big  # 75 / 150 can be made with 25s; 80 / 160 cannot.
    big = min(big, 2 * max(last.big_blind, 1), limits.CHIPS)  # Never more than double (rule C12).
    return Level(last.seconds, big // 2, big, big if last.ante == last.big_blind else last.ante)
