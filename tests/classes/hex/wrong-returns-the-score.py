"""Is told: it returned 0.5, and not"""

from player import Player


class SmartPlayer(Player):
    def play(self, board):
        return max(0.5 for _ in board.get_possible_moves())
