"""Lets a search that was written for the sliding puzzle, with a heuristic of its own, run on a graph."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import chain, permutations

from .problems import Graph, Move, State, Successor, Tiles

SOLVED = (1, 2, 3, 4, 5, 6, 7, 8, 0)


class Board(tuple[int, ...]):
    """Tiles that print as the node that they stand for."""

    node: str

    def __repr__(self) -> str:
        return self.node


class Disguised(Tiles):
    """Each node is a real board, as many steps from the goal as its h says, while there are any such.

    No tile of those boards has moved twice. So counting misplaced tiles gives the true distance, and
    so does every better heuristic that is admissible.
    """

    def __init__(self, graph: Graph, nodes: Sequence[str]) -> None:
        super().__init__(SOLVED, SOLVED, 3)
        exact = dict(self._never_moved_twice(SOLVED, (8,)))
        spare = (tiles for tiles in permutations(SOLVED) if tiles not in exact and is_solvable(tiles))
        self._graph = graph
        self.estimated: set[State] = set()
        self._boards: dict[str, Board] = {}
        self._nodes: dict[State, str] = {}
        for node in sorted(nodes, key=graph.is_goal, reverse=True):
            fitting = (tiles for tiles, h in exact.items() if h == graph.heuristic(node) and tiles not in self._nodes)
            board = Board(next(chain(fitting, spare)))
            board.node, self._boards[node], self._nodes[board] = node, board, node
        self.start, self.goal = self._boards[graph.start], self._boards[graph.goal]

    def _never_moved_twice(self, tiles: State, gaps: tuple[int, ...]) -> Iterator[tuple[State, int]]:
        yield tiles, len(gaps) - 1
        for child, _, _ in self._successors(tiles):
            if child.index(0) not in gaps:
                yield from self._never_moved_twice(child, (*gaps, child.index(0)))

    def is_goal(self, state: State) -> bool:
        return self._graph.is_goal(self._nodes[tuple(state)])

    def successors(self, state: State) -> list[Successor]:
        found = self._graph.successors(self._nodes[tuple(state)])
        return [(self._boards[child], move, cost) for child, move, cost in found]

    def getCostOfActions(self, actions: Sequence[Move]) -> float:
        return self._graph.getCostOfActions(actions)

    def heuristic(self, state: State, *_: object, **__: object) -> float:
        self.estimated.add(tuple(state))
        return self._graph.heuristic(self._nodes[tuple(state)])


def is_solvable(tiles: Sequence[int]) -> bool:
    return sum(0 < later < tile for place, tile in enumerate(tiles) for later in tiles[place:]) % 2 == 0
