"""One random hand played on our engine and on PokerKit's, move for move and card for card.

Everything is compared first. Only a disagreement is looked up among the departures, each of which
names the rule that Floorman follows there; a disagreement that fits none fails.
"""

from collections import Counter
from dataclasses import replace
from functools import cache, lru_cache
from random import Random

import pokerkit as pk

from floorman.poker import events
from floorman.poker.cards import text
from floorman.poker.dealer import Dealer, Phase
from floorman.poker.games import GAMES
from floorman.poker.lookup import table
from tests.poker.random_hands import (
    LIMITS,
    make,
    random_move,
    random_rules,
    random_setup,
    random_size,
    random_temper,
)

# PokerKit has no discard without a draw, so it cannot play the Pineapples.
HAND_TYPES = {
    "holdem": (pk.StandardHighHand,),
    "omaha": (pk.OmahaHoldemHand,),
    "omaha-hi-lo": (pk.OmahaHoldemHand, pk.OmahaEightOrBetterLowHand),
    "short-deck": (pk.ShortDeckHoldemHand,),
    "stud": (pk.StandardHighHand,),
    "stud-hi-lo": (pk.StandardHighHand, pk.EightOrBetterLowHand),
    "razz": (pk.RegularLowHand,),
    "five-card-draw": (pk.StandardHighHand,),
}
_DECKS = {"short-deck": pk.Deck.SHORT_DECK_HOLDEM, "razz": pk.Deck.REGULAR}
_AUTOMATIC = (
    pk.Automation.ANTE_POSTING,
    pk.Automation.BET_COLLECTION,
    pk.Automation.BLIND_OR_STRADDLE_POSTING,
    pk.Automation.HAND_KILLING,
    pk.Automation.CHIPS_PUSHING,
    pk.Automation.CHIPS_PULLING,
)


class Parted(Exception):
    """The engines have gone different ways for a known reason, and the hand can go no further."""


@cache
def _remembering(hand_type):
    """PokerKit ranks each hand again for every player and pot. This asks it once."""
    entries = {}

    class Ranked(hand_type):
        entry = None

        def __init__(self, cards):
            key = "".join(sorted([it.rank for it in cards])), len({it.suit for it in cards}) == 1
            if key not in entries:
                entries[key] = hand_type.lookup.get_entry_or_none(cards)
            self.entry = entries[key]
            if self.entry is None:
                raise ValueError("not a hand")

        def __eq__(self, other):
            return other is not None and self.entry == other.entry

    @lru_cache(64)
    def best(hole, board):
        return Ranked.from_game_or_none(hole, board)

    class Remembered(hand_type):
        @classmethod
        def from_game(cls, hole_cards, board_cards=()):
            return best(tuple(hole_cards), tuple(board_cards))

    return Remembered


def _their_state(setup, game):
    fixed, streets = setup.limit == "fixed-limit", []
    for number, street in enumerate(game.streets):
        opening = pk.Opening.POSITION
        if game.is_stud and game.ranking.low:
            opening = pk.Opening.LOW_HAND if number else pk.Opening.HIGH_CARD
        elif game.is_stud:
            opening = pk.Opening.HIGH_HAND if number else pk.Opening.LOW_CARD
        # PokerKit's cap counts no blind as a bet.
        posted = 0 if number else len({it for it in setup.blinds if it >= setup.min_bet})
        streets.append(
            pk.Street(
                number > 0,
                (False,) * street.down + (True,) * street.up,
                street.board,
                street.draw,
                opening,
                setup.big_bet if fixed and street.big_bet else setup.min_bet,
                setup.raises + 1 - posted if fixed and setup.raises else None,
            )
        )
    way = -1 if len(setup.stacks) == 2 else 1
    return pk.State(
        _AUTOMATIC,
        _DECKS.get(game.key, pk.Deck.STANDARD),
        tuple(map(_remembering, HAND_TYPES[game.key])),
        tuple(streets),
        pk.BettingStructure(setup.limit.capitalize()),
        not setup.dead_antes,
        setup.antes[::way],
        setup.blinds[::way],
        setup.bring_in,
        setup.stacks,
        len(setup.stacks),
    )


class Mirror:
    def __init__(self, seed):
        self.random = random = Random(seed)
        game = GAMES[list(HAND_TYPES)[seed % 8]]
        # The house rules that PokerKit has no setting for are left as it plays them.
        rules = replace(
            random_rules(random),
            trips_beat_straight=False,
            button_ante=False,
            straddle_is_blind=False,
        )
        setup = random_setup(random, game, LIMITS[seed % 3], rules, units=(1,))
        setup = replace(setup, bring_in=min(setup.bring_in, setup.min_bet - 1))
        self.ours, self.theirs = Dealer.shuffle(setup, random), _their_state(setup, game)
        self.hand, self.setup = self.ours.hand, setup
        self.copied, self.decisions, self.departures = 0, 0, set()

    def play(self):
        temper = random_temper(self.random)
        if self.ours.events[1].antes != tuple(map(self.theirs.get_effective_ante, self._players())):
            self._part({"A6 blind before ante": self.setup.blind_first})
        while self._catch_up() is not Phase.OVER:
            if self.ours.phase is Phase.BET:
                self._bet(temper)
            elif self.ours.phase is Phase.DISCARD:
                make(self.ours, random_move(self.random, self.ours, temper))
            else:
                self.ours.show(self.ours.turn)
        assert not self.theirs.status
        if self.hand.stacks != self.theirs.stacks:
            self._excuse(self._settling_departures())

    def _players(self):
        return range(len(self.setup.stacks))

    def _excuse(self, departures):
        reason = next((name for name, holds in departures.items() if holds), None)
        assert reason, (self.setup, self.ours.options, self.ours.events[1:], self.theirs.operations)
        self.departures.add(reason)
        return reason

    def _part(self, departures):
        raise Parted(self._excuse(departures))

    def _catch_up(self):
        theirs = self.theirs
        for event in self.ours.events[self.copied :]:
            if isinstance(event, events.Gathered):
                self._end_round()
            elif isinstance(event, events.StreetBegun) and event.shared:
                if not any(theirs.board_dealing_counts):
                    self._part({"D3 the burn and the bottom card never play": True})
            elif isinstance(event, events.Discarded):
                assert theirs.standing_pat_or_discarding_statuses.index(True) == event.player
                theirs.stand_pat_or_discard(text(event.cards))
            elif isinstance(event, events.Dealt):
                self._burn()
                for player, cards in event.hands:
                    theirs.deal_hole(text(cards), player)
                if event.board:
                    theirs.deal_board(text(event.board))
            if isinstance(event, events.Discarded) and not any(theirs.hole_dealing_statuses):
                self._burn()
        self.copied = len(self.ours.events)
        return self.ours.phase

    def _burn(self):
        theirs = self.theirs
        if theirs.card_burning_status and not any(theirs.standing_pat_or_discarding_statuses):
            theirs.burn_card("??")

    def _end_round(self):
        theirs = self.theirs
        if theirs.actor_index is not None:
            alone = sum(map(bool, map(min, theirs.stacks, theirs.statuses))) == 1
            if theirs.bring_in_status or theirs.checking_or_calling_amount:
                self._part({"A5 no bring-in with nobody to bet against": alone})
            self._excuse({"A5 a lone covered player does not act": alone})
            theirs.check_or_call()
        while theirs.showdown_indices:
            theirs.show_or_muck_hole_cards(True)

    def _bet(self, temper):
        ours, theirs, may = self.ours, self.theirs, self.ours.options
        if theirs.actor_index != may.player:
            self._part(self._forced_bet_departures() | self._order_departures())
        if theirs.bring_in_status:
            call = theirs.effective_bring_in_amount
        else:
            call = theirs.checking_or_calling_amount
        if (call, theirs.bring_in_status) != (may.call, may.bring_in):
            self._part(self._forced_bet_departures())
        least = theirs.min_completion_betting_or_raising_to_amount
        most = least and theirs.max_completion_betting_or_raising_to_amount
        if (least, most) != (may.least, may.most):
            self._excuse(self._raising_departures(least, most))
        self.decisions += 1
        # Only what both allow, so that the hand goes on. PokerKit refuses a fold for nothing.
        (move,) = self.random.choices(["fold", "call", "raise"], temper)
        if move == "raise" and least and may.least and max(least, may.least) <= min(most, may.most):
            to = random_size(self.random, max(least, may.least), min(most, may.most))
            ours.raise_to(may.player, to)
            theirs.complete_bet_or_raise_to(to)
        elif move == "fold" and may.call and not may.bring_in:
            ours.fold(may.player)
            theirs.fold()
        else:
            ours.call(may.player)
            theirs.post_bring_in() if may.bring_in else theirs.check_or_call()

    def _forced_bet_departures(self):
        hand = self.hand
        short = not hand.street and max(hand.wagers) < hand.bet and not hand.must_bring_in
        return {
            "A5 short big blind": short and not hand.game.is_stud,
            "D3 short or unposted bring-in": short and hand.game.is_stud,
        }

    def _order_departures(self):
        hand = self.hand
        if not (hand.game.is_stud and hand.street):
            equal = self.setup.blinds == (self.setup.min_bet,) * 2
            return {"B2 heads-up the button opens, even on equal blinds": equal and not hand.street}
        showing = [table(hand.game.ranking).strength(hand.upcards(it)) for it in hand.live]
        return {"D3 equal boards open by suit": showing.count(max(showing)) > 1}

    def _raising_departures(self, least, most):
        hand, setup, may = self.hand, self.setup, self.ours.options
        opened = max(at for at, it in enumerate(self.ours.events) if isinstance(it, events.Opened))
        raises = [it for it in self.ours.events[opened:] if isinstance(it, events.Raised)]
        short = any(not it.full for it in raises)
        # PokerKit forgets a run of short all-ins once they make a full raise, if another follows.
        added_up = len(raises) > 2 and not any(it.full for it in raises[-3:])
        added_up = added_up and hand.bet - hand.wagers[may.player] >= hand.step
        fixed, first = setup.limit == "fixed-limit", not hand.street
        odd_step = fixed and any(
            it.to != before + hand.step
            for it, before in zip(
                raises, [self.ours.events[opened].level, *(it.level for it in raises)], strict=False
            )
        )
        over_bring_in = first and hand.game.is_stud and not fixed and raises
        over_bring_in = over_bring_in and setup.min_bet != raises[0].to
        idle = may.bring_in and least and not may.least
        # The pot-limit maximum must differ by exactly the antes and the missing blinds.
        posted, wager = self.ours.events[1], hand.wagers[may.player]
        missing = setup.dead_blind + sum(setup.blinds) - sum(posted.blinds)
        pot = self.theirs.total_pot_amount + missing - sum(posted.antes)
        by_a4 = setup.limit == "pot-limit" and first and least and least == may.least
        by_a4 = by_a4 and may.most == min(
            max(least, 2 * hand.bet - wager + pot), hand.stacks[may.player] + wager
        )
        return self._forced_bet_departures() | {
            "A2 a short all-in does not reopen": short and least and "reopen" in may.no_raise,
            "A2 short all-ins add up for each player": added_up and may.least and not least,
            "A3 an all-in for part of a step": odd_step,
            "A4 dead or short blinds count in full": by_a4 and missing,
            "A4 antes count from the flop": by_a4 and any(setup.antes),
            "D3 no completion that adds nothing anybody could call": idle,
            "D3 a completion is a bet, not a raise": over_bring_in and raises[0].step == hand.step,
        }

    def _settling_departures(self):
        hand, awards = self.hand, self.hand.awards
        halves = [it for award in awards for it in (award.high, award.low) if it]
        odd = [sum(share.amount for share in it) % len(it) for it in halves]
        halved = [
            sum(it.amount for it in award.high + award.low) % 2 for award in awards if award.low
        ]
        gap = max(abs(a - b) for a, b in zip(hand.stacks, self.theirs.stacks, strict=True))
        small = gap <= sum(odd) + sum(halved)
        no_low = [not award.low and len(award.contenders) > 1 for award in awards]
        return {
            "A8 one odd chip each": small and max(odd) > 1,
            "A8 stud odd chip by high card": small and hand.game.is_stud and any(odd),
            "A7 each pot is split apart": small and len(awards) > 1,
            "D2 a side pot with no low": any(no_low) and any(award.low for award in awards),
        }


def compare(seeds):
    """Counts of hands by how they came out, and the seeds of those that no departure explains."""
    counts, unexplained = Counter(), []
    for seed in seeds:
        mirror = Mirror(seed)
        try:
            mirror.play()
        except Parted as reason:
            counts[f"skipped from: {reason}"] += 1
        except AssertionError:
            unexplained.append(seed)
        else:
            counts["played out, with a departure" if mirror.departures else "identical"] += 1
            counts.update(f"departure: {reason}" for reason in mirror.departures)
        counts["decisions compared"] += mirror.decisions
    return counts, unexplained
