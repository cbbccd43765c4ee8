"""Counts a search's work, and notes where it goes so that the Lab can draw it."""

from __future__ import annotations

from collections.abc import Hashable


class Watch:
    """One search."""

    def __init__(self) -> None:
        self.begin(0)

    def begin(self, room: int) -> None:
        """Starts afresh, with room to note so many states or positions."""
        self.expanded = 0
        self.generated = 0
        self.room = room
        # In a puzzle, each state with its estimate. In a game, each move with the number of the
        # position that it was made in: 0 is the root, and 1 is where the first move led.
        self.visits: list[tuple[object, object]] = []
        self._numbers: dict[Hashable, int] = {}

    def note(self, visit: tuple[object, object]) -> None:
        self.room -= 1
        self.visits.append(visit)

    def root(self, position: Hashable) -> None:
        self._numbers[position] = 0

    def step(self, position: Hashable, move: str, child: Hashable) -> None:
        """A move from a position that was never visited belongs to no tree, and is left out."""
        if position in self._numbers:
            self.note((self._numbers[position], move))
            self._numbers[child] = len(self.visits)


WATCH = Watch()
