"""Is told: left your opponent to win at"""

from player import Player


class SmartPlayer(Player):
    def play(self, board):
        return max(board.get_possible_moves(), key=lambda cell: (sum(cell) % 2, cell))
