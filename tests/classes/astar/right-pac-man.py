"""The heuristic is a parameter, as in the Pac-Man projects."""

from right import *


def nullHeuristic(state, problem=None):
    return 0


def search(problem, heuristic=nullHeuristic):
    frontier, done = [(0, [], problem.getStartState())], set()
    while frontier:
        _, moves, state = heapq.heappop(frontier)
        if problem.isGoalState(state):
            return moves
        if state not in done:
            done.add(state)
            for child, move, _ in problem.getSuccessors(state):
                f = problem.getCostOfActions([*moves, move]) + heuristic(child, problem)
                heapq.heappush(frontier, (f, [*moves, move], child))
    return []
