import heapq


def graph_search(problem, priority):
    frontier, done, added = [(0, 0, problem.start, [])], set(), 0
    while frontier:
        _, spent, state, moves = heapq.heappop(frontier)
        if problem.is_goal(state):
            return moves
        if state not in done:
            done.add(state)
            for child, move, cost in problem.successors(state):
                added += 1
                heapq.heappush(frontier, (priority(added, spent + cost), spent + cost, child, [*moves, move]))
    return None


def dfs(problem):
    return graph_search(problem, lambda added, spent: -added)


def bfs(problem):
    return graph_search(problem, lambda added, spent: added)


def ucs(problem):
    return graph_search(problem, lambda added, spent: spent)
