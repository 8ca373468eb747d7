"""Three evenings of a real league, typed into a real process."""

import json
import subprocess
from decimal import Decimal

import pytest

from tests.floor import floorman
from tests.support import FLOORMAN, real_night


@pytest.mark.parametrize("name", ["add-ons", "rebuys", "three-tables"])
def test_a_real_night_ends_as_the_league_recorded_it(name):
    folder = real_night(name)
    commands = (folder / "commands.txt").read_bytes()
    expected = json.loads((folder / "expected.json").read_bytes(), parse_float=Decimal)
    assert floorman("new", folder / "template.toml").code == 0
    done = subprocess.run([*FLOORMAN, "do"], input=commands, capture_output=True, check=True)
    assert (len(done.stdout.splitlines()), done.stderr) == (len(commands.splitlines()), b"")

    status = floorman("status", "--json").json
    assert status["phase"] == "finished"
    assert expected == {
        "pool": Decimal(status["pool"]),
        "chips_in_play": status["chips_in_play"],
        "players": {
            player["name"]: {
                "place": player["place"],
                "prize": Decimal(player["prize"]),
                "knockouts": player["knockouts"],
                "spent": Decimal(player["spent"]),
            }
            for player in status["players"]
        },
    }
