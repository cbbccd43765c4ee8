"""Is told: the cost of the last step alone"""

from right import *


def ucs(problem):
    frontier, done = [(0, problem.start, [])], set()
    while frontier:
        _, state, moves = heapq.heappop(frontier)
        if problem.is_goal(state):
            return moves
        if state not in done:
            done.add(state)
            for child, move, cost in problem.successors(state):
                heapq.heappush(frontier, (cost, child, [*moves, move]))
    return None
