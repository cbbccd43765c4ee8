"""The boards of other courses, so that what was written for them runs unchanged."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from types import ModuleType
from typing import Any

from .games import LETTERS, Cell, Game, Hex, hex_chain
from .watch import WATCH


def _frozen(rows: Sequence[Sequence[Any]]) -> Hashable:
    return tuple(map(tuple, rows))


class HexBoard:
    """La Habana's Hex board. Player 1 joins left and right, and player 2 top and bottom."""

    layout = "even-r"

    def __init__(self, size: int) -> None:
        self.size = size
        self.board = [[0] * size for _ in range(size)]
        self.player_positions: dict[int, set[Cell]] = {1: set(), 2: set()}

    def clone(self) -> HexBoard:
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__, board=[row[:] for row in self.board])
        twin.player_positions = {player: set(cells) for player, cells in self.player_positions.items()}
        return twin

    def place_piece(self, row: int, col: int, player_id: int) -> bool:
        """Puts a stone on a cell, unless it is taken."""
        if self.board[row][col]:
            return False
        before = _frozen(self.board) if WATCH.room else None
        self.board[row][col] = player_id
        self.player_positions.setdefault(player_id, set()).add((row, col))
        WATCH.generated += 1
        if before is not None:
            WATCH.step((before, player_id), f"{LETTERS[col]}{row + 1}", (_frozen(self.board), 3 - player_id))
        return True

    def get_possible_moves(self) -> list[Cell]:
        return [(row, col) for row, owners in enumerate(self.board) for col, owner in enumerate(owners) if not owner]

    def check_connection(self, player_id: int) -> bool:
        """Whether a player has joined their two sides."""
        axis = player_id == 1
        edge = ((place, 0) if axis else (0, place) for place in range(self.size))
        return any(cell[axis] == self.size - 1 for cell in hex_chain(self.board, self.layout, player_id, edge))


class Player:
    """What a player of La Habana's tournament inherits from."""

    def __init__(self, player_id: int) -> None:
        self.player_id = player_id

    def play(self, board: HexBoard) -> Cell:
        raise NotImplementedError


class Directions:
    """Berkeley's names for a maze's moves."""

    NORTH, EAST, SOUTH, WEST, STOP = "up", "right", "down", "left", "stop"


def habana_id(game: Hex, player: int) -> int:
    return 1 if player == game.across else 2


def habana_board(game: Hex) -> HexBoard:
    # Boards that the player makes for itself must have the same neighbours.
    HexBoard.layout = game.layout
    board = HexBoard(game.size)
    for row, owners in enumerate(game.cells):
        for col, owner in enumerate(owners):
            if owner:
                board.board[row][col] = habana_id(game, owner)
                board.player_positions[habana_id(game, owner)].add((row, col))
    WATCH.root((_frozen(board.board), habana_id(game, game.turn)))
    return board


def cs50_board(game: Game) -> list[list[str | None]]:
    board = [[(None, "X", "O")[owner] for owner in row] for row in game.cells]
    WATCH.root(_frozen(board))
    return board


def watch_cs50(module: ModuleType) -> None:
    """CS50's minimax makes each position with `result(board, action)`, so that is where to count them."""
    result: Callable[..., Any] | None = getattr(module, "result", None)

    def watched(*given: Any, **named: Any) -> Any:
        assert result is not None
        child = result(*given, **named)
        WATCH.generated += 1
        if WATCH.room:
            try:
                board, (row, column) = given
                WATCH.step(_frozen(board), LETTERS[3 * row + column], _frozen(child))
            except (TypeError, ValueError, IndexError):
                WATCH.room = 0
        return child

    if callable(result):
        module.__dict__["result"] = watched
