"""Is told: MIN should have left the rest"""

from right import *


def min_value(node, alpha, beta):
    for child in node.children:
        beta = min(beta, max_value(child, -inf, beta))
    return beta if node.children else node.score()
