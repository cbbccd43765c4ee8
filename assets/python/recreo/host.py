"""Answers Recreo's requests, a line of JSON each way. `src/external/python.rs` is the other end."""

from __future__ import annotations

import errno
import json
import os
import random
import reprlib
import sys
import threading
import time
from types import CodeType
from typing import Any, NoReturn

from . import limits, workers
from .games import read_game
from .limits import Fault
from .loading import load
from .problems import Graph, Problem, Senses, read_problem
from .submission import Submission
from .trees import Tree
from .watch import WATCH, Stopped

# Lists are sent in parts, since Recreo refuses a long line.
ITEMS_A_LINE = 2000
LONGEST_LINE = 60_000
LONGEST_MOVE = 60
LONGEST_TEXT = 300
MOST_MOVES = 1_000_000
LARGEST_VALUE = 1e300
# The tiles or rows of all the states that are noted for the Lab.
MOST_ITEMS_NOTED = 1_000_000
# A heuristic is tried on this many states at the start of a solution.
ESTIMATES_SHOWN = 200
# The variable that holds the settings, so that workers have them too.
SETTINGS = "RECREO_KIT"


class Host:
    def __init__(self) -> None:
        # The pipes become ours alone: `print` goes to the log, and `input` finds nothing.
        self.requests = os.fdopen(os.dup(0), encoding="utf-8")
        self.replies = os.fdopen(os.dup(1), "w", encoding="utf-8")
        self.nowhere = os.open(os.devnull, os.O_RDWR)
        os.dup2(self.nowhere, 0)
        self.settings = read_settings()
        os.dup2(2, 1)
        self.speaking = threading.RLock()
        self.clock = limits.Clock()
        self.walked = 0.0
        self.reported = 0.0
        self.moves: list[str] = []
        self.entry: CodeType | None = None

    def begin(self) -> None:
        """Whatever goes wrong before this ends is the machine's fault."""
        self.impose_limits()
        random.seed(self.settings["seed"])
        self.say("done", None)

    def impose_limits(self) -> None:
        settings = self.settings
        limits.keep_watch(self.clock, settings["memory"], lambda: self.say("busy", None), self.fail)
        self.limit_memory(settings["memory"])
        limits.limit_processes(settings["processes"], self.hang_up)
        workers.prepare(settings["is_confined"])

    def limit_memory(self, memory: int | None) -> None:
        limits.limit_memory(memory)

    def answer(self, line: str) -> None:
        """An empty line, which comes first, asks for the student's file to be loaded."""
        if line.strip():
            ((verb, told),) = json.loads(line).items()
            WATCH.begin(self.settings["watch"])
            getattr(self, verb)(told)
            self.say_work()
        else:
            self.load()
        self.say("done", None)

    def load(self) -> None:
        settings = self.settings
        self.clock.start("startup", settings["startup"])
        self.submission = Submission(*(settings[key] for key in ("file", "root", "game", "function", "role")))
        self.clock.stop()
        self.entry = self.submission.code()
        self.say("ready", {"role": self.submission.role, "function": self.submission.name})

    def choose(self, positions: list[dict[str, Any]]) -> None:
        for told in positions:
            game = read_game(told)
            self.clock.start("startup", self.settings["startup"])
            self.submission.take_seat(game, told["is_new"])
            self.clock.stop()
            self.clock.start("time", self.settings["timeout"])
            move = self.submission.choose(game, self.settings["timeout"])
            self.clock.stop()
            self.moves.append(move[:LONGEST_MOVE])

    def choose_within(self, told: dict[str, Any]) -> None:
        """Leaves the rest unanswered once it has taken so many seconds."""
        for position in told["positions"]:
            self.choose([position])
            if told["seconds"] is not None and self.spent() > told["seconds"]:
                break

    def trace(self, positions: list[dict[str, Any]]) -> None:
        """Chooses in one position, and reports how many calls that took."""
        from .tracing import Tracer

        tracer = Tracer(read_game(positions[0]), self.settings["watch"])
        sys.settrace(tracer)
        try:
            self.choose(positions)
        finally:
            sys.settrace(None)
        self.say("report", tracer.calls)

    def spent(self) -> float:
        """Since the last answer."""
        return time.process_time() + self.clock.waited - self.reported

    def step(self, told: dict[str, Any]) -> None:
        """The time allowed is for the whole walk."""
        self.clock.start("time", self.settings["timeout"] - self.walked)
        way = self.submission.function(Senses(told["facing"], tuple(told["open"])))
        self.walked += self.clock.stop()
        if way is None:
            self.say("no-solution", None)
        elif isinstance(way, str):
            self.moves.append(way[:LONGEST_MOVE])
        else:
            raise Fault("not-a-direction", reprlib.repr(way))

    def search(self, told: dict[str, Any]) -> None:
        # The submission may change the problem that it is given, so it is judged on another.
        problem, fresh = read_problem(told["problem"]), read_problem(told["problem"])
        WATCH.room = min(WATCH.room, MOST_ITEMS_NOTED // len(problem.start))
        estimate = problem._estimate = self.submission.guesses(fresh)
        WATCH.most_calls = told.get("most_calls") or WATCH.most_calls
        posed = problem
        if told.get("as_tiles") and isinstance(problem, Graph):
            from .disguise import Disguised

            posed = Disguised(problem, list(told["problem"]["h"]))
        self.clock.start("time", self.settings["timeout"])
        try:
            moves = self.submission.search(posed, MOST_MOVES)
        except Stopped:
            self.say("report", {"states": WATCH.states, "stopped": WATCH.calls - 1})
            return
        finally:
            self.clock.stop()
        noticed = {"states": WATCH.states, "slip": moves and slip(fresh, moves) or None}
        self.say("report", {**noticed, "estimated": len(getattr(posed, "estimated", ()))})
        # An empty list is how the Pac-Man projects say that there is no route.
        if moves is None or not moves and not fresh.is_goal(fresh.start):
            self.say("no-solution", None)
            return
        WATCH.solved()
        self.moves = [str(move)[:LONGEST_MOVE] for move in moves]
        path = [fresh.start] + [state for state, _, _ in fresh._follow(moves)]
        if not problem._was_searched(path):
            self.say("uncounted", None)
        self.clock.start("time", self.settings["timeout"])
        estimates = list(map(estimate, path[:ESTIMATES_SHOWN]))
        self.clock.stop()
        self.say_all("estimates", estimates)

    def estimate(self, told: dict[str, Any]) -> None:
        heuristic = self.submission.heuristic(read_problem(told["problem"]))
        self.clock.start("time", self.settings["timeout"])
        estimates = list(map(heuristic, map(tuple, told["states"])))
        self.clock.stop()
        self.say_all("estimates", estimates)

    def prune(self, told: dict[str, Any]) -> None:
        self.clock.start("time", self.settings["timeout"])
        value = self.submission.function(Tree(told["tree"], told["is_max"]))
        self.clock.stop()
        is_number = hasattr(value, "__float__") and abs(value) < LARGEST_VALUE
        self.say("report", float(value) if is_number else plain(reprlib.repr(value)))

    def learn(self, told: dict[str, Any]) -> None:
        from . import learning

        self.clock.start("time", self.settings["timeout"])
        (learning.iterate if "sweeps" in told else learning.learn)(self.submission.function, told)
        self.clock.stop()

    def list_tests(self, told: dict[str, Any]) -> None:
        from . import testing

        sys.modules[told["module"]] = self.submission.module
        self.clock.start("startup", self.settings["startup"])
        self.tests = testing.collect(told["file"], told["text"])
        self.clock.stop()
        for name in self.tests:
            self.say("report", plain(name))

    def run_test(self, number: int) -> None:
        from . import testing

        self.clock.start("time", self.settings["timeout"])
        failure = testing.failure(list(self.tests.values())[number])
        self.clock.stop()
        self.say("report", None if failure is None else plain(failure))

    def say(self, kind: str, content: object) -> None:
        with self.speaking:
            self.replies.write(json.dumps({kind: content}) + "\n")
            if kind in ("busy", "done", "fault"):
                self.replies.flush()

    def say_all(self, kind: str, items: list[Any], at_once: int = ITEMS_A_LINE) -> None:
        for first in range(0, len(items), at_once):
            line = json.dumps({kind: items[first : first + at_once]}, separators=(",", ":"))
            if len(line) > LONGEST_LINE and at_once > 1:
                self.say_all(kind, items[first : first + at_once], at_once // 4 + 1 if at_once > 4 else 1)
            else:
                with self.speaking:
                    self.replies.write(line + "\n")

    def say_work(self) -> None:
        moves, self.moves = self.moves, []
        self.say_all("moves", moves)
        self.say_all("visits", WATCH.visits[:])
        if WATCH.expanded or WATCH.generated:
            self.say("counts", [WATCH.expanded, WATCH.generated])
        self.say("spent", spent := self.spent())
        self.reported += spent

    def hang_up(self) -> None:
        """A forked child must not answer for its parent."""
        for pipe in (self.requests, self.replies):
            os.dup2(self.nowhere, pipe.fileno())

    def fail(self, error: BaseException) -> NoReturn:
        """Says what went wrong, at the innermost of the student's own lines, and ends."""
        self.limit_memory(None)
        self.speaking.acquire()
        kind, text = "raised", f"{type(error).__name__}: {error}".rstrip(": ")
        if isinstance(error, Fault):
            kind, text = error.kind, error.text
        elif isinstance(error, MemoryError):
            kind = "memory"
        elif isinstance(error, (ImportError, NameError)):
            kind = "missing"
        elif isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
            kind = "disk-full"
        elif isinstance(error, SyntaxError):
            text = f"{type(error).__name__}: {error.msg}"
        place = own_line(error, self.entry, self.settings["root"])
        self.say_work()
        self.say("fault", {"kind": kind, "text": plain(text), "place": place})
        os._exit(1)


def slip(problem: Problem, moves: list[Any]) -> str | None:
    """Two ways of misreporting a route that was rightly found."""

    def arrives(moves: list[Any]) -> bool:
        steps = problem._follow(moves)
        return len(steps) == len(moves) and problem.is_goal(steps[-1][0])

    if not moves or arrives(moves):
        return None
    if arrives(moves[::-1]):
        return "backwards"
    return "states" if any(end == problem.start for end in (moves[0], moves[-1])) else None


def plain(text: str) -> str:
    return text[:LONGEST_TEXT].encode(errors="replace").decode()


def own_line(error: BaseException, entry: CodeType | None, folder: str) -> tuple[str, int, str] | None:
    """A function that has returned, with a wrong answer or too late, is shown by its first line."""
    import linecache
    import traceback

    running = sys._current_frames().get(threading.main_thread().ident or 0)
    frames = [*reversed(list(traceback.walk_tb(error.__traceback__))), *traceback.walk_stack(running)]
    places = [(frame.f_code.co_filename, line) for frame, line in frames]
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        places.insert(0, (error.filename, error.lineno))
    if entry:
        places.append((entry.co_filename, entry.co_firstlineno))
    for path, line in places:
        is_library = "site-packages" in path or path.startswith(os.path.dirname(os.__file__))
        if line and path.startswith(os.path.join(folder, "")) and not is_library:
            return plain(os.path.relpath(path, folder)), line, plain(linecache.getline(path, line).strip())
    return None


def read_settings() -> dict[str, Any]:
    """Also sends what is printed where they say."""
    settings: dict[str, Any] = json.loads(os.environ[SETTINGS])
    if settings["log"] or settings["is_graded"]:
        sys.stdout = sys.stderr = limits.Log(settings["log"])
    if settings["log"]:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    return settings


def join() -> None:
    """Readies a worker that was started afresh, and so has neither the kit nor the student's file."""
    settings = read_settings()
    workers.prepare(settings["is_confined"])
    limits.limit_processes(0, lambda: None)
    load(settings["file"], settings["root"])


def main() -> None:
    host = Host()
    try:
        host.begin()
        for line in host.requests:
            host.answer(line)
    except BaseException as error:
        host.fail(error)
    os._exit(0)
