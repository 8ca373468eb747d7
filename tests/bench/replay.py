"""Replaying the Pluribus hands, beside PokerKit: `python -m tests.bench.replay [FILE.phhs]`.

Both start from the file's text and end with every hand's stacks. Times are the process's own.
"""

import sys
from pathlib import Path

from pokerkit import HandHistory

import floorman
from tests.bench.odds import timed
from tests.support import real_hands

LEAST_SPEED_UP = 2


def main():
    path = Path(sys.argv[1]) if sys.argv[1:] else real_hands() / "pluribus.phhs"
    text = path.read_text(encoding="utf-8")
    ours, hands = timed(lambda: floorman.replay(text), 3)
    theirs, stacks = timed(lambda: [list(it)[-1].stacks for it in HandHistory.loads_all(text)], 3)
    assert [hand["stacks"] for hand in hands] == stacks
    print(f"{len(hands):,} hands: {ours:.2f} s; PokerKit {theirs:.2f} s; {theirs / ours:.1f}x")
    return 0 if theirs / ours >= LEAST_SPEED_UP else 1


if __name__ == "__main__":
    sys.exit(main())
