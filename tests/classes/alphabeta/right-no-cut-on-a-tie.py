def alphabeta(node, alpha=-1e9, beta=1e9):
    if not node.children:
        print("leaf", node, node.score())
        return node.score()
    values = []
    for child in node.children:
        values.append(alphabeta(child, alpha, beta))
        alpha, beta = (max(alpha, values[-1]), beta) if node.is_max else (alpha, min(beta, values[-1]))
        if alpha > beta:
            break
    return max(values) if node.is_max else min(values)
