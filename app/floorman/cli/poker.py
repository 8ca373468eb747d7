"""`floorman odds` and `floorman replay`, which need no library."""

import sys
from argparse import Namespace

from floorman import api
from floorman.cli.output import print_json, table
from floorman.errors import FloormanError
from floorman.exchange.phh.read import read_history_file
from floorman.files import typed_path
from floorman.wording import plural


def odds(options: Namespace) -> int:
    found = api.odds(options.hands, options.board, options.game, dead=options.dead)
    if options.json:
        print_json(found)
        return 0
    rows = [
        [
            hand["cards"],
            f"{hand['equity']:.2%}",
            f"±{hand['margin']:.2%}" if "margin" in hand else "",
            hand.get("keeps", ""),
            f"{len(hand['outs']) // 2} {hand['outs']}" if "outs" in hand else "",
        ]
        for hand in found["hands"]
    ]
    print(table([["Hand", "Equity", "Margin", "Keeps", "Outs"], *rows], words=[0, 3, 4]))
    print("Exact." if found["exact"] else "Sampled; each margin holds 19 times in 20.")
    return 0


def replay(options: Namespace) -> int:
    hands: list[api.Data] = []
    for name in options.files:
        try:
            replayed = api.replay(read_history_file(typed_path(name)))
        except FloormanError as error:
            replayed = [{"error": str(error)}]
        hands += [{"file": name} | {k: v for k, v in it.items() if k != "file"} for it in replayed]
    if options.json:
        print_json(hands)
    elif rows := [[it["file"], _stacks(it), _state(it)] for it in hands if "error" not in it]:
        print(table([["File", "Stacks", "State"], *rows], words=[0, 1, 2]))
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
