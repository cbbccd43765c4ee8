"""Is told: MAX should have left the rest"""

from right import *


def max_value(node, alpha, beta):
    for child in node.children:
        alpha = max(alpha, min_value(child, alpha, inf))
    return alpha if node.children else node.score()
