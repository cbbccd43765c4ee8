"""Is told: should have left the rest"""

from right import *


def alphabeta(node):
    below = min_value if node.is_max else max_value
    return (max if node.is_max else min)(below(child, -inf, inf) for child in node.children)
