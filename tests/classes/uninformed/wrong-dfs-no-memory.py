"""Is told: Keep a set of the states"""

from right import *


def dfs(problem):
    stack = [(problem.start, [])]
    while not problem.is_goal(stack[-1][0]):
        state, moves = stack.pop()
        stack += [(child, [move]) for child, move, _ in problem.successors(state)]
    return stack[-1][1]
