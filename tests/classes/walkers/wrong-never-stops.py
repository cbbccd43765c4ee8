"""Is told: it should have returned `None`"""

from right import *

onward = step


def step(senses):
    return onward(senses) or onward_again(senses)


def onward_again(senses):
    seen.clear()
    return onward(senses)
