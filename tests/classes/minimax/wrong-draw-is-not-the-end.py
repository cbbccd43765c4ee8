"""Is told: ValueError"""

from right import *


def value(game, alpha, beta):
    return -1 if game.outcome else max(-value(game.after(move), alpha, beta) for move in game.legal_moves())
