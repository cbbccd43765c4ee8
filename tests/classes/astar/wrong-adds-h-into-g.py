"""Is told: adds up the h of every node"""

from right import *


def search(problem):
    frontier, done = [(0, problem.start, [])], set()
    while frontier:
        f, state, moves = heapq.heappop(frontier)
        if problem.is_goal(state):
            return moves
        if state not in done:
            done.add(state)
            for child, move, cost in problem.successors(state):
                heapq.heappush(frontier, (f + cost + heuristic(child, problem), child, [*moves, move]))
    return None
