"""`floorman odds` and `floorman replay`, which need no library."""

import sys
from argparse import Namespace

from floorman import api
from floorman.cli.output import print_json, table
from floorman.errors import FloormanError
from floorman.exchange.phh.read import read_history_file
from floorman.files import typed_path
from floorman.poker.cards import read_cards, text
from floorman.poker.games import find_game
from floorman.views.odds import odds_view
from floorman.wording import plural


def odds(options: Namespace) -> int:
    if options.json:
        print_json(api.odds(options.hands, options.board, options.game, dead=options.dead))
        return 0
    hands = {f"Hand {at}": read_cards(it) for at, it in enumerate(options.hands, start=1)}
    board, dead = read_cards(options.board), read_cards(options.dead)
    found = odds_view(find_game(options.game), hands, board, dead)
    rows = [
        [
            name,
            text(hands[name]),
            f"{hand.chances.equity:.2%}",
            f"±{hand.chances.margin:.2%}" if hand.chances.margin else "",
            text(hand.kept or ()),
            "; ".join(made.name for made in hand.made),
            f"{len(hand.outs)}: {' '.join(text([it]) for it in hand.outs)}" if hand.outs else "",
        ]
        for name, hand in found.hands.items()
    ]
    heading = ["", "Cards", "Equity", "Margin", "Keeps", "Has", "Outs"]
    print(table([heading, *rows], words=[0, 1, 4, 5, 6]))
    if any(hand.made for hand in found.hands.values()):
        print(f"{found.verdict}. {found.why}")
    print("Exact." if found.exact else "Sampled; each margin holds 19 times in 20.")
    return 0


def replay(options: Namespace) -> int:
    hands: list[api.Data] = []
    rows = []
    for name in options.files:
        try:
            replayed = api.replay(read_history_file(typed_path(name)))
        except FloormanError as error:
            replayed = [{"error": str(error)}]
        hands += [{"file": name} | {k: v for k, v in it.items() if k != "file"} for it in replayed]
        rows += [
            [name, str(at) if len(replayed) > 1 else "", _stacks(it), _state(it)]
            for at, it in enumerate(replayed, start=1)
            if "error" not in it
        ]
    if options.json:
        print_json(hands)
    elif rows:
        print(table([["File", "Hand", "Stacks", "State"], *rows], words=[0, 2, 3]))
    failed = [hand for hand in hands if "error" in hand]
    for hand in failed:
        print(f"floorman: {hand['file']}: {hand['error']}", file=sys.stderr)
    if len(failed) > 1:
        print(f"floorman: {plural(len(failed), 'hand')} could not be replayed.", file=sys.stderr)
    return 1 if failed else 0


def _stacks(hand: api.Data) -> str:
    return " ".join("?" if stack is None else str(stack) for stack in hand["stacks"])


def _state(hand: api.Data) -> str:
    if hand["finished"]:
        return "finished"
    if not (may := hand["next"]):
        return "stops between betting rounds"
    least, most = may["min_raise_to"], may["max_raise_to"]
    raising = "no raise" if least is None else f"raise to between {least} and {most or 'all-in'}"
    return f"p{may['player']} to act: {may['call']} to call, {raising}"
