"""Backups are taken unasked, thinned out, and can be put back."""

from contextlib import closing

import pytest

from floorman.director.director import Director
from floorman.director.safekeeping import list_backups, restore_backup
from floorman.errors import LibraryError
from floorman.storage import backups
from tests.floor import Night, floorman


def reasons(library):
    return [backup.reason for backup in list_backups(library)]


def entries(path):
    return floorman("--library", path, "status", "--json").json["entries"]


def test_backups_come_at_the_start_the_finish_and_every_ten_minutes(director, library, time):
    night = Night(director, 3)
    for minutes, line in [(1, "start"), (9, "rebuy Amara"), (1, "bust Amara"), (1, "bust Carlos")]:
        time.run(minutes=minutes)
        night.do(line)
    assert reasons(library) == ["finish", "routine", "start", "routine"]
    newest = list_backups(library)[0]
    assert newest.at == time.now()
    assert floorman("--library", newest.path, "status", "--json").json == night.status


def test_separate_commands_share_the_ten_minutes(library):
    floorman("new", "standard")
    for name in ("Ann", "Bo", "Cy"):
        floorman("do", f"add {name}")
    assert reasons(library) == ["routine"]


def test_the_newest_twelve_of_each_reason_are_kept_and_other_files_are_left(
    director, library, time
):
    night = Night(director, 2, "start")
    mine = [backups.folder(library) / it for it in ("a.sqlite", f"{'9' * 8}T999999.000Z-a.sqlite")]
    for path in mine:
        path.write_text("kept")
    for number in range(15):
        time.run(minutes=10)
        night.do(f"add Guest {number}")
    assert reasons(library) == ["routine"] * 12 + ["start"]
    assert entries(list_backups(library)[11].path) == 2 + 4
    assert all(path.exists() for path in mine)


def test_a_failed_backup_is_reported_and_does_not_fail_the_command(library):
    backups.folder(library).write_text("in the way")
    floorman("new", "standard")
    answer = floorman("do", "add Ann")
    assert (answer.code, answer.out) == (0, "Ann buys in, $20\n")
    assert "the automatic backup failed" in answer.err


@pytest.mark.parametrize("damaged", [False, True])
def test_restoring_brings_a_night_back_and_keeps_what_it_replaced(library, time, damaged):
    with closing(Director(library, time.now)) as director:
        Night(director, 3, "add Zed")
    if damaged:
        library.write_bytes(b"not any more")
    replaced = library.read_bytes()
    time.run(1)
    restore_backup(library, list_backups(library)[0].path, time.now())
    kept = list_backups(library)[0]
    assert (entries(library), kept.reason) == (3, "before restoring")
    assert kept.path.read_bytes() == replaced


@pytest.mark.parametrize("content", [None, b"", b"not a library"])
def test_a_backup_that_is_missing_or_damaged_replaces_nothing(library, tmp_path, content):
    floorman("new", "standard")
    before, backup = library.read_bytes(), tmp_path / "backup.sqlite"
    if content is not None:
        backup.write_bytes(content)
    with pytest.raises(LibraryError):
        restore_backup(library, backup, 0)
    assert library.read_bytes() == before
