"""Is told: and the limit is 1,200"""

from right import *


def heuristic(state, problem):
    return sum(tile not in (0, home) for tile, home in zip(state, problem.goal))
