"""Fits `multiprocessing` to a submission's limits and confinement."""

from __future__ import annotations

import importlib.machinery
import os
import sys
import threading
import time
from collections.abc import Callable, Sequence
from types import ModuleType
from typing import Any

# What a submission is told, so that a pool of the default size is the same on every machine.
CORES = 2
RECURSIVE = 0


def prepare(is_confined: bool) -> None:
    for name in ("cpu_count", "process_cpu_count"):
        setattr(os, name, lambda: CORES)
    if sys.platform == "linux":
        os.sched_getaffinity = lambda _: set(range(CORES))
    changes: dict[str, Callable[[Any], None]] = {"multiprocessing.context": do_without_a_server}
    if is_confined:
        changes["_multiprocessing"] = lambda module: vars(module).update(SemLock=PipeSemaphore)
        changes["_posixshmem"] = share_in_files
        changes["multiprocessing.heap"] = lambda module: setattr(module.Arena, "_dir_candidates", [])
    # A worker that was started afresh has some of them already.
    for name in changes.keys() & sys.modules.keys():
        changes.pop(name)(sys.modules[name])
    sys.meta_path.insert(0, AfterImport(changes))


class AfterImport:
    """Changes some of Python's modules once they are imported, which most submissions never ask for."""

    def __init__(self, changes: dict[str, Callable[[Any], None]]) -> None:
        self.changes = changes

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> importlib.machinery.ModuleSpec | None:
        if name not in self.changes:
            return None
        change = self.changes.pop(name)
        spec = next(filter(None, (finder.find_spec(name, path) for finder in sys.meta_path)), None)
        if spec is None:
            return None
        loader: Any = spec.loader

        class Changing:
            create_module = staticmethod(loader.create_module)

            @staticmethod
            def exec_module(module: ModuleType) -> None:
                loader.exec_module(module)
                change(module)

        spec.loader = Changing  # type: ignore[assignment]
        return spec


def do_without_a_server(context: Any) -> None:
    """A fork server, the default from Python 3.14, needs a socket and starts processes of its own."""
    known, usual = context._concrete_contexts, context._default_context
    if usual._default_context is known.get("forkserver"):
        usual._default_context = known["spawn"]
    known["forkserver"] = known["spawn"]


def in_temporary_folder(name: str) -> str:
    return os.path.join(os.environ["TMPDIR"], name.lstrip("/"))


def share_in_files(module: ModuleType) -> None:
    vars(module).update(
        shm_open=lambda path, flags, mode=0o600: os.open(in_temporary_folder(path), flags, mode),
        shm_unlink=lambda path: os.unlink(in_temporary_folder(path)),
    )


class PipeSemaphore:
    """`_multiprocessing.SemLock`, as bytes in a named pipe.

    The real one lives in /dev/shm, through which classmates could reach each other and the teacher's programs.
    """

    SEM_VALUE_MAX = 4096
    # With a name, Python would start a process to remove it.
    name = None

    def __init__(self, kind: int, value: int, maxvalue: int, name: str, unlink: bool) -> None:
        os.mkfifo(in_temporary_folder(name))
        self._open(in_temporary_folder(name), kind, maxvalue)
        os.write(self._pipe, bytes(min(value, self.SEM_VALUE_MAX)))

    @classmethod
    def _rebuild(cls, handle: str, kind: int, maxvalue: int, name: None) -> PipeSemaphore:
        twin = object.__new__(cls)
        twin._open(handle, kind, maxvalue)
        return twin

    def _open(self, handle: str, kind: int, maxvalue: int) -> None:
        self.handle, self.kind, self.maxvalue, self._held, self._owner = handle, kind, maxvalue, 0, 0
        self._file = open(handle, "r+b", buffering=0)  # noqa: SIM115
        self._pipe = self._file.fileno()
        os.set_blocking(self._pipe, False)

    def acquire(self, block: bool = True, timeout: float | None = None) -> bool:
        import select

        due = None if timeout is None else time.monotonic() + timeout
        while not (self.kind == RECURSIVE and self._is_mine() or self._file.read(1)):
            left = None if due is None else due - time.monotonic()
            if not block or left is not None and left <= 0:
                return False
            select.select([self._pipe], [], [], left)
        self._held, self._owner = self._held + 1, threading.get_ident()
        return True

    def release(self) -> None:
        if self.kind == RECURSIVE and not self._is_mine():
            raise AssertionError("attempt to release recursive lock not owned by thread")
        if self.kind != RECURSIVE and self._get_value() >= self.maxvalue:
            raise ValueError("semaphore or lock released too many times")
        self._held -= 1
        if self.kind != RECURSIVE or not self._held:
            os.write(self._pipe, b"\0")

    def __enter__(self) -> bool:
        return self.acquire()

    def __exit__(self, *_: object) -> None:
        self.release()

    def _get_value(self) -> int:
        import fcntl
        import termios

        return int.from_bytes(fcntl.ioctl(self._pipe, termios.FIONREAD, bytes(4)), sys.byteorder)

    def _is_zero(self) -> bool:
        return not self._get_value()

    def _count(self) -> int:
        return self._held

    def _is_mine(self) -> bool:
        return self._held > 0 and self._owner == threading.get_ident()

    def _after_fork(self) -> None:
        self._held = 0
