import heapq


def heuristic(state, problem):
    total = 0
    for place, tile in enumerate(state):
        if tile:
            row, column = divmod(place, problem.columns)
            home_row, home_column = divmod(problem.goal.index(tile), problem.columns)
            total += abs(row - home_row) + abs(column - home_column)
    return total


def priority(g, h):
    return g + h


def search(problem):
    frontier, done = [(0, 0, problem.start, [])], set()
    while frontier:
        _, spent, state, moves = heapq.heappop(frontier)
        if problem.is_goal(state):
            return moves
        if state not in done:
            done.add(state)
            for child, move, cost in problem.successors(state):
                f = priority(spent + cost, heuristic(child, problem))
                heapq.heappush(frontier, (f, spent + cost, child, [*moves, move]))
    return None
