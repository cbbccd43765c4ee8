from functools import cache


@cache
def value(game):
    if game.outcome is not None:
        return -1 if game.outcome else 0
    return max(-value(game.after(move)) for move in game.legal_moves())


def choose(game):
    return min(game.legal_moves(), key=lambda move: value(game.after(move)))
