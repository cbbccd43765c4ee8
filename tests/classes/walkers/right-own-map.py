"""Heads for the nearest cell that she has not stood on."""

from right import *

ways_at = {}


def step(senses):
    global here
    ways_at[here] = senses.open
    queue, reached = [(here, None)], {here}
    for cell, first in queue:
        if cell not in ways_at:
            here = beside(first)
            return first
        for way in ways_at[cell]:
            if (neighbour := (cell[0] + STEPS[way][0], cell[1] + STEPS[way][1])) not in reached:
                reached.add(neighbour)
                queue.append((neighbour, first or way))
    return None
