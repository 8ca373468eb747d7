"""Random nine-handed no-limit Hold'em beside PokerKit: `python -m tests.bench.hands`.

Each engine shuffles, posts, deals, asks what is legal, shows down and pays. Players choose evenly
among fold, call and raise, where legal, and raise by any legal amount; nobody folds for nothing.
"""

import sys
import time
from random import Random

from pokerkit import Automation, NoLimitTexasHoldem

from floorman.poker.dealer import Dealer, Phase
from floorman.poker.setup import Setup

LEAST = 10
ROUNDS = 5
HANDS = 200
STACKS = (10_000,) * 9
SETUP = Setup("holdem", "no-limit", STACKS, (0,) * 9, (50, 100, *[0] * 7), 100)
THEIR_GAME = NoLimitTexasHoldem(tuple(Automation), True, 0, (50, 100), 100)


def choose(random, call, least):
    return random.choice(["fold"] * bool(call) + ["call"] + ["raise"] * bool(least))


def ours(random):
    """Plays a hand, and returns how many decisions it took."""
    dealer, decisions = Dealer.shuffle(SETUP, random), 0
    while dealer.phase is not Phase.OVER:
        may = dealer.options
        if may is None:
            dealer.show(dealer.turn)
            continue
        decisions += 1
        match choose(random, may.call, may.least):
            case "fold":
                dealer.fold(may.player)
            case "call":
                dealer.call(may.player)
            case "raise":
                dealer.raise_to(may.player, random.randint(may.least, may.most))
    assert sum(dealer.hand.stacks) == sum(STACKS)
    return decisions


def theirs(random):
    state, decisions = THEIR_GAME(STACKS, len(STACKS)), 0
    while state.status:
        decisions += 1
        least = state.min_completion_betting_or_raising_to_amount
        match choose(random, state.checking_or_calling_amount, least):
            case "fold":
                state.fold()
            case "call":
                state.check_or_call()
            case "raise":
                most = state.max_completion_betting_or_raising_to_amount
                state.complete_bet_or_raise_to(random.randint(least, most))
    assert sum(state.stacks) == sum(STACKS)
    return decisions


def main():
    seconds, decisions = {ours: 0.0, theirs: 0.0}, {ours: 0, theirs: 0}
    # The first round builds the tables, and is not counted. The rest alternate to share any noise.
    for seed in range(ROUNDS + 1):
        for play in seconds:
            random, start = Random(seed), time.process_time()
            made = sum(play(random) for _ in range(HANDS))
            if seed:
                seconds[play] += time.process_time() - start
                decisions[play] += made
    hands = ROUNDS * HANDS
    for name, play in (("Floorman", ours), ("PokerKit", theirs)):
        rate, each = hands / seconds[play], decisions[play] / hands
        print(f"{name}: {rate:,.0f} hands a second, {each:.1f} decisions a hand")
    ratio = seconds[theirs] / seconds[ours]
    print(f"{ratio:.1f} times PokerKit; at least {LEAST} is wanted")
    return int(ratio < LEAST)


if __name__ == "__main__":
    sys.exit(main())
