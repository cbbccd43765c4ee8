"""Is told: joined the opponent's two sides"""

from right import *


class SmartPlayer(Player):
    def play(self, board):
        return best_cell([[owner and 3 - owner for owner in row] for row in board.board], 3 - self.player_id)
