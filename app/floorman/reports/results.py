"""The results report: who won, the standings, and where the money went."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from floorman.figures import grouped
from floorman.files import replacing
from floorman.reports import local
from floorman.reports.blocks import Sum, draw_figures, draw_sums, sums_height
from floorman.reports.document import BODY, QUIET, Document
from floorman.reports.paper import Paper, local_paper
from floorman.reports.podium import draw_podium, draw_provisional, place_text
from floorman.reports.table import Column, draw_table
from floorman.reports.text import isolated, wrap
from floorman.tournament.state import State
from floorman.views.results import Results, results_view
from floorman.wording import listed, span_text

Money = Callable[[int], str]

_SPACE = 14


def write_results(state: State, now: int, path: Path, paper: Paper | None = None) -> None:
    with replacing(path) as scratch:
        scratch.write_bytes(results_pdf(state, now, paper or local_paper()))


def results_pdf(state: State, now: int, paper: Paper) -> bytes:
    results = results_view(state, now)
    money = cache(partial(local.money, results.currency))
    kind = "Results" if results.final else "Provisional results"
    document = Document(paper, kind, results.name, local.date(results.date))
    document.masthead(_about(results, money))
    document.y += _SPACE - 2
    (draw_podium if results.final else draw_provisional)(document, results, money)
    if not results.standings:
        return document.finish()
    document.y += _SPACE
    draw_figures(document, _figures(results, money))
    document.y += _SPACE
    sums, notes = _sums(results, money), _notes(results, money)
    lines = sum(len(wrap(note, BODY, document.width)) for note in notes)
    below = _SPACE + sums_height(sums) + 4 * len(notes) + lines * BODY.leading
    paid = [it.player.prize > 0 for it in results.standings]
    draw_table(document, _standings(results, money), paid, followed_by=below)
    document.y += _SPACE
    draw_sums(document, sums)
    for note in notes:
        document.y += 4
        document.paragraph(note)
    return document.finish()


def _about(results: Results, money: Money) -> str:
    offer = results.buy_in
    inside = [
        f"{isolated(money(amount))} {what}"
        for amount, what in ((offer.bounty, "bounty"), (offer.fee, "fee"))
        if amount
    ]
    price = f"{isolated(money(offer.price))} buy-in" if offer.price else "Freeroll"
    parts = [results.game, f"{price} (including {listed(inside)})" if inside else price]
    if results.began is not None:
        began, until = (isolated(local.time(it)) for it in (results.began, results.until))
        parts += [f"{began} to {until}" if results.final else f"Began at {began}"]
        parts += [f"{'Ended' if results.final else 'Now'} at blinds {results.blinds}"]
    return "\xa0\xa0·  ".join(part.replace(" ", "\xa0") for part in parts)


def _figures(results: Results, money: Money) -> list[tuple[str, str]]:
    totals = results.totals
    counts = {
        "Players": len(results.standings),
        "Entries": totals.entries,
        "Rebuys": totals.rebuys,
        "Add-ons": totals.add_ons,
    }
    figures = [(name, grouped(count)) for name, count in counts.items() if count]
    figures += [("Prize pool", money(totals.pool))]
    figures += [("Bounties", money(totals.bounties))] if totals.bounties else []
    if results.began is not None:
        figures += [
            ("Final level" if results.final else "Level", str(results.level)),
            ("Duration", span_text(max(results.until - results.began, 0))),
        ]
    return figures


def _standings(results: Results, money: Money) -> list[Column]:
    standings = results.standings
    players = [it.player for it in standings]
    exits = [it.exit for it in players]

    def added(heading: str, numbers: list[int], text: Callable[[int], str] = grouped) -> Column:
        return Column(heading, [text(it) if it else "" for it in numbers], text(sum(numbers)))

    by = [listed([isolated(name) for name in it.by]) for it in standings]
    waiting = "" if results.began is None else "Still in"
    columns = [
        Column("Place", [place_text(it) or waiting for it in standings], align="left"),
        Column("Player", [it.name for it in players], "Total", "left", wraps_at=96, most_lines=3),
        Column("Out at", [local.time(it.at) if it else "" for it in exits], style=QUIET),
        Column("Level", [str(it.level) if it else "" for it in exits], style=QUIET),
        Column("Knocked out by", by, align="left", style=QUIET, wraps_at=70, most_lines=2),
        added("KOs", [it.knockouts for it in players]),
        added("Re-entries", [it.re_entries for it in players]),
        added("Rebuys", [it.rebuys for it in players]),
        added("Add-ons", [it.add_ons for it in players]),
        added("Spent", [it.spent for it in players], money),
        added("Prize", [it.prize for it in players], money),
        added("Bounties", [it.bounties for it in players], money),
    ]
    if any(it.bounties for it in players):
        columns.append(added("Total won", [it.won for it in players], money))
    return columns


def _sums(results: Results, money: Money) -> list[Sum]:
    view, gap = results.money, results.gap
    taken = [(f"{it.title} ({grouped(it.count)})", money(it.amount)) for it in view.takings]
    others = {
        "Left in the pool" if gap > 0 else "Short in the pool": gap,
        "Bounties": view.bounties,
        "Fees": view.fees,
    }
    spent = [("Prizes", money(sum(results.prizes)))]
    spent += [(title, money(amount)) for title, amount in others.items() if amount]
    box = [("Collected", money(view.collected)), ("Still owed", money(view.owed))]
    total = money(view.total)
    return [
        Sum("Money in", taken, total),
        Sum("Money out", spent, total),
        Sum("Cash box", box, total),
    ]


def _notes(results: Results, money: Money) -> list[str]:
    notes = [results.gap_text] if results.gap_text else []
    players = [it.player for it in results.standings]
    for title, sign in (("Still to pay", 1), ("To be paid back", -1)):
        debts = [
            f"{isolated(it.name)}\xa0{isolated(money(abs(it.owes)))}"
            for it in players
            if sign * it.owes > 0
        ]
        if debts:
            notes.append(f"{title}: {'; '.join(debts)}.")
    return notes
