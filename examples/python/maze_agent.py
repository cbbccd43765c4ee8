#!/usr/bin/env python3
"""A starter for a blind maze agent: depth-first search with a stack.

    recreo solve levels/maze/01-first-steps.ron --agent "external:command=python3 maze_agent.py"

Recreo sends `maze 1`, then a line before each step, and `quit` at the end:

    facing up open up left

Answer with a way (up, right, down or left) and, if you like, a reason to show. You may also answer
`unsolvable` or `give-up`. A line `label TEXT` before the answer writes on the cell where she stands.
Print your own notes to standard error.
"""
import sys

SHIFT = {"up": (-1, 0), "right": (0, 1), "down": (1, 0), "left": (0, -1)}
BACK = {"up": "down", "right": "left", "down": "up", "left": "right"}


def beside(cell, way):
    return cell[0] + SHIFT[way][0], cell[1] + SHIFT[way][1]


def main():
    here = (0, 0)  # She is never told where she is, so she counts her steps.
    visited = {here}
    way_home = []
    for line in sys.stdin:
        words = line.split()
        if words[:1] != ["facing"]:
            continue
        open_ways = words[3:]
        fresh = [way for way in open_ways if beside(here, way) not in visited]
        if len(open_ways) > 2:
            print("label", len(fresh))
        if fresh:
            way, reason = fresh[0], "I have not been that way yet."
            way_home.append(BACK[way])
        elif way_home:
            way, reason = way_home.pop(), "Nothing is new here, so I back up."
        else:
            print("unsolvable", flush=True)
            continue
        here = beside(here, way)
        visited.add(here)
        print(way, reason, flush=True)


if __name__ == "__main__":
    main()
