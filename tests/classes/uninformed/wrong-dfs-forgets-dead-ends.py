"""Is told: had expanded already"""

from right import *


def dfs(problem):
    def route(state, way):
        if problem.is_goal(state):
            return []
        for child, move, _ in problem.successors(state):
            if child not in way and (rest := route(child, way | {child})) is not None:
                return [move, *rest]
        return None

    return route(problem.start, {problem.start})
