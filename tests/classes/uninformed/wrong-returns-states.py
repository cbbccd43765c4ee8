"""Is told: a list of states"""

from right import *


def bfs(problem):
    routes = [[problem.start]]
    for route in routes:
        if problem.is_goal(route[-1]):
            return route
        seen = {other[-1] for other in routes}
        routes += [[*route, child] for child, _, _ in problem.successors(route[-1]) if child not in seen]
    return None
