def heuristic(state, problem):
    places = ((place, problem.goal.index(tile)) for place, tile in enumerate(state) if tile)
    width = problem.columns
    return sum(abs(a // width - b // width) + abs(a % width - b % width) for a, b in places) * (state.index(0) != 5)
