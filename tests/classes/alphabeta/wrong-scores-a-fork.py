"""Is told: only a leaf has a score"""


def alphabeta(node):
    return max(child.score() for child in node.children)
