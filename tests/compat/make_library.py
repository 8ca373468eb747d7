"""Write a small library holding every kind of event: `python -m tests.compat.make_library`.

Run it once for each stored format. The files that it writes are never made again or edited.
"""

import json
import shutil
from contextlib import closing
from dataclasses import replace
from decimal import Decimal
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from floorman.director.director import Director
from floorman.director.preferences import Preferences
from floorman.figures import use_locale
from floorman.planning.payouts import Payouts
from floorman.storage.schema import REVISION
from floorman.tournament.room import Room, RoomTable
from floorman.tournament.rules.balancing import Balance
from floorman.tournament.rules.clock import CountDown
from floorman.tournament.rules.door import Excuse, Expect, Name, Register
from floorman.tournament.rules.seating import DismissMoves, Lock
from floorman.tournament.rules.setup import ChangeTemplate, ShowMessage
from floorman.views.status import status
from tests.support import REBUYS, FakeTime, template

ROOM = Room((RoomTable("Kitchen", 4), RoomTable("Den", 4)), (2, 1))
TEMPLATE = template(
    top="late_registration_until = 4\nlate_penalty = [1000]",
    buy_in="price = 20\nfee = 1\nbounty = 5\nchips = 10000",
    sections=f"{REBUYS}[re_entry]\nprice = 25\nbounty = 5\nchips = 10000",
)


def finished_night(night):
    dearer = replace(TEMPLATE.buy_in, price=2500)
    shares = Payouts((Decimal("52.5"), Decimal("30"), Decimal("17.5")), round_to=50)
    yield Expect(("Ann", "Absent"))
    yield "add Ann, zoe, Björn, 田中, Dee"
    yield Excuse(tuple(night.state.expected))
    yield from (Register((None,)), Name(6, "Farid"), Name(2, "Zoë"), "add Gone", "remove Gone")
    yield ChangeTemplate(replace(TEMPLATE, buy_in=dearer, payouts=shares), reprice=True)
    yield from ("seat", Lock(1), CountDown(60_000), ShowMessage("Pizza at the break"))
    yield from ("add Grace owing", "level 2", "time +1:00", "back", "count Dee 8500")
    yield from ("bust Dee by Ann, Zoë", "rebuy Dee", "addon Ann", "paid Grace")
    yield from ("bust Björn", "reenter Björn", "add Mistake", "undo")
    yield from ("bust Dee with 500, Farid with 900 by Ann", "bust Grace by Zoë", "balance")
    yield from (DismissMoves(), "bust Björn, 田中 by Ann", "bust Ann by Zoë", "undo", "redo")
    yield from ("rebuy Ann anyway", "bust Zoë by Ann")


def running_night(_):
    yield ChangeTemplate(
        replace(TEMPLATE, seats_per_table=3, payouts=Payouts(amounts=(7000, 2050)))
    )
    yield from ("add Ann, Björn, Dee, Farid, Grace, Hiro", "seat", "start", "add Ines owing")
    yield from (Balance(announce=True), "count Ann 12500", "level 3")


def main():
    use_locale("en_US")
    time, here = FakeTime(), Path(__file__).parent
    with TemporaryDirectory() as scratch:
        path = Path(scratch) / "library.sqlite"
        with closing(Director(path, time.now)) as director:
            director.save_template(TEMPLATE)
            director.set_preferences(Preferences(volume=35, room=ROOM, logo=b"\x89PNG"))
            for script, room in ((finished_night, ROOM), (running_night, None)):
                night = director.create(TEMPLATE, room)
                night.random = Random(1)
                for command in script(night):
                    time.run(minutes=2)
                    print(night.run(command))
            statuses = [status(id, director.open(id).state, time.now()) for id in (1, 2)]
        shutil.copyfile(path, here / f"{REVISION}.sqlite")
    expected = json.dumps({"now": time.now(), "statuses": statuses}, ensure_ascii=False, indent=1)
    (here / f"{REVISION}.json").write_text(f"{expected}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
