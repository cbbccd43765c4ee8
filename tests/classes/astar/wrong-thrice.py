"""Is told: the heuristic is not admissible"""

from right import *

manhattan = heuristic


def heuristic(state, problem):
    return 3 * manhattan(state, problem)
