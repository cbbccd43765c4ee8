"""Keeps bounds in a table of its own, tries the centre first, and returns a cell."""

bounds = {}


def value(game, alpha, beta):
    if game.outcome is not None:
        return -1 if game.outcome else 0
    low, high = bounds.get(game.cells, (-1, 1))
    if low >= beta or high <= alpha or low == high:
        return low if low >= beta else high
    best = -1
    for move in sorted(game.legal_moves(), key="eacgibdfh".index):
        best = max(best, -value(game.after(move), -beta, -max(alpha, best)))
        if best >= beta:
            break
    bounds[game.cells] = best if best > alpha else low, best if best < beta else high
    return best


def choose(game):
    return game.cell_of(min(game.legal_moves(), key=lambda move: value(game.after(move), -1, 1)))
