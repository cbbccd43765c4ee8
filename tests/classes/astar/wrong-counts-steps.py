"""Is told: g counts steps"""

from right import *


def search(problem):
    frontier, done = [(0, problem.start, [])], set()
    while frontier:
        _, state, moves = heapq.heappop(frontier)
        if problem.is_goal(state):
            return moves
        if state not in done:
            done.add(state)
            for child, move, _ in problem.successors(state):
                heapq.heappush(frontier, (len(moves) + 1 + heuristic(child, problem), child, [*moves, move]))
    return None
