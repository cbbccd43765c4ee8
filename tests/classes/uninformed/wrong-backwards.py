"""Is told: from the goal back to the start"""

from right import *


def bfs(problem):
    return graph_search(problem, lambda added, spent: added)[::-1]
