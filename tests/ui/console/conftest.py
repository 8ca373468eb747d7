"""A console at 1366×768, with its sound switched off."""

from dataclasses import replace

import pytest

from floorman_ui.console.window import Console
from tests.support import NAMES, template
from tests.ui.host import Host


@pytest.fixture
def host(desk, qtbot):
    desk.prefer(replace(desk.preferences, chimes=False))
    console = Console(desk)
    qtbot.addWidget(console)
    console.resize(1366, 768)
    console.show()
    return Host(console)


@pytest.fixture
def night(host, director):
    """Open a tournament in the console, with this many players seated and the clock running."""

    def begin(players=12, lines=("seat", "start"), **parts):
        tournament = director.create(template(**parts))
        if players:
            tournament.run(f"add {', '.join(NAMES[:players])}")
        for line in lines:
            tournament.run(line)
        host.console.open_tournament(tournament.id)
        host.settle()
        return host.console.night

    return begin
