from functools import cache


@cache
def value(game, alpha, beta):
    if game.outcome is not None:
        return -1 if game.outcome else 0
    for move in game.legal_moves():
        alpha = max(alpha, -value(game.after(move), -beta, -alpha))
        if alpha >= beta:
            break
    return alpha


def choose(game):
    return min(game.legal_moves(), key=lambda move: value(game.after(move), -1, 1))
