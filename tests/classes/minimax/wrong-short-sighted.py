"""Is told: looked only 2 moves ahead"""


def value(game, depth):
    if game.outcome is not None or depth == 0:
        return -1 if game.outcome else 0
    return max(-value(game.after(move), depth - 1) for move in game.legal_moves())


def choose(game):
    return min(game.legal_moves(), key=lambda move: value(game.after(move), 1))
