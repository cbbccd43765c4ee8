"""With the names and habits of the Pac-Man projects: no route is an empty list."""

from dataclasses import dataclass, field
from queue import PriorityQueue

from game import Directions


@dataclass(order=True)
class Node:
    priority: float
    state: object = field(compare=False)
    actions: list = field(compare=False)


def dfs(problem) -> list[Directions]:
    print("Start's successors:", problem.getSuccessors(problem.getStartState()))
    stack, visited = [Node(0, problem.getStartState(), [])], set()
    while stack:
        node = stack.pop()
        visited.add(node.state)
        if problem.isGoalState(node.state):
            return node.actions
        for child, action, _ in problem.getSuccessors(node.state):
            if child not in visited:
                stack.append(Node(0, child, [*node.actions, action]))
    return []


def best_first(problem, priority):
    fringe, visited = PriorityQueue(), []
    fringe.put(Node(0, problem.getStartState(), []))
    while not fringe.empty():
        node = fringe.get()
        if problem.isGoalState(node.state):
            return node.actions
        if node.state not in visited:
            visited.append(node.state)
            for child, action, _ in problem.getSuccessors(node.state):
                fringe.put(Node(priority([*node.actions, action]), child, [*node.actions, action]))
    return []


def bfs(problem):
    return best_first(problem, len)


def ucs(problem):
    return best_first(problem, problem.getCostOfActions)
