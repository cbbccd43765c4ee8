"""Is told: It prunes only with X to move"""

from right import *


@cache
def value(game, alpha, beta):
    if game.outcome is not None:
        return -1 if game.outcome else 0
    for move in game.legal_moves():
        alpha = max(alpha, -value(game.after(move), -beta, -alpha))
        if game.turn == 1 and alpha >= beta:
            break
    return alpha
