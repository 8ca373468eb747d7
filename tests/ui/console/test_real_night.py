"""A real league night by clicks and keys alone, from the home page to the PDF."""

import json

from PySide6.QtWidgets import QFileDialog

from floorman.views.players import player_rows
from tests.reports.nights import pages
from tests.support import real_night


def pick_file(host, path):
    dialog = next(it for it in host.console.findChildren(QFileDialog) if it.isVisible())
    dialog.selectFile(str(path))
    dialog.accept()


def answer_table_cards(host):
    needs = host.console.night.needs
    while card := next((it for it in needs.needs if it.urgent or it.movers), None):
        host.press(str(card.movers[0].seat) if card.movers else "G")


def test_three_tables_from_the_door_to_the_printed_results(host, qtbot, tmp_path, time):
    folder = real_night("three-tables")
    host.click("Open a template file…")
    pick_file(host, folder / "template.toml")
    host.click("Take names at the door")
    for line in (folder / "commands.txt").read_text(encoding="utf-8").splitlines():
        verb, _, rest = line.partition(" ")
        time.run(5)
        if verb == "add":
            host.type(f"{rest}\n")
        elif verb == "seat":
            host.page("Tables")
            host.click("Redraw")
        elif verb == "start":
            host.click("Start")
            players = host.page("Players")
        elif verb == "level":
            while host.desk.clock().number < int(rest):
                host.click("Next level")
        elif verb == "bust":
            out, by = rest.split(" by ")
            host.click_row(players.list, out)
            host.type(f"b{by}\n")
        elif verb == "rebuy":
            host.click(f"Rebuy {rest}")
        else:
            assert verb == "balance"
            answer_table_cards(host)
            assert max(host.table_sizes()) - min(host.table_sizes()) <= 1

    expected = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    assert host.state.totals.pool == expected["pool"] * 100
    assert host.state.totals.chips == expected["chips_in_play"]
    assert {
        it.name: {
            "place": it.place,
            "prize": it.prize / 100,
            "knockouts": it.knockouts,
            "spent": it.spent / 100,
        }
        for it in player_rows(host.state)
    } == expected["players"]

    host.click("See the results")
    host.click("Save PDF…")
    pdf = tmp_path / "results.pdf"
    pick_file(host, pdf)
    qtbot.waitUntil(pdf.exists)
    (text,) = pages(pdf)
    assert all(name in text for name in expected["players"])
    assert "2,300" in text
