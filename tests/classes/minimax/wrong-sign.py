"""Is told: It always chose the worst move"""

from right import *


def choose(game):
    return max(game.legal_moves(), key=lambda move: value(game.after(move), -1, 1))
