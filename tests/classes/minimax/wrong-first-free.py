"""Is told: It made no positions"""


def choose(game):
    return game.legal_moves()[0]
