"""Is told: only ever with O to move"""

from right import *


def choose(game):
    return (min if game.turn == 1 else max)(game.legal_moves(), key=lambda move: value(game.after(move), -1, 1))
