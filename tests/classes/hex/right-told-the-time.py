from right import *


class SmartPlayer(Player):
    def play(self, board, seconds):
        return list(best_cell(board.board, self.player_id))
