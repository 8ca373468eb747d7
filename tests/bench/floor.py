"""How the cost of a floor command grows with the field: `python tests/bench/floor.py`.

Every figure is compared with another from the same run, so the limits hold on any machine.
"""

import subprocess
import sys
import time
from contextlib import closing
from itertools import pairwise
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from floorman.director.director import Director

# With ten times the players, a command that is quadratic in them costs a hundred times as much.
MOST = 15
# The last of 5,000 additions against the first, with the field nineteen times as large.
MOST_AT_THE_DOOR = 4
COMMANDS = {
    "add": ["add Latecomer", "undo"],
    "bust": ["bust Guest 7 by Guest 8", "undo"],
    "rebuy": ["rebuy Guest 7", "undo"],
    "seat": ["seat", "undo"],
    "balance": ["balance"],
    "pause": ["pause", "resume"],
    "undo": ["undo", "redo"],
}


def door(library, seated):
    """Seconds for the first and last 500 of 5,000 single lines, and for them all."""
    floorman = [sys.executable, "-m", "floorman_ui", "--library", str(library)]
    subprocess.run([*floorman, "new", "standard"], check=True, stdout=subprocess.DEVNULL)
    lines = [f"add Guest {number}" for number in range(5000)]
    lines[1:1] = ["seat"] * seated
    script = library.with_suffix(".txt")
    script.write_text("\n".join(lines))
    with (
        script.open() as file,
        subprocess.Popen([*floorman, "do"], stdin=file, stdout=subprocess.PIPE) as process,
    ):
        heard = [time.perf_counter() for _ in process.stdout]
    assert len(heard) == len(lines)
    each = [later - earlier for earlier, later in pairwise(heard)]
    return median(each[:500]), median(each[-500:]), sum(each)


def one_command(library, players):
    """The median seconds for each command, including its commit."""
    with closing(Director(library)) as director:
        night = director.create(director.find_template("rebuy"))
        guests = ", ".join(f"Guest {number}" for number in range(players))
        for line in (f"add {guests}", "seat", "start", "count Guest 1 500"):
            night.run(line)
        costs = {}
        for name, (line, *reverse) in reversed(COMMANDS.items()):
            samples = []
            for _ in range(15):
                began = time.perf_counter()
                night.run(line)
                samples.append(time.perf_counter() - began)
                for other in reverse:
                    night.run(other)
            costs[name] = median(samples)
        return costs


def compare(name, small, large, most):
    print(f"{name:<22}{small * 1000:>8.2f} ms{large * 1000:>8.2f} ms{large / small:>7.1f}x")
    return large / small <= most


def main():
    with TemporaryDirectory() as scratch:
        folder, within = Path(scratch), []
        print("One of 5,000 `add` lines: among the first 500, and among the last 500")
        for name, seated in (("before seat", False), ("after seat", True)):
            first, last, total = door(folder / f"{name}.sqlite", seated)
            within.append(compare(f"{name} ({total:.0f} s)", first, last, MOST_AT_THE_DOOR))
        print("One command: with 100 players, and with 1,000")
        small, large = (one_command(folder / f"{size}.sqlite", size) for size in (100, 1000))
        within += [compare(name, small[name], large[name], MOST) for name in COMMANDS]
    return 0 if all(within) else 1


if __name__ == "__main__":
    sys.exit(main())
