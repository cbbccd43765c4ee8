"""Is told: she has never stood on"""

from right import *

onward = step


def step(senses):
    return onward(senses) if len(seen) < 40 else None
