"""Is told: h = 2 here, but 1 step solves it"""

from right import *


def heuristic(state, problem):
    return sum(tile != home for tile, home in zip(state, problem.goal))
