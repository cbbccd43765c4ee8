"""Holds a submission, with the processes that it starts, to its time and memory."""

from __future__ import annotations

import contextlib
import io
import os
import sys
import threading
import time
from collections.abc import Callable
from typing import Any

LARGEST_FILE = 100_000_000
LONGEST_LOG = 50_000
WATCHDOG_TICK = 0.05
TICKS_A_SECOND = 20
# A program that uses less of the processor than this in a second is waiting for something.
IDLE_SECONDS = 0.002

CHILDREN: list[int] = []


class Fault(BaseException):
    """A failure that Recreo has words for. It is no `Exception`, so that `except Exception` lets it by."""

    def __init__(self, kind: str, text: str = "") -> None:
        super().__init__(text)
        self.kind, self.text = kind, text


def childrens_time() -> float:
    """The processor time of the processes that it has started. Only Linux tells it of those still running."""
    spent = sum(os.times()[2:4])
    if sys.platform == "linux":
        for child in CHILDREN[:]:
            with contextlib.suppress(OSError):
                # What the C library's `clock_getcpuclockid` gives.
                spent += time.clock_gettime(~child << 3 | 2)
    return spent


def has_unseen_workers() -> bool:
    return sys.platform != "linux" and bool(getattr(sys.modules.get("multiprocessing.process"), "_children", None))


class Clock:
    """Charges processor time and waiting of the program's own, so that a busy machine costs it nothing."""

    def __init__(self) -> None:
        self.waited = 0.0
        # Workers that go on between two answers are charged to the next.
        self.children_charged = 0.0
        self.due: tuple[str, float, float, float] | None = None
        self.sleep, time.sleep = time.sleep, self._charged_sleep  # type: ignore[assignment]

    def _charged_sleep(self, seconds: float) -> None:
        if threading.current_thread() is threading.main_thread():
            self.waited += seconds
        self.sleep(seconds)

    def start(self, kind: str, allowed: float) -> None:
        self.due = (kind, allowed, time.monotonic(), time.process_time() + self.waited)

    def check(self) -> float:
        """The time spent. Its threads may work at once, so its own is never more than the time on the wall."""
        if not (due := self.due):
            return 0.0
        kind, allowed, started, used = due
        wall, spent = time.monotonic() - started, time.process_time() + self.waited - used
        if has_unseen_workers():
            spent = wall
        elif CHILDREN:
            # It may sleep while it waits for them, and that is not charged twice.
            theirs = childrens_time() - self.children_charged
            spent = max(min(wall, spent + theirs), theirs)
        else:
            spent = min(wall, spent)
        if spent > allowed:
            raise Fault(kind)
        return spent

    def stop(self) -> float:
        spent, self.due = self.check(), None
        self.children_charged = childrens_time() if CHILDREN else 0.0
        return spent


def keep_watch(clock: Clock, memory: int, beat: Callable[[], None], fail: Callable[[Fault], None]) -> None:
    """On a thread of its own, calls `beat` each second of a long task, and `fail` at a limit."""

    def work() -> float:
        return time.process_time() - time.thread_time() + childrens_time()

    def watch_a_second() -> None:
        due, worked = clock.due, work()
        for _ in range(TICKS_A_SECOND):
            clock.sleep(WATCHDOG_TICK)
            clock.check()
            if sys.platform == "darwin":
                import resource

                # macOS accepts a limit on memory, and does not keep it.
                if resource.getrusage(resource.RUSAGE_SELF).ru_maxrss > memory:
                    raise Fault("memory")
        if clock.due:
            beat()
        if due and due is clock.due and work() - worked < IDLE_SECONDS:
            clock.waited += 1

    def watch() -> None:
        try:
            while True:
                watch_a_second()
        except Fault as fault:
            fail(fault)
        except MemoryError:
            fail(Fault("memory"))

    threading.Thread(target=watch, daemon=True).start()


def limit_memory(memory: int | None) -> None:
    """With None, lifts the limit, so that there is room to say that it was reached."""
    if sys.platform != "win32":
        import resource

        for which, most in ((resource.RLIMIT_DATA, memory), (resource.RLIMIT_FSIZE, LARGEST_FILE)):
            hard = resource.getrlimit(which)[1]
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(which, (hard if most is None else most, hard))


def take_turns() -> None:
    """On one core, workers that watch the clock on the wall cannot use more time than it shows."""
    if sys.platform == "linux":
        import posix

        cores = sorted(posix.sched_getaffinity(0))
        with contextlib.suppress(OSError):
            os.sched_setaffinity(0, [cores[int.from_bytes(os.urandom(2), "big") % len(cores)]])


def limit_processes(most: int, in_child: Callable[[], None]) -> None:
    """Children may not fork in turn, so that a loop of forks cannot outrun whoever counts them."""
    if sys.platform != "win32":
        import _posixsubprocess

        def is_alive(child: int) -> bool:
            with contextlib.suppress(OSError):
                os.kill(child, 0)
                return True
            return False

        def counted(start: Callable[..., int]) -> Callable[..., int]:
            def start_one(*given: Any, **named: Any) -> int:
                nonlocal most
                CHILDREN[:] = filter(is_alive, CHILDREN)
                if len(CHILDREN) >= most:
                    raise Fault("processes")
                take_turns()
                if child := start(*given, **named):
                    CHILDREN.append(child)
                else:
                    most = 0
                    in_child()
                return child

            return start_one

        for module, name in ((os, "fork"), (os, "posix_spawn"), (_posixsubprocess, "fork_exec")):
            setattr(module, name, counted(getattr(module, name)))


class Log(io.TextIOWrapper):
    """Adds to a file, or else to standard error, and drops what is printed once there is too much."""

    def __init__(self, path: str | None) -> None:
        super().__init__(io.FileIO(path or os.dup(2), "a" if path else "w"), "utf-8", "replace", write_through=True)
        self._room = LONGEST_LOG - (os.path.getsize(path) if path else 0)

    def write(self, text: str) -> int:
        if self._room > 0:
            self._room -= super().write(text[: self._room])
        return len(text)
