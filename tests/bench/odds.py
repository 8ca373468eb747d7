"""Exact odds and the look-up tables, beside their yardsticks: `python -m tests.bench.odds`.

Times are the process's own, and each is compared with another from the same run.
"""

import os
import subprocess
import sys
import time
from itertools import combinations
from random import Random

from phevaluator.evaluator import evaluate_cards

import floorman
from floorman.poker.cards import FULL_DECK, read_cards, text
from floorman.poker.games import GAMES

LEAST_SPEED_UP = 200
MOST_BESIDE_QT = 1.5  # The tables should build in about the time that Qt takes to start.
MOST_MEGABYTES = 50
MOST_FOR_A_TABLE = 0.5  # Any game's full table, as a part of the time of the heads-up loop.

QT = """
import time
began = time.process_time()
from PySide6.QtWidgets import QApplication, QWidget
application = QApplication([])
window = QWidget()
window.show()
application.processEvents()
print(time.process_time() - began)
"""
TABLES = """
import time
from floorman.poker import lookup, ranking
began = time.process_time()
lookup.table(ranking.HIGH)
print(time.process_time() - began)
"""
MEMORY = """
import tracemalloc
from floorman.poker import lookup, ranking
tracemalloc.start()
for order in vars(ranking).values():
    if isinstance(order, ranking.Ranking):
        lookup.table(order)
print(*(size / 1e6 for size in tracemalloc.get_traced_memory()))
"""


def timed(work, runs=1):
    """The least seconds that it took, and its result."""
    times = []
    for _ in range(runs):
        began = time.process_time()
        result = work()
        times.append(time.process_time() - began)
    return min(times), result


def fresh(script):
    """The figures that a new process prints."""
    # numpy's idle threads would be counted as work.
    quiet = os.environ | {"QT_QPA_PLATFORM": "offscreen", "OPENBLAS_NUM_THREADS": "1"}
    done = subprocess.run(
        [sys.executable, "-c", script], env=quiet, capture_output=True, text=True, check=True
    )
    return [float(it) for it in done.stdout.split()]


def every_board():
    a, b, c, d = read_cards("AhKhQsQd")
    halves = boards = 0
    for board in combinations(set(FULL_DECK) - {a, b, c, d}, 5):
        first, second = evaluate_cards(a, b, *board), evaluate_cards(c, d, *board)
        halves += (first < second) + (first <= second)
        boards += 1
    return round(halves / boards / 2, 6)


def full_table(game):
    deck = Random(1).sample(game.deck, len(game.deck))
    size = len(game.face_up) if game.board_size else 3
    hands = [text(deck[at * size :][:size]) for at in range(game.seats)]
    return timed(lambda: floorman.odds(hands, game=game.key), 2)[0]


def main():
    loop, wanted = timed(every_board)
    ours, found = timed(lambda: floorman.odds(["AhKh", "QsQd"]), 20)
    assert found["hands"][0]["equity"] == wanted
    print(f"AhKh against QsQd: {ours * 1000:.1f} ms; phevaluator {loop:.2f} s; {loop / ours:.0f}x")
    tables, qt = (min(fresh(script)[0] for _ in range(5)) for script in (TABLES, QT))
    print(f"Hold’em's tables: {tables * 1000:.0f} ms; a bare Qt window {qt * 1000:.0f} ms")
    kept, peak = fresh(MEMORY)
    print(f"Every game's tables: {kept:.1f} MB, and {peak:.1f} MB while they are built")
    times = {key: full_table(game) for key, game in GAMES.items()}
    for key, seconds in times.items():
        print(f"A full table of {key:<16}{seconds * 1000:>6.0f} ms")
    within = (
        loop / ours >= LEAST_SPEED_UP,
        tables / qt <= MOST_BESIDE_QT,
        peak < MOST_MEGABYTES,
        max(times.values()) / loop <= MOST_FOR_A_TABLE,
    )
    return 0 if all(within) else 1


if __name__ == "__main__":
    sys.exit(main())
