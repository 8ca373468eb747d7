"""Making reports away from the GUI thread, so that the clock never waits for one."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from PySide6.QtCore import QObject, QTimer

from floorman.reports.background import make_results
from floorman.reports.paper import Paper
from floorman.tournament.state import State

Job = Future[bytes]

# One thread for every press: reportlab's fonts cannot serve two documents at once.
_WORKER = ThreadPoolExecutor(1, "reports")


class Press(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._jobs: dict[Job, Callable[[Job], object]] = {}
        # Polling means that the worker never touches a Qt object, which may be gone by then.
        self._timer = QTimer(self, interval=20)
        self._timer.timeout.connect(self._deliver)

    def make(
        self,
        state: State,
        now: int,
        paper: Paper,
        then: Callable[[Job], object],
        path: Path | None = None,
    ) -> Job:
        """Call `then` on the GUI thread with the finished job, having written any `path`."""
        job = _WORKER.submit(make_results, state.copy(), now, paper, path)
        self._jobs[job] = then
        self._timer.start()
        return job

    def drop(self, job: Job) -> None:
        job.cancel()
        self._jobs.pop(job, None)

    def _deliver(self) -> None:
        while done := next((job for job in self._jobs if job.done()), None):
            self._jobs.pop(done)(done)
        if not self._jobs:
            self._timer.stop()
