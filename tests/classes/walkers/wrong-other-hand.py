"""Is told: At step 10 you went down"""

WAYS = ["up", "right", "down", "left"]


def left_hand(senses):
    ways = (WAYS[(WAYS.index(senses.facing) + turn) % 4] for turn in (1, 0, -1, 2))
    return next(way for way in ways if way in senses.open)


step = left_hand
