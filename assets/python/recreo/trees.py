"""A game tree that is written out, with a number at each leaf."""

from __future__ import annotations

from typing import Any

from .watch import WATCH


class Tree:
    """A node, with all that hangs from it. `Tree([[3, 5], [2, 9]])` is a root with two children."""

    children: list[Tree]
    """A leaf has none."""
    is_max: bool
    """Whether MAX moves here. Otherwise MIN does."""

    def __init__(self, tree: Any, is_max: bool = True, _path: tuple[int, ...] = ()) -> None:
        self._value: float | None = None if isinstance(tree, list) else tree
        below = enumerate(tree if self._value is None else [])
        self.children = [Tree(child, not is_max, (*_path, number)) for number, child in below]
        self.is_max, self._path, self._is_scored = is_max, _path, False

    def score(self) -> float:
        """A leaf's value for MAX."""
        if self._value is None:
            raise ValueError("only a leaf has a score")
        if WATCH.room > 0 and not self._is_scored:
            WATCH.note((self._path, None))
        self._is_scored = True
        return self._value

    def __repr__(self) -> str:
        return repr(self.children or self._value)
