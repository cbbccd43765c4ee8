"""Is told: has no attribute 'player_id'"""

from right import *


class SmartPlayer(SmartPlayer):
    def __init__(self, player_id):
        self.depth = 3
