"""Is told: The order is right, but the route"""

from right import *


def bfs(problem):
    queue, routes, done = [problem.start], {problem.start: []}, set()
    for state in queue:
        if problem.is_goal(state):
            return routes[state]
        if state not in done:
            done.add(state)
            for child, move, _ in problem.successors(state):
                if child not in done:
                    routes[child] = [*routes[state], move]
                    queue.append(child)
    return None
