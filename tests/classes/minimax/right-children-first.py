"""Makes all of a position's children, to try those that end the game first."""

from functools import cache


@cache
def search(game, alpha, beta):
    if game.outcome is not None:
        return -1 if game.outcome else 0, None
    best = -2, None
    children = [(game.after(move), move) for move in game.legal_moves()]
    for child, move in sorted(children, key=lambda one: one[0].outcome is None):
        best = max(best, (-search(child, -beta, -max(alpha, best[0]))[0], move), key=lambda one: one[0])
        if best[0] >= beta:
            break
    return best


def choose(game):
    return search(game, -2, 2)[1]
