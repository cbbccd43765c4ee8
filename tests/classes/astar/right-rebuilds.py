"""It keeps its tables in globals, skips no stale entry, and asks for successors again to rebuild the route."""

from right import *

came_from, g = {}, {}


def search(problem):
    frontier, g[problem.start] = [(0, problem.start)], 0
    while not problem.is_goal(state := heapq.heappop(frontier)[1]):
        for child, _, cost in problem.successors(state):
            if child not in g or g[state] + cost < g[child]:
                g[child], came_from[child] = g[state] + cost, state
                heapq.heappush(frontier, (g[child] + heuristic(child, problem), child))
    moves = []
    while state != problem.start:
        moves += [move for child, move, _ in problem.successors(came_from[state]) if child == state]
        state = came_from[state]
    return reversed(moves)
