"""One open tournament: running commands on it, and following steps written by others."""

import secrets
from collections.abc import Callable, Collection
from dataclasses import dataclass

from floorman.director.floor_commands import parse
from floorman.errors import FloormanError, LibraryError, Refused
from floorman.names import name_key
from floorman.storage import faults, journals
from floorman.storage.library import Connection, Library
from floorman.storage.records import Players
from floorman.tournament.clock import Clock
from floorman.tournament.events.players import Respelled
from floorman.tournament.journal import Journal, Step, spell
from floorman.tournament.rules.draft import Command, Draft, People
from floorman.tournament.rules.step import decide
from floorman.tournament.state import State
from floorman.views.summary import summarise

# An absence shorter than this is not worth asking the host about.
_BRIEF = 10_000


@dataclass(frozen=True, slots=True)
class Verdict:
    """What a command would be logged as, or why it would be refused."""

    text: str
    error: FloormanError | None = None


class _Imagined:
    """People for a rehearsal, who are stored nowhere."""

    def __init__(self, known: dict[int, str]) -> None:
        self._known = known
        self._by_key: dict[str, tuple[int, str]] = {}

    def enrol(self, name: str) -> tuple[int, str]:
        if not self._by_key:
            self._by_key = {name_key(it): (player, it) for player, it in self._known.items()}
        return self._by_key.setdefault(name_key(name), (-1 - len(self._by_key), name))

    def respell(self, player: int, name: str) -> None:
        """Nothing is stored."""

    def names(self, players: Collection[int], /) -> dict[int, str]:
        return {player: self._known.get(player, "") for player in players}


class Tournament:
    state: State

    def __init__(
        self,
        library: Library,
        id: int,
        now: Callable[[], int],
        committed: Callable[[State, State], None],
    ) -> None:
        self.id, self.now = id, now
        self.journal = Journal()
        self.random = secrets.SystemRandom()
        self._library, self._committed = library, committed
        if not self.catch_up():
            raise faults.damaged(library.path)

    def run(self, command: Command | str) -> str:
        """Carry out a command or a typed line. It is on disk before the label comes back."""
        with self._library.writing() as connection:
            if not journals.exists(connection, self.id):
                raise Refused("This tournament has been deleted.")
            self._follow(connection)
            step, state = self._decide(command, Players(connection))
            if not step.events and step.target is None:
                return spell(step.label, state)
            journals.append(connection, self.id, step, summarise(state))
        before, self.state = self.state, state
        self.journal.append(step)
        self._committed(before, state)
        return spell(step.label, state)

    def rehearse(self, command: Command | str) -> Verdict:
        """Run the same rules as `run`, and keep nothing."""
        try:
            step, state = self._decide(command, _Imagined(self.state.names))
        except FloormanError as error:
            return Verdict(str(error), error)
        return Verdict(spell(step.label, state))

    def catch_up(self) -> bool:
        """Take in any steps that another process has written, and say whether there were some."""
        with self._library.reading() as connection:
            return self._follow(connection)

    def beat(self) -> None:
        """Note that the clock was seen now. A beat that cannot be written is only a beat missed."""
        try:
            with self._library.impatient(), self._library.writing() as connection:
                journals.beat(connection, self.id, self.now())
        except LibraryError:
            return

    def last_seen(self) -> Clock | None:
        """The clock as it last stood in view, if it has run on unseen since."""
        with self._library.reading() as connection:
            seen = journals.last_seen(connection, self.id)
        # Steps count as sightings only where no window has seen this run of the clock, or else
        # a bust recorded with the question still open would answer it.
        if seen is None or seen < self.state.clock.at:
            seen = self.journal.steps[-1].at
        clock = self.state.reading(seen)
        return clock if clock.running and abs(self.now() - seen) > _BRIEF else None

    def _decide(self, command: Command | str, people: People) -> tuple[Step, State]:
        if isinstance(command, str):
            command = parse(command, self.state)
        draft = Draft(self.state.copy(), self.journal, self.now(), self.random, people)
        return decide(command, draft), draft.state

    def _follow(self, connection: Connection) -> bool:
        path = self._library.path
        news = journals.steps_after(connection, path, self.id, len(self.journal.steps))
        if not news:
            return False
        try:
            journal = self.journal.extended(news)
            state = self._after(news) or journal.fold()
            unknown = state.player_ids() - state.names.keys()
            names = Players(connection).names(unknown)
            state.names |= {player: names[player] for player in unknown}
        except (LookupError, AssertionError) as error:
            raise faults.damaged(path) from error
        self.journal, self.state = journal, state
        return True

    def _after(self, news: list[Step]) -> State | None:
        """The state with new steps laid on top, unless they call for folding from the first."""
        events = [event for step in news for event in step.events]
        rewritten = any(step.target for step in news) or Respelled in map(type, events)
        if rewritten or not self.journal.steps:
            return None
        state = self.state.copy()
        for event in events:
            event.apply(state)
        return state
