"""Is told: she has never stood on"""

from right import *

onward = step


def step(senses):
    way_back.clear()
    return onward(senses)
