"""The two-player games. A position never changes, so it can be a key of a dict."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from .watch import WATCH

Cell = tuple[int, int]
Cells = tuple[tuple[int, ...], ...]

LETTERS = "abcdefghijklmnopqrs"
LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))


class Game:
    """A position. The players are 1 and 2, and moves are named as you type them in Recreo."""

    cells: Cells
    """`cells[row][column]` is the player who has that cell, or 0."""
    turn: int
    """The player to move."""
    outcome: int | None
    """None until the game ends. Then it is the winner, or 0 for a draw."""

    def legal_moves(self) -> list[str]:
        """There are none once the game has ended."""
        if self.outcome is not None:
            return []
        rows = ((row, self.cells[row]) for row in self._open_rows())
        return [self.move_at(row, column) for row, owners in rows for column, owner in enumerate(owners) if not owner]

    def after(self, move: str) -> Game:
        """The position that a legal move leads to."""
        child = object.__new__(type(self))
        child.__dict__.update(self.__dict__, turn=3 - self.turn)
        if self.outcome is not None or not child._play(move, self.turn):
            raise ValueError(f"{move!r} is not a legal move here")
        WATCH.generated += 1
        if WATCH.room:
            WATCH.step(self, move, child)
        return child

    def move_at(self, row: int, column: int) -> str:
        """The move that fills `cells[row][column]`."""
        raise NotImplementedError

    def cell_of(self, move: str) -> Cell:
        """The row and the column that a move fills."""
        raise NotImplementedError

    def _open_rows(self) -> Sequence[int]:
        return range(len(self.cells))

    def _play(self, move: str, player: int) -> bool:
        try:
            row, column = self.cell_of(move)
            owners = self.cells[row]
            if row not in self._open_rows() or owners[column]:
                return False
        except (ValueError, IndexError, TypeError, AttributeError):
            return False
        owners = (*owners[:column], player, *owners[column + 1 :])
        self.cells = (*self.cells[:row], owners, *self.cells[row + 1 :])
        self._judge(row, column, player)
        return True

    def _judge(self, row: int, column: int, player: int) -> None:
        raise NotImplementedError

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and self.__dict__ == other.__dict__

    def __hash__(self) -> int:
        return hash(self.cells)

    def __repr__(self) -> str:
        return "\n".join(" ".join(".12"[owner] for owner in row) for row in self.cells)


def _has_line(owners: Sequence[int | None], player: int) -> bool:
    return any(owners[a] == owners[b] == owners[c] == player for a, b, c in LINES)


class TicTacToe(Game):
    """Player 1 is X. The moves are "a" to "i", in reading order."""

    def __init__(self, cells: Cells = ((0,) * 3,) * 3, turn: int = 1) -> None:
        self.cells, self.turn, self.outcome = cells, turn, None

    def move_at(self, row: int, column: int) -> str:
        return ("abc", "def", "ghi")[row][column]

    def cell_of(self, move: str) -> Cell:
        return divmod(tuple("abcdefghi").index(move), 3)

    def _judge(self, row: int, column: int, player: int) -> None:
        owners = sum(self.cells, ())
        self.outcome = player if _has_line(owners, player) else 0 if all(owners) else None


class Ultimate(Game):
    """`cells[board][cell]`, both in reading order. "Ec" is the top right cell of the centre board."""

    boards: tuple[int | None, ...]
    """Each small board's outcome."""
    playable: tuple[int, ...]
    """The boards where the next mark may go."""

    def __init__(
        self, cells: Cells = ((0,) * 9,) * 9, turn: int = 1, playable: Iterable[int] = range(9), ending: str = "draw"
    ) -> None:
        self.cells, self.turn, self.outcome = cells, turn, None
        self.boards = tuple(map(self._outcome_of, cells))
        self.playable, self.ending = tuple(playable), ending

    def move_at(self, row: int, column: int) -> str:
        return "ABCDEFGHI"[row] + "abcdefghi"[column]

    def cell_of(self, move: str) -> Cell:
        board, cell = tuple(move)
        return "ABCDEFGHI".index(board), "abcdefghi".index(cell)

    def _open_rows(self) -> Sequence[int]:
        return self.playable

    @staticmethod
    def _outcome_of(owners: Sequence[int]) -> int | None:
        return 1 if _has_line(owners, 1) else 2 if _has_line(owners, 2) else 0 if all(owners) else None

    def _judge(self, row: int, column: int, player: int) -> None:
        self.boards = (*self.boards[:row], self._outcome_of(self.cells[row]), *self.boards[row + 1 :])
        still_open = tuple(board for board, outcome in enumerate(self.boards) if outcome is None)
        self.playable = (column,) if column in still_open else still_open
        if _has_line(self.boards, player):
            self.outcome = player
        elif not still_open:
            lead = self.boards.count(1) - self.boards.count(2) if self.ending == "boards" else 0
            self.outcome = 1 if lead > 0 else 2 if lead < 0 else 0


@cache
def hex_neighbours(size: int, layout: str) -> dict[Cell, tuple[Cell, ...]]:
    """The cells that touch each cell, on the "even-r" board or the "rhombus"."""

    def around(row: int, column: int) -> tuple[Cell, ...]:
        # Where the left one of the two neighbours lies, in the row above and in the row below.
        above, below = (0, -1) if layout == "rhombus" else (-(row % 2), -(row % 2))
        steps = ((0, -1), (0, 1), (-1, above), (-1, above + 1), (1, below), (1, below + 1))
        cells = ((row + down, column + right) for down, right in steps)
        return tuple(cell for cell in cells if min(cell) >= 0 and max(cell) < size)

    return {(row, column): around(row, column) for row in range(size) for column in range(size)}


def hex_chain(cells: Sequence[Sequence[int]], layout: str, player: int, roots: Iterable[Cell]) -> set[Cell]:
    """A player's stones that are joined to any of `roots`."""
    neighbours = hex_neighbours(len(cells), layout)
    waiting = [(row, column) for row, column in roots if cells[row][column] == player]
    chain = set(waiting)
    while waiting:
        for cell in neighbours[waiting.pop()]:
            if cells[cell[0]][cell[1]] == player and cell not in chain:
                chain.add(cell)
                waiting.append(cell)
    return chain


class Hex(Game):
    """A move is a column's letter and a row's number, "c2", or "swap" where that rule is on."""

    size: int
    layout: str
    """"even-r" or "rhombus"."""
    across: int
    """The player who joins left and right. The other joins top and bottom."""

    def __init__(self, cells: Cells, turn: int = 1, layout: str = "even-r", red: int = 1, swap: bool = False) -> None:
        self.cells, self.turn, self.outcome = cells, turn, None
        self.size, self.layout, self.across = len(cells), layout, 3 - red if layout == "rhombus" else red
        self._swap_rule = swap and red == 1

    def neighbours(self, row: int, column: int) -> tuple[Cell, ...]:
        """The cells that touch one."""
        return hex_neighbours(self.size, self.layout)[row, column]

    def legal_moves(self) -> list[str]:
        return super().legal_moves() + ["swap"] * self._may_swap(self.turn)

    def move_at(self, row: int, column: int) -> str:
        return f"{LETTERS[column]}{row + 1}"

    def cell_of(self, move: str) -> Cell:
        return int(move[1:]) - 1, LETTERS.index(move[0])

    def _may_swap(self, player: int) -> bool:
        return self._swap_rule and player == 2 and sum(map(sum, self.cells)) == 1

    def _play(self, move: str, player: int) -> bool:
        if move != "swap" or not self._may_swap(player):
            return super()._play(move, player)
        self.cells = tuple(tuple(2 * owner for owner in row) for row in self.cells)
        self.across, self._swap_rule = 3 - self.across, False
        return True

    def _judge(self, row: int, column: int, player: int) -> None:
        axis = player == self.across
        reached = {cell[axis] for cell in hex_chain(self.cells, self.layout, player, [(row, column)])}
        self.outcome = player if len(reached) == self.size else None


def read_game(told: dict[str, Any]) -> Game:
    """The position that Recreo describes."""
    cells, turn, options = tuple(map(tuple, told["cells"])), told["turn"], told["options"]
    if told["game"] == "hex":
        return Hex(cells, turn, options["board"], told["red"], options["swap"] == "true")
    if told["game"] == "ultimate":
        playable = sorted({"ABCDEFGHI".index(move[0]) for move in told["legal"]})
        return Ultimate(cells, turn, playable, options.get("ending", "draw"))
    return TicTacToe(cells, turn)
