"""Prefers a quick win, and gives each of its moves a window of its own."""

from functools import cache


@cache
def value(game, alpha, beta):
    if game.outcome is not None:
        return (0, 1, -1)[game.outcome] * (1 + sum(row.count(0) for row in game.cells))
    values = []
    for move in game.legal_moves():
        values.append(value(game.after(move), alpha, beta))
        alpha, beta = (max(alpha, values[-1]), beta) if game.turn == 1 else (alpha, min(beta, values[-1]))
        if alpha > beta:
            break
    return max(values) if game.turn == 1 else min(values)


def choose(game):
    return (max if game.turn == 1 else min)(game.legal_moves(), key=lambda move: value(game.after(move), -99, 99))
