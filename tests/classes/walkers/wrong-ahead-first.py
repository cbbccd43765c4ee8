"""Is told: and left-hand goes"""

from right import *


def left_hand(senses):
    return next(way for turn in (0, -1, 1, 2) if (way := turned(senses.facing, turn)) in senses.open)
