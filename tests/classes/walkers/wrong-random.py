"""Is told: she has walked one of them"""

import random

from right import *

steps = iter(range(8000))


def step(senses):
    return random.choice(senses.open) if next(steps, None) is not None else None
