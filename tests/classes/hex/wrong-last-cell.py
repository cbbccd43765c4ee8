"""Is told: That cannot make 90% of 10 games."""

from player import Player


class SmartPlayer(Player):
    def play(self, board):
        return max(board.get_possible_moves(), key=lambda cell: (sum(cell) % 2, cell))
