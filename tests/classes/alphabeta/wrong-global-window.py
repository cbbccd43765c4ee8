"""Is told: that is no cut"""

alpha, beta = -1e9, 1e9


def alphabeta(node):
    global alpha, beta
    values = []
    for child in node.children:
        values.append(alphabeta(child))
        alpha, beta = (max(alpha, values[-1]), beta) if node.is_max else (alpha, min(beta, values[-1]))
        if alpha >= beta:
            break
    return (max if node.is_max else min)(values) if values else node.score()
