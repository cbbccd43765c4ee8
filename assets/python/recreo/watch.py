"""Counts a search's work, and notes where it goes so that the Lab can draw it."""

from __future__ import annotations

from collections.abc import Hashable
from math import inf


class Stopped(BaseException):
    """A search has gone on for far too long. It is no `Exception`, so that `except Exception` lets it by."""


class Watch:
    """One search."""

    def __init__(self) -> None:
        self.begin(0)

    def begin(self, room: int) -> None:
        """Starts afresh, with room to note so many states or positions."""
        self.expanded = 0
        self.generated = 0
        self.states = 0
        self.calls, self.most_calls = 0, inf
        # The states on the way to the one in hand, each with its children, by their hashes.
        self._way: dict[int, tuple[int, ...]] = {}
        self._at_last_new_state = (0, 0, 0)
        self.room = room
        # In a puzzle, each state with its estimate. In a game, each move with the number of the
        # position that it was made in: 0 is the root, and 1 is where the first move led.
        self.visits: list[object] = []
        self._numbers: dict[Hashable, int] = {}

    def note(self, visit: tuple[object, object]) -> None:
        self.room -= 1
        self.visits.append(visit)

    def expands(self, state: int, children: tuple[int, ...]) -> bool:
        """Counts a call of `successors`, unless it only asks again about a state on the way to the one in hand."""
        self.calls += 1
        if self.calls > self.most_calls:
            raise Stopped
        way, asks_again = self._way, state in self._way
        while way and (top := next(reversed(way))) != state and (asks_again or state not in way[top]):
            way.popitem()
        if not asks_again:
            way[state] = children
            self.expanded += 1
            self.generated += len(children)
        return not asks_again

    def was_new(self) -> None:
        self.states += 1
        self._at_last_new_state = (self.expanded, self.generated, len(self.visits))

    def solved(self) -> None:
        """The calls since the last new state only rebuilt the route."""
        self.expanded, self.generated, noted = self._at_last_new_state
        del self.visits[noted:]

    def root(self, position: Hashable) -> None:
        self._numbers[position] = 0

    def step(self, position: Hashable, move: str, child: Hashable) -> None:
        """A move from a position that was never visited belongs to no tree, and is left out."""
        if position in self._numbers:
            self.note((self._numbers[position], move))
            self._numbers[child] = len(self.visits)


WATCH = Watch()
