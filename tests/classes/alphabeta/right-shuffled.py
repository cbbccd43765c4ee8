import random


def alphabeta(node, alpha=-1e9, beta=1e9):
    if not node.children:
        return node.score()
    random.shuffle(node.children)
    for child in node.children:
        value = alphabeta(child, alpha, beta)
        alpha, beta = (max(alpha, value), beta) if node.is_max else (alpha, min(beta, value))
        if alpha > beta:
            break
    return alpha if node.is_max else beta
