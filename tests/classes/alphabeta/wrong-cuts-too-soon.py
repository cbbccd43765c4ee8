"""Is told: that is no cut"""


def alphabeta(node, alpha=-1e9, beta=1e9):
    for child in node.children:
        value = alphabeta(child, alpha, beta)
        alpha, beta = (max(alpha, value), beta) if node.is_max else (alpha, min(beta, value))
        if alpha <= beta:
            break
    return (alpha if node.is_max else beta) if node.children else node.score()
