"""Is told: which it had expanded already"""

from right import *


def bfs(problem):
    queue, done = [(problem.start, [])], set()
    for state, moves in queue:
        if problem.is_goal(state):
            return moves
        done.add(state)
        queue += [(child, [*moves, move]) for child, move, _ in problem.successors(state) if child not in done]
    return None
