#!/usr/bin/env python3
"""A starter for the mms micromouse protocol: always moves to the neighbour visited least.

    recreo solve maze.txt --agent "external:protocol=mms,command=python3 mms_agent.py"

The mouse starts at (0, 0), the bottom left cell, facing north. It prints a command and reads the
reply. Recreo ends the run when it reaches a goal cell.
"""
from collections import Counter

SHIFTS = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # North, east, south, west.


def ask(command):
    print(command, flush=True)
    return input()


def main():
    x, y, heading = 0, 0, 0
    visits = Counter()

    def beyond(turn):
        east, north = SHIFTS[(heading + turn) % 4]
        return x + east, y + north

    while True:
        visits[x, y] += 1
        print("setText", x, y, visits[x, y])
        print("setColor", x, y, "c")
        sides = {0: "wallFront", 1: "wallRight", 3: "wallLeft"}
        turns = [turn for turn, question in sides.items() if ask(question) == "false"]
        turn = min(turns, key=lambda turn: visits[beyond(turn)], default=2)
        for command in [[], ["turnRight"], ["turnRight"] * 2, ["turnLeft"]][turn]:
            ask(command)
        if ask("moveForward") == "ack":
            x, y = beyond(turn)
        heading = (heading + turn) % 4


if __name__ == "__main__":
    main()
