"""Libraries from every stored format open whole. A failure here means a host's file would not."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from floorman.director.director import Director
from floorman.storage.schema import REVISION
from floorman.tournament.journal import EVENTS
from floorman.views.log import log_lines
from floorman.views.status import status

HERE = Path(__file__).parent
FORMATS = sorted(path.stem for path in HERE.glob("*.sqlite"))


def recorded(name):
    return json.loads((HERE / f"{name}.json").read_bytes())


def opened(name, folder):
    copy = shutil.copyfile(HERE / f"{name}.sqlite", folder / f"{name}.sqlite")
    now = recorded(name)["now"]
    return closing(Director(copy, lambda: now))


def known_part(found, expected):
    """The JSON only grows, so keys that an old release did not give are left out."""
    if isinstance(expected, dict):
        return {key: known_part(found[key], value) for key, value in expected.items()}
    if isinstance(expected, list):
        return [known_part(*pair) for pair in zip(found, expected, strict=True)]
    return found


@pytest.mark.parametrize("name", FORMATS)
def test_an_old_library_opens_whole(name, tmp_path):
    with opened(name, tmp_path) as director:
        now, expected = director.now(), recorded(name)["statuses"]
        nights = [director.open(id) for id in director.summaries()]
        assert known_part([status(it.id, it.state, now) for it in nights], expected) == expected
        assert all(log_lines(it.state, it.journal, now, 99) for it in nights)
        assert [template.name for template in director.saved_templates()] == ["Friday game"]
        assert director.preferences().room.tables[1].name == "Den"


@pytest.mark.parametrize("name", FORMATS)
def test_an_old_night_can_be_played_on_and_undone_to_its_beginning(name, tmp_path):
    with opened(name, tmp_path) as director:
        assert director.open().run("bust Dee by Ann").startswith("Dee out 7th, by Ann")
        night = director.open(1)
        while night.journal.to_undo:
            night.run("undo")
        assert not night.state.entrants


def test_todays_format_and_every_event_are_in_a_kept_library(tmp_path):
    kept = set()
    for name in FORMATS:
        with opened(name, tmp_path) as director:
            steps = [
                step for id in director.summaries() for step in director.open(id).journal.steps
            ]
        kept |= {event.__struct_config__.tag for step in steps for event in step.events}
    assert REVISION in FORMATS
    assert kept == {event.__struct_config__.tag for event in EVENTS}
