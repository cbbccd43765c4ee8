"""Is told: it returned (5, 5), and not a `(row, column)` on the board"""


class SmartPlayer:
    def __init__(self, player_id):
        self.player_id = player_id

    def play(self, board):
        return tuple(place + 1 for place in board.get_possible_moves()[-1])
