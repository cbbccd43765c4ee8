from collections import deque


def bfs(problem):
    frontier, seen = deque([(problem.start, [])]), {problem.start}
    while frontier:
        state, moves = frontier.popleft()
        if problem.is_goal(state):
            return moves
        for child, move, _ in problem.successors(state):
            if child not in seen:
                seen.add(child)
                frontier.append((child, [*moves, move]))
    return None


dfs = ucs = bfs
