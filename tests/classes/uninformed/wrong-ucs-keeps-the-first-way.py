"""Is told: keeps the first way that it finds to a node"""

from right import *


def ucs(problem):
    frontier, seen = [(0, problem.start, [])], {problem.start}
    while frontier:
        spent, state, moves = heapq.heappop(frontier)
        if problem.is_goal(state):
            return moves
        for child, move, cost in problem.successors(state):
            if child not in seen:
                seen.add(child)
                heapq.heappush(frontier, (spent + cost, child, [*moves, move]))
    return None
