"""Is told: but the root is worth -7"""

from right import *


def alphabeta(node):
    return max_value(node, -inf, inf)
