from collections import deque


def search(problem):
    frontier = deque([(problem.start, [])])
    reached = {problem.start}
    while frontier:
        state, moves = frontier.popleft()
        if problem.is_goal(state):
            return moves
        for child, move, _ in problem.successors(state):
            if child not in reached:
                reached.add(child)
                frontier.append((child, [*moves, move]))
    return None
