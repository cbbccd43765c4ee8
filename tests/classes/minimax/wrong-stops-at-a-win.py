"""Is told: only when it has found a win"""

from right import *


@cache
def value(game, alpha, beta):
    if game.outcome is not None:
        return -1 if game.outcome else 0
    for move in game.legal_moves():
        alpha = max(alpha, -value(game.after(move), -1, 1))
        if alpha == 1:
            break
    return alpha
