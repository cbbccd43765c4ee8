"""Is told: as plain minimax does"""

from right import *


@cache
def value(game, alpha, beta):
    if game.outcome is not None:
        return -1 if game.outcome else 0
    return max(-value(game.after(move), alpha, beta) for move in game.legal_moves())
