def negamax(node, alpha, beta, sign):
    if not node.children:
        return sign * node.score()
    for child in reversed(node.children):
        alpha = max(alpha, -negamax(child, -beta, -alpha, -sign))
        if alpha >= beta:
            return beta
    return alpha


def alphabeta(node):
    sign = 1 if node.is_max else -1
    return sign * negamax(node, -999, 999, sign)
