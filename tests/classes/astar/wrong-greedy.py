"""Is told: the order of greedy search"""

from right import *


def priority(g, h):
    return h
