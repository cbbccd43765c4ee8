"""Is told: c3 is taken"""


class Stubborn:
    def __init__(self, player_id):
        self.player_id = player_id

    def play(self, board):
        return 2, 2
