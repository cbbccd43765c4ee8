"""Follows a search that keeps boards of its own, by the boards that its functions are called with."""

from __future__ import annotations

from collections.abc import Iterator
from inspect import CO_GENERATOR
from itertools import chain
from types import FrameType, ModuleType
from typing import Any

from .games import Game
from .watch import WATCH

Owners = tuple[int, ...]

USUAL_MARKS: dict[Any, int] = {"X": 1, "x": 1, 1: 1, "O": 2, "o": 2, 2: 2, -1: 2}


class Tracer:
    """For `sys.settrace`. A call whose board has one stone more than its caller's has made a move."""

    def __init__(self, game: Game, room: int) -> None:
        self.game, self.room, self.calls = game, room, 0
        self.root: Owners = sum(game.cells, ())
        self.stones = [(place, owner) for place, owner in enumerate(self.root) if owner]
        self.sides = set(self.root) - {0}
        # Each call's board and who moves there, by the identity of its frame.
        self.boards: dict[int, tuple[Owners, int]] = {}
        WATCH.root(self.root)

    def __call__(self, frame: FrameType, event: str, _: object) -> None:
        before, turn = self.boards[id(frame)] = self.boards.get(id(frame.f_back), (self.root, self.game.turn))
        if frame.f_code.co_flags & CO_GENERATOR or len(WATCH.visits) >= self.room:
            return
        self.calls += 1
        for board in filter(None, map(self.read, within_reach(frame))):
            changed = [place for place, owner in enumerate(board) if owner != before[place]]
            if len(changed) == 1 and not before[changed[0]] and board[changed[0]] == turn:
                WATCH.step(before, self.game.move_at(*divmod(changed[0], len(self.game.cells))), board)
                self.boards[id(frame)] = board, 3 - turn
                return

    def read(self, thing: Any) -> Owners | None:
        """Whatever stands where the root has a player's stones is that player's mark."""
        cells = thing.tolist() if type(thing).__name__ == "ndarray" else thing
        cells = list(cells.values()) if isinstance(cells, dict) and len(cells) == len(self.root) else cells
        try:
            if isinstance(cells, (list, tuple)) and len(cells) == len(self.game.cells):
                cells = [cell for row in cells if isinstance(row, (list, tuple, str)) for cell in row]
            if not isinstance(cells, (list, tuple, str)) or len(cells) != len(self.root):
                return None
            marks = {mark: owner for mark, owner in USUAL_MARKS.items() if owner not in self.sides}
            marks.update((cells[place], owner) for place, owner in self.stones)
            return tuple([marks.get(cell, 0) for cell in cells])
        except TypeError:
            return None


def within_reach(frame: FrameType) -> Iterator[Any]:
    """A function's arguments and the globals that it names, and then their attributes."""
    things = [*frame.f_locals.values(), *(frame.f_globals.get(name) for name in frame.f_code.co_names)]
    objects = (thing for thing in things if not isinstance(thing, (type, ModuleType)))
    return chain(things, (part for thing in objects for part in getattr(thing, "__dict__", {}).values()))
