"""Is told: and not one of `game.legal_moves()`"""

from right import *


def choose(game):
    return value(game, -1, 1)
