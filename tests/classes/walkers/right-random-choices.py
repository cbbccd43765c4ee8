"""An object, which chooses among new ways by chance and stops as soon as she has stood everywhere."""

import random

from right import *


class Walker:
    def __init__(self):
        self.unseen, self.trail = set(), []

    def step(self, senses):
        global here
        fresh = [way for way in senses.open if beside(way) not in seen]
        self.unseen = self.unseen - {here} | set(map(beside, fresh))
        if not self.unseen:
            return None
        way = random.choice(fresh) if fresh else self.trail.pop()
        self.trail += [turned(way, 2)] * bool(fresh)
        seen.add(here := beside(way))
        return way


step = Walker().step
