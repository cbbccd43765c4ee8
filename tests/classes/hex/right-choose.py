from right import *

del SmartPlayer


def choose(game):
    cells = [[owner and 1 + (owner != game.across) for owner in row] for row in game.cells]
    return game.move_at(*best_cell(cells, 1 + (game.turn != game.across)))
