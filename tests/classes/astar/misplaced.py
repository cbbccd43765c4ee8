def heuristic(state, problem):
    return sum(tile not in (0, home) for tile, home in zip(state, problem.goal))
