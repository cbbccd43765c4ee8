"""Is told: but the root is worth -7"""

from right import *


def alphabeta(node):
    return (max_value if node.is_max else min_value)(node, 0, inf)
