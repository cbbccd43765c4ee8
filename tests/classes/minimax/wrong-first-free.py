"""Is told: without searching"""


def choose(game):
    return game.legal_moves()[0]
