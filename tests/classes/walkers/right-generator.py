"""A recursive search, which a generator turns into steps."""

from right import *


def explore(cell, senses):
    seen.add(cell)
    for way in senses.open:
        if (neighbour := (cell[0] + STEPS[way][0], cell[1] + STEPS[way][1])) not in seen:
            yield from explore(neighbour, (yield way))
            yield turned(way, 2)


def step(senses, walk=[]):  # noqa: B006
    try:
        if walk:
            return walk[0].send(senses)
        walk.append(explore(here, senses))
        return next(walk[0])
    except StopIteration:
        return None
