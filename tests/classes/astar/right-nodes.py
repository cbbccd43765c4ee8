"""Its own nodes, decrease-key, and a heuristic that is bound before the search is called."""

from functools import cache

from right import *

heuristic = cache(heuristic)


class Node:
    def __init__(self, state, parent, move, g, h):
        self.state, self.parent, self.move, self.g, self.f = state, parent, move, g, g + h

    def moves(self):
        return [*self.parent.moves(), self.move] if self.parent else []


def search(problem, guess=heuristic):
    frontier, done = {problem.start: Node(problem.start, None, None, 0, 0)}, set()
    while frontier:
        node = frontier.pop(min(frontier.values(), key=lambda node: (node.f, -node.g)).state)
        if node.state == problem.goal:
            return node.moves()
        done.add(node.state)
        for child, move, cost in problem.successors(node.state):
            if child not in done and (child not in frontier or node.g + cost < frontier[child].g):
                frontier[child] = Node(child, node, move, node.g + cost, guess(child, problem))
    return None
