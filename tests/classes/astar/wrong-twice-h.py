"""Is told: h counts for more than g"""

from right import *


def priority(g, h):
    return g + 2 * h
