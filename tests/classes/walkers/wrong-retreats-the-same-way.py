"""Is told: tree"""

from right import *

onward = step


def step(senses):
    depth, way = len(way_back), onward(senses)
    return turned(way, 2) if len(way_back) < depth else way
