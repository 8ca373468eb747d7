"""What a second of the display costs: `python -m tests.bench.display`."""

import os
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from PySide6.QtWidgets import QApplication

from floorman.director.director import Director
from floorman_ui import theme
from floorman_ui.desk import Desk
from floorman_ui.display.programme import Programme
from floorman_ui.display.view import DisplayView
from tests.support import FakeTime
from tests.ui.display.scenes import under_way


def second(view, time):
    """The median milliseconds to lay out and paint one tick."""
    taken = []
    for _ in range(50):
        QApplication.processEvents()
        time.run(1)
        began = perf_counter()
        view.refresh()
        QApplication.processEvents()
        taken.append(perf_counter() - began)
    return median(taken) * 1000


def main():
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app, time = QApplication([]), FakeTime()
    theme.apply(app, theme.DARK)
    with (
        TemporaryDirectory() as folder,
        closing(Director(Path(folder) / "bench.sqlite", time.now)) as director,
    ):
        desk = Desk(director, time.monotonic)
        view = DisplayView(Programme(desk))
        view.show()
        for width, height in ((1366, 768), (1920, 1080), (3840, 2160)):
            view.resize(width, height)
            under_way(desk)
            running = second(view, time)
            desk.run("pause")
            paused = second(view, time)
            print(f"{width}x{height}: {running:.1f} ms running, {paused:.1f} ms paused")


if __name__ == "__main__":
    main()
