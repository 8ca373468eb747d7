"""Slow work away from the GUI thread, so that the clock never waits for it."""

from collections.abc import Callable
from concurrent.futures import Executor, Future
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, QTimer

T = TypeVar("T")


class Jobs(QObject, Generic[T]):
    def __init__(self, parent: QObject, worker: Executor) -> None:
        super().__init__(parent)
        self._worker = worker
        self._jobs: dict[Future[T], Callable[[Future[T]], object]] = {}
        # Polling means that the worker never touches a Qt object, which may be gone by then.
        self._timer = QTimer(self, interval=20)
        self._timer.timeout.connect(self._deliver)

    def start(self, work: Callable[[], T], then: Callable[[Future[T]], object]) -> Future[T]:
        """Call `then` on the GUI thread with the finished job."""
        job = self._worker.submit(work)
        self._jobs[job] = then
        self._timer.start()
        return job

    def drop(self, job: Future[T]) -> None:
        job.cancel()
        self._jobs.pop(job, None)

    def _deliver(self) -> None:
        while done := next((job for job in self._jobs if job.done()), None):
            self._jobs.pop(done)(done)
        if not self._jobs:
            self._timer.stop()
