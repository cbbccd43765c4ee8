"""Is told: and not the root's value"""

from right import *


def alphabeta(node):
    return max(node.children, key=lambda child: min_value(child, -inf, inf))
