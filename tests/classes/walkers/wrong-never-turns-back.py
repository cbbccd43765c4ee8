"""Is told: she has walked one of them"""

import random

from right import *


def step(senses):
    return random.choice([way for way in senses.open if way != turned(senses.facing, 2)] or senses.open)
