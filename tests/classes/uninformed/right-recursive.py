def dfs(problem):
    seen = set()

    def visit(state):
        if problem.is_goal(state):
            return []
        seen.add(state)
        for child, move, _ in reversed(problem.successors(state)):
            if child not in seen and (rest := visit(child)) is not None:
                return [move, *rest]
        return None

    return visit(problem.start)


def bfs(problem):
    """A layer at a time, in a set's order, with an early test of the goal."""
    routes, layer = {problem.start: []}, {problem.start}
    while layer:
        current, layer = layer, set()
        for state in current:
            for child, move, _ in problem.successors(state):
                if child == problem.goal or problem.is_goal(child):
                    return [*routes[state], move]
                if child not in routes:
                    routes[child] = [*routes[state], move]
                    layer.add(child)
    return None


def ucs(problem):
    """Decrease-key, on a dict."""
    frontier, done = {problem.start: (0, [])}, set()
    while frontier:
        state = min(reversed(frontier), key=lambda one: frontier[one][0])
        spent, moves = frontier.pop(state)
        if problem.is_goal(state):
            return moves
        done.add(state)
        for child, move, cost in problem.successors(state):
            if child not in done and (child not in frontier or spent + cost < frontier[child][0]):
                frontier[child] = spent + cost, [*moves, move]
    return None
