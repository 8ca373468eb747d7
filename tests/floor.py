"""Two ways to run a night without a window: typed lines, and the command line in this process."""

import io
import json
import sys
from dataclasses import dataclass
from random import Random

import pytest

from floorman.errors import FloormanError
from floorman.views.status import status
from floorman_ui.launch import main
from tests.support import NAMES, template


class Night:
    """A tournament, typed at and read back as `status --json` gives it."""

    def __init__(self, director, players=0, *lines, room=None, **parts):
        self.tournament = director.create(template(**parts), room)
        self.tournament.random = Random(1)
        if players:
            self.do(f"add {', '.join(NAMES[:players])}")
        self.do(*lines)

    @property
    def state(self):
        return self.tournament.state

    @property
    def status(self):
        return status(self.tournament.id, self.state, self.tournament.now())

    @property
    def clock(self):
        """The level, or "break", and the seconds left in it."""
        clock = self.status["clock"]
        return "break" if clock["on_break"] else clock["level"], clock["seconds_left"]

    @property
    def sizes(self):
        return {number: table.count for number, table in self.state.tables.items()}

    def do(self, *commands):
        """The label of the last."""
        labels = [self.tournament.run(command) for command in commands]
        return labels[-1] if labels else None

    def refusal(self, command):
        before, steps = self.state.copy(), len(self.tournament.journal.steps)
        with pytest.raises(FloormanError) as caught:
            self.tournament.run(command)
        assert (self.state, len(self.tournament.journal.steps)) == (before, steps)
        return str(caught.value)

    def column(self, key):
        return {player["name"]: player[key] for player in self.status["players"]}

    def number(self, name):
        return next(number for number, known in self.state.roster().items() if known == name)

    def seat(self, name):
        return self.state.entrants[self.number(name)].seat

    def at(self, table):
        return [self.state.name(who) for who in self.state.tables[table].players]


@dataclass(frozen=True)
class Answer:
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert (self.code, self.err) == (0, "")
        return json.loads(self.out)


def floorman(*arguments, stdin=b""):
    """Run the script's entry point. Anything that would have been a traceback is raised."""
    data = stdin.encode() if isinstance(stdin, str) else stdin
    out, err = io.StringIO(), io.StringIO()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(data))))
        patch.setattr(sys, "stdout", out)
        patch.setattr(sys, "stderr", err)
        try:
            code = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            code = stop.code
    return Answer(code, out.getvalue(), err.getvalue())


def refused(library, *arguments, stdin=b""):
    """The cause given for a command that must exit with 1 and leave the library's bytes alone."""
    before = library.read_bytes()
    answer = floorman(*arguments, stdin=stdin)
    assert (answer.code, answer.out) == (1, "")
    assert library.read_bytes() == before
    assert answer.err.startswith("floorman: ")
    assert answer.err.count("\n") == 1
    return answer.err
