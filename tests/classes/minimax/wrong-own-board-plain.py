"""Is told: as plain minimax does"""

from functools import cache

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


@cache
def search(cells, mark):
    if any(cells[a] != "." and cells[a] == cells[b] == cells[c] for a, b, c in LINES):
        return -1, None
    children = {place: cells[:place] + mark + cells[place + 1 :] for place in range(9) if cells[place] == "."}
    values = [(-search(child, "b" if mark == "a" else "a")[0], place) for place, child in children.items()]
    return max(values, default=(0, None))


def choose(game):
    return divmod(search("".join(".ab"[owner] for owner in sum(game.cells, ())), ".ab"[game.turn])[1], 3)
