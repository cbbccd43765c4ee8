"""Its search never calls `heuristic`, and works out the distances from the goal's tiles."""

import heapq


def distance(state, homes, columns):
    places = ((divmod(place, columns), homes[tile]) for place, tile in enumerate(state) if tile)
    return sum(abs(here[0] - home[0]) + abs(here[1] - home[1]) for here, home in places)


def homes_of(problem):
    return {tile: divmod(place, problem.columns) for place, tile in enumerate(problem.goal)}


def heuristic(state, problem):
    return distance(state, homes_of(problem), problem.columns)


def search(problem):
    homes, frontier, best = homes_of(problem), [(0, 0, problem.start, ())], {problem.start: 0}
    while frontier:
        _, spent, state, moves = heapq.heappop(frontier)
        if problem.is_goal(state):
            return moves
        if spent == best[state]:
            for child, move, cost in reversed(problem.successors(state)):
                if spent + cost < best.get(child, float("inf")):
                    best[child] = g = spent + cost
                    heapq.heappush(frontier, (g + distance(child, homes, problem.columns), g, child, (*moves, move)))
    return None
