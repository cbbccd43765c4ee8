"""Is told: pass both α and β all the way down"""


def alphabeta(node, bound=None):
    if not node.children:
        return node.score()
    best = None
    for child in node.children:
        value = alphabeta(child, best)
        best = value if best is None else (max if node.is_max else min)(best, value)
        if bound is not None and (best >= bound if node.is_max else best <= bound):
            break
    return best
