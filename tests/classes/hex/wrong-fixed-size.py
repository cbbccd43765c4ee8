"""Is told: IndexError"""

from player import Player


class SmartPlayer(Player):
    def play(self, board):
        return next((5, col) for col in range(11) if not board.board[5][col])
