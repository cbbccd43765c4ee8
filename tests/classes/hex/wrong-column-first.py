"""Is told: is taken"""

from right import *


class SmartPlayer(Player):
    def play(self, board):
        return best_cell(board.board, self.player_id)[::-1]
