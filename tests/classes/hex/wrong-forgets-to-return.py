"""Is told: it returned None"""

from player import Player


class SmartPlayer(Player):
    def play(self, board):
        board.place_piece(*board.get_possible_moves()[0], self.player_id)
