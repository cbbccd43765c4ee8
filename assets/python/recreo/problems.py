"""The search problems, and what a blind walker senses."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from .watch import WATCH

State = Any
Move = Any
Successor = tuple[State, Move, float]

WAYS = {"up": (-1, 0), "right": (0, 1), "down": (1, 0), "left": (0, -1)}
COSTS = {"~": 3, **{str(cost): cost for cost in range(2, 10)}}
# Expanded states are remembered by this many bits of their hash, so that IDA* still needs no memory.
HASH_MASK = (1 << 22) - 1


class Senses(NamedTuple):
    """All that Caperucita perceives. A direction is "up", "right", "down" or "left"."""

    facing: str
    open: tuple[str, ...]
    """The directions in which there is a path."""


class Problem:
    """A start, a goal, and the steps between states. States can be hashed and ordered."""

    def __init__(self, start: State, goal: State, rows: int, columns: int) -> None:
        self.start, self.goal, self.rows, self.columns = start, goal, rows, columns
        self._expanded = bytearray(HASH_MASK + 1)
        self._estimate: Callable[[State], float | None] = lambda _: None

    def is_goal(self, state: State) -> bool:
        return bool(state == self.goal)

    def successors(self, state: State) -> list[Successor]:
        """Each `(state, move, cost)` that is one step away. A call counts as one node expanded."""
        found = self._successors(state)
        key = hash(tuple(state) if isinstance(state, list) else state)
        if WATCH.expands(key, tuple(hash(step[0]) for step in found)):
            if WATCH.room > 0:
                WATCH.note((state, self._estimate(state)))
            if not self._expanded[key & HASH_MASK] and not self.is_goal(state):
                WATCH.was_new()
            self._expanded[key & HASH_MASK] = 1
        return found

    # The names that Berkeley's Pac-Man projects use.
    def getStartState(self) -> State:
        return self.start

    def isGoalState(self, state: State) -> bool:
        return self.is_goal(state)

    def getSuccessors(self, state: State) -> list[Successor]:
        return self.successors(state)

    def getCostOfActions(self, actions: Sequence[Move]) -> float:
        steps = self._follow(actions)
        return sum(cost for _, _, cost in steps) if len(steps) == len(actions) else 999_999

    def _successors(self, state: State) -> list[Successor]:
        raise NotImplementedError

    def _follow(self, moves: Sequence[Move]) -> list[Successor]:
        """The steps that some moves take from the start, as far as they are legal."""
        steps: list[Successor] = []
        state = self.start
        for move in moves:
            legal = {name: step for step in self._successors(state) for name in self._names(step[1])}
            step = legal.get(str(move), legal.get(str(move).upper()))
            if step is None:
                break
            steps.append(step)
            state = step[0]
        return steps

    def _names(self, move: Move) -> set[str]:
        return {str(move)}

    def _was_searched(self, path: Sequence[State]) -> bool:
        """Whether every step came from `successors`, in one direction or the other."""
        expanded = [self._expanded[hash(state) & HASH_MASK] for state in path]
        return all(here or there for here, there in zip(expanded, expanded[1:]))


class Tiles(Problem):
    """A state is the tiles in reading order, with 0 for the gap. A move is the tile that slides."""

    def __init__(self, start: Sequence[int], goal: Sequence[int], columns: int) -> None:
        super().__init__(tuple(start), tuple(goal), len(start) // columns, columns)
        self._beside = [
            [
                (row + down) * columns + column + right
                for down, right in WAYS.values()
                if 0 <= row + down < self.rows and 0 <= column + right < columns
            ]
            for row in range(self.rows)
            for column in range(columns)
        ]

    def _successors(self, state: State) -> list[Successor]:
        gap = state.index(0)
        found: list[Successor] = []
        for cell in self._beside[gap]:
            tiles = list(state)
            tiles[gap], tiles[cell] = tiles[cell], 0
            found.append((tuple(tiles), state[cell], 1))
        return found


class Blocks(Problem):
    """A state is a tuple of rows: a letter is a piece, "#" a wall and "." empty. "AR" slides A right.

    `goal` shows only the pieces that have a place to reach.
    """

    def __init__(self, start: Sequence[str], goal: Sequence[str], horizontal: str = "", vertical: str = "") -> None:
        super().__init__(tuple(start), tuple(goal), len(start), len(start[0]))
        self.horizontal, self.vertical = horizontal, vertical
        self._wanted = [(r, c, name) for r, row in enumerate(goal) for c, name in enumerate(row) if name not in ".#"]

    def is_goal(self, state: State) -> bool:
        return all(state[row][column] == name for row, column, name in self._wanted)

    def _successors(self, state: State) -> list[Successor]:
        pieces: dict[str, list[tuple[int, int]]] = {}
        for row, names in enumerate(state):
            for column, name in enumerate(names):
                if name not in ".#":
                    pieces.setdefault(name, []).append((row, column))
        found: list[Successor] = []
        for name, cells in sorted(pieces.items()):
            for way, (down, right) in WAYS.items():
                moved = [(row + down, column + right) for row, column in cells]
                if name not in (self.horizontal if down else self.vertical) and all(
                    0 <= row < self.rows and 0 <= column < self.columns and state[row][column] in (".", name)
                    for row, column in moved
                ):
                    board = [list(names.replace(name, ".")) for names in state]
                    for row, column in moved:
                        board[row][column] = name
                    found.append((tuple(map("".join, board)), name + way[0].upper(), 1))
        return found


class Maze(Problem):
    """A state is `(row, column)`, and a move is a direction. A step into mud costs 3, and onto a digit that much."""

    map: tuple[str, ...]
    """The rows: "#" forest, "." path, "~" mud, "2" to "9" dearer paths, "S" the entrance and "E" a house."""
    goals: tuple[tuple[int, int], ...]
    """Every house. `goal` is the first."""

    def __init__(self, rows: Sequence[str], start: Sequence[int]) -> None:
        self.map = tuple(rows)
        self.goals = tuple((r, c) for r, row in enumerate(rows) if "E" in row for c, x in enumerate(row) if x == "E")
        super().__init__(tuple(start), self.goals[0], len(rows), len(rows[0]))

    def is_goal(self, state: State) -> bool:
        return state in self.goals

    def _successors(self, state: State) -> list[Successor]:
        found: list[Successor] = []
        for way, (down, right) in WAYS.items():
            row, column = state[0] + down, state[1] + right
            if 0 <= row < self.rows and 0 <= column < self.columns and self.map[row][column] != "#":
                found.append(((row, column), way, COSTS.get(self.map[row][column], 1)))
        return found

    def _names(self, move: Move) -> set[str]:
        return {move.upper(), move[0].upper()}


class Graph(Problem):
    """A state is a node's name, and a move is the node that it goes to. Successors come in order of name."""

    goals: tuple[str, ...]
    """Every goal. `goal` is the first."""

    def __init__(self, edges: Sequence[Sequence[Any]], h: dict[str, float], start: str, goals: Sequence[str]) -> None:
        super().__init__(start, goals[0], 0, 0)
        self.goals, self._h = tuple(goals), dict(h)
        self._edges: dict[str, list[Successor]] = {}
        for here, there, cost in sorted(map(tuple, edges)):
            self._edges.setdefault(here, []).append((there, there, cost))

    def is_goal(self, state: State) -> bool:
        return state in self.goals

    def heuristic(self, state: State, _problem: object = None) -> float:
        """The graph's own estimate, which is 0 where it gives none."""
        return self._h.get(state, 0)

    def _successors(self, state: State) -> list[Successor]:
        return list(self._edges.get(state, ()))


def read_problem(told: dict[str, Any]) -> Problem:
    """The problem that Recreo describes."""
    if told["game"] == "maze":
        return Maze(told["map"], told["start"])
    if told["game"] == "graph":
        return Graph(told["edges"], told["h"], told["start"], told["goals"])
    if told["game"] == "blocks":
        return Blocks(told["start"], told["goal"], told["horizontal"], told["vertical"])
    return Tiles(told["start"], told["goal"], told["columns"])
