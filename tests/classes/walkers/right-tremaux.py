from collections import Counter

from right import *

marks = Counter()


def step(senses):
    global here

    def stretch(way):
        return frozenset([here, beside(way)])

    back, walked = turned(senses.facing, 2), {way: marks[stretch(way)] for way in senses.open}
    closes_a_loop = walked.get(back) == 1 and sum(map(bool, walked.values())) > 1
    way = back if closes_a_loop else min(senses.open, key=walked.get)
    if walked[way] == 2:
        return None
    marks[stretch(way)] += 1
    here = beside(way)
    return way
