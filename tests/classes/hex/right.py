import random

from board import HexBoard
from player import Player


def best_cell(cells, me):
    """Fills the board at random many times, and takes the cell that was most often ours in a win.

    Each fill is one bit of every cell's number, so all are played at once. Player 1 joins left and right.
    """
    size, fills = len(cells), 4000
    everywhere = (1 << fills) - 1
    places = [(row, col) for row in range(size) for col in range(size)]
    owned = {(r, c): everywhere * (cells[r][c] == me) if cells[r][c] else random.getrandbits(fills) for r, c in places}
    joined = {cell: owned[cell] * (cell[me == 1] == 0) for cell in places}
    for row, col in places * size:
        left = col - row % 2
        around = [(row, col - 1), (row, col + 1), *((row + down, left + right) for down in (-1, 1) for right in (0, 1))]
        for cell in around:
            joined[row, col] |= joined.get(cell, 0) & owned[row, col]
    won = 0
    for cell in places:
        won |= joined[cell] * (cell[me == 1] == size - 1)

    def merit(cell):
        return bin(won & owned[cell]).count("1") / bin(owned[cell]).count("1")

    return max(((row, col) for row, col in places if not cells[row][col]), key=merit)


class SmartPlayer(Player):
    def play(self, board: HexBoard):
        return best_cell(board.board, self.player_id)
