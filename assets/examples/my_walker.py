WAYS = ["up", "right", "down", "left"]


def step(senses):
    ahead = WAYS.index(senses.facing)
    for turn in (-1, 0, 1, 2):
        way = WAYS[(ahead + turn) % 4]
        if way in senses.open:
            return way
    return None
