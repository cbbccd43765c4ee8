"""Is told: the order of uniform-cost search"""

from right import *


def priority(g, h):
    return g
