"""Is told: −β and −α"""

from right import *


@cache
def value(game, alpha, beta):
    if game.outcome is not None:
        return -1 if game.outcome else 0
    for move in game.legal_moves():
        alpha = max(alpha, -value(game.after(move), alpha, beta))
        if alpha >= beta:
            break
    return alpha
