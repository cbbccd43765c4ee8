"""Is told: the h of its parent"""

from right import *


def search(problem):
    frontier, done = [(0, 0, problem.start, [])], set()
    while frontier:
        _, g, state, moves = heapq.heappop(frontier)
        if problem.is_goal(state):
            return moves
        if state not in done:
            done.add(state)
            for child, move, cost in problem.successors(state):
                heapq.heappush(frontier, (g + cost + heuristic(state, problem), g + cost, child, [*moves, move]))
    return None
