def dfs(problem):
    stack, parents = [problem.getStartState()], {problem.getStartState(): None}
    while not problem.isGoalState(state := stack.pop()):
        for child, move, _ in problem.getSuccessors(state):
            if child not in parents:
                parents[child] = state, move
                stack.append(child)
    moves = []
    while parents[state]:
        state, move = parents[state]
        moves.append(move)
    return moves


bfs = ucs = dfs
