"""Is told: the heuristic is not consistent"""

from right import *

manhattan = heuristic


def heuristic(state, problem):
    return manhattan(state, problem) * (state.index(0) != 5)
