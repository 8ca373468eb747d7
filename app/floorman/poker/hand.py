"""The working state of one hand. Events change it; nothing else does."""

from dataclasses import dataclass

from floorman.poker.cards import UNKNOWN, Card, Cards
from floorman.poker.games import Game
from floorman.poker.setup import Setup

NOT_ACTED = -1


@dataclass(frozen=True, slots=True)
class Share:
    player: int
    amount: int


@dataclass(frozen=True, slots=True)
class Award:
    """One pot, given out. Without a low, `high` has all of it."""

    contenders: tuple[int, ...]
    high: tuple[Share, ...]
    low: tuple[Share, ...] = ()
    declared: bool = False


class Hand:
    def __init__(self, setup: Setup, game: Game, deck: Cards | None) -> None:
        players = len(setup.stacks)
        self.setup, self.game = setup, game

        self.stacks = list(setup.stacks)
        self.wagers = [0] * players  # On this street.
        self.put_in = [0] * players  # On earlier streets, antes that layer included.
        self.dead = 0
        self.live = list(range(players))  # Not folded.

        self.own_deck = deck is not None  # Else the cards are real, or come from a history.
        self.stub: Cards = deck or (UNKNOWN,) * len(game.deck)
        self.burns: Cards = ()
        self.cards: list[Cards] = [()] * players
        self.discards: list[Cards] = [()] * players
        self.board: Cards = ()

        self.street = -1
        self.to_discard: list[int] = []
        self.owed = [0] * players  # Cards still to be dealt to each on this street,
        self.board_owed = 0  # and to the board.
        self.opener: int | None = None  # Set once this street's betting has begun,
        self.gathered = True  # and this once it has ended.

        self.bet = 0  # The wager to match.
        self.level = 0  # The wager that the next raise is measured from.
        self.step = 0  # The least that a full raise adds to it.
        self.full_bets = 0
        self.faced = [NOT_ACTED] * players  # The level when each last acted.
        self.last_actor = -1
        self.aggressor: int | None = None
        self.must_bring_in = False

        self.shown: list[int] = []
        self.mucked: list[int] = []
        self.awards: list[Award] = []
        self.over = False

    def upcards(self, player: int) -> list[Card]:
        return [card for card, up in zip(self.cards[player], self.game.face_up, strict=False) if up]

    def is_tabled(self, player: int) -> bool:
        """Shown with every card known, so that it speaks for itself."""
        return player in self.shown and UNKNOWN not in self.cards[player]

    @property
    def pot(self) -> int:
        """Every chip committed, this street's wagers included."""
        return self.dead + sum(self.put_in) + sum(self.wagers)

    @property
    def betting_closed(self) -> bool:
        """Whether fewer than two players could still bet."""
        stacks = self.stacks
        return len([player for player in self.live if stacks[player]]) < 2
