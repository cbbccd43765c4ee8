"""The kit in a browser's worker, which can neither wait for a line nor start a thread.

`web/python/worker.js` is the other end. It calls `hear` with each line, and raises `TICK` while that works.
"""

from __future__ import annotations

import signal
import sys
import time
from collections.abc import Callable

from .host import Host
from .limits import Fault, Log

TICK = signal.SIGINT


class PageHost(Host):
    def __init__(self, limit_memory: Callable[[int | None], None]) -> None:
        super().__init__()
        sys.stdout = sys.stderr = Log(None)
        self._limit_memory = limit_memory
        self.worked = 0.0
        self.heard = self.spoke = time.monotonic()

    def impose_limits(self) -> None:
        # A browser has only the clock on the wall, which also runs between two requests.
        time.process_time = lambda: self.worked + time.monotonic() - self.heard
        time.sleep = spin  # type: ignore[assignment]
        signal.signal(TICK, self.tick)
        self.limit_memory(self.settings["memory"])

    def limit_memory(self, memory: int | None) -> None:
        self._limit_memory(memory)

    def hear(self, line: str) -> None:
        self.heard = time.monotonic()
        try:
            self.answer(line)
        except BaseException as error:
            self.clock.due = None
            self.fail(error)
        self.worked = time.process_time()

    def tick(self, *_: object) -> None:
        """It ends here, since an exception could be caught."""
        try:
            self.clock.check()
        except Fault as fault:
            self.clock.due = None
            self.fail(fault)
        if self.clock.due and time.monotonic() > self.spoke + 1:
            self.spoke = time.monotonic()
            self.say("busy", None)


def spin(seconds: float) -> None:
    """A sleep that a tick can end."""
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        pass
