"""What it has seen is global, and it asks for successors again to rebuild the route."""

import heapq

parents = {}


def route(problem, state):
    moves = []
    while parents[state] is not None:
        moves += [move for child, move, _ in problem.successors(parents[state]) if child == state]
        state = parents[state]
    return moves[::-1]


def blind(problem, end):
    frontier, parents[problem.start] = [problem.start], None
    while frontier:
        state = frontier.pop(end)
        if problem.is_goal(state):
            return route(problem, state)
        for child, _, _ in problem.successors(state):
            if child not in parents:
                parents[child] = state
                frontier.append(child)
    return None


def dfs(problem):
    return blind(problem, -1)


def bfs(problem):
    return blind(problem, 0)


def ucs(problem):
    """It does not skip a stale entry, which can improve nothing."""
    frontier, best, parents[problem.start] = [(0, problem.start)], {problem.start: 0}, None
    while frontier:
        _, state = heapq.heappop(frontier)
        if problem.is_goal(state):
            return route(problem, state)
        for child, _, cost in problem.successors(state):
            if child not in best or best[state] + cost < best[child]:
                best[child], parents[child] = best[state] + cost, state
                heapq.heappush(frontier, (best[child], child))
    return None
