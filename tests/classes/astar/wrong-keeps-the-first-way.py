"""Is told: keeps the first way that it finds to a node"""

from right import *


def search(problem):
    frontier, seen = [(0, 0, problem.start, [])], {problem.start}
    while frontier:
        _, g, state, moves = heapq.heappop(frontier)
        if problem.is_goal(state):
            return moves
        for child, move, cost in problem.successors(state):
            if child not in seen:
                seen.add(child)
                heapq.heappush(frontier, (g + cost + heuristic(child, problem), g + cost, child, [*moves, move]))
    return None
