import random

from board import HexBoard
from player import Player


class SmartPlayer(Player):
    """Fills the board at random many times, and takes the cell that was most often ours in a win."""

    def play(self, board: HexBoard):
        cells = board.get_possible_moves()
        merit = dict.fromkeys(cells, 0)
        for _ in range(600):
            random.shuffle(cells)
            filled = board.clone()
            for turn, (row, column) in enumerate(cells):
                filled.board[row][column] = 3 - self.player_id if turn % 2 else self.player_id
            result = 1 if filled.check_connection(self.player_id) else -1
            for turn, cell in enumerate(cells):
                merit[cell] += -result if turn % 2 else result
        return max(cells, key=merit.get)
