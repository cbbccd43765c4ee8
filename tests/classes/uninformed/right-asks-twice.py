import heapq


def dfs(problem):
    """The stack is the route, and it looks at the top again after each retreat."""
    stack, seen = [(problem.start, None)], {problem.start}
    while stack:
        if problem.is_goal(stack[-1][0]):
            return [move for _, move in stack[1:]]
        fresh = [(child, move) for child, move, _ in problem.successors(stack[-1][0]) if child not in seen]
        if fresh:
            seen.add(fresh[0][0])
            stack.append(fresh[0])
        else:
            stack.pop()
    return None


def bfs(problem):
    queue, seen = [(problem.start, [])], {problem.start}
    for state, moves in queue:
        for place in range(len(problem.successors(state))):
            child, move, _ = problem.successors(state)[place]
            if child not in seen:
                seen.add(child)
                queue.append((child, [*moves, move]))
        if problem.is_goal(state):
            return moves
    return None


def ucs(problem):
    """It notes a goal on sight, and stops once nothing could beat it."""
    frontier, done, best = [(0, problem.start, [])], set(), (float("inf"), None)
    while frontier and frontier[0][0] < best[0]:
        spent, state, moves = heapq.heappop(frontier)
        if state not in done and problem.successors(state):
            done.add(state)
            for child, move, cost in problem.successors(state):
                if problem.is_goal(child):
                    best = min(best, (spent + cost, [*moves, move]))
                else:
                    heapq.heappush(frontier, (spent + cost, child, [*moves, move]))
    return best[1]
