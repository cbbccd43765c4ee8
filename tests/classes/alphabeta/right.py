from math import inf


def max_value(node, alpha, beta):
    if not node.children:
        return node.score()
    value = -inf
    for child in node.children:
        value = max(value, min_value(child, alpha, beta))
        if value >= beta:
            return value
        alpha = max(alpha, value)
    return value


def min_value(node, alpha, beta):
    if not node.children:
        return node.score()
    value = inf
    for child in node.children:
        value = min(value, max_value(child, alpha, beta))
        if value <= alpha:
            return value
        beta = min(beta, value)
    return value


def alphabeta(node):
    return (max_value if node.is_max else min_value)(node, -inf, inf)
