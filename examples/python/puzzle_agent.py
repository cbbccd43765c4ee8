#!/usr/bin/env python3
"""A starter agent for the sliding puzzle and for Blocks: plain breadth-first search.

    recreo solve levels/tiles/01-eight-steps.ron --agent "external:command=python3 puzzle_agent.py"

Standard output is for the protocol. Print anything else to standard error.
"""
import sys
from collections import deque

WAYS = {"U": (-1, 0), "R": (0, 1), "D": (1, 0), "L": (0, -1)}


def read_puzzle():
    """The game's name, the start and goal as {(row, column): label}, and the ways of held pieces."""
    said = {}
    for line in sys.stdin:
        word, _, rest = line.strip().partition(" ")
        if word == "solve":
            break
        said[word] = rest
    game = said["recreo"].split()[1]
    labels = str.split if game == "tiles" else list
    start, goal = (
        {(r, c): label for r, row in enumerate(said[key].split("/")) for c, label in enumerate(labels(row))}
        for key in ("start", "goal")
    )
    held = {**dict.fromkeys(said.get("horizontal", ""), "LR"), **dict.fromkeys(said.get("vertical", ""), "UD")}
    return game, start, goal, held


def moves(game, board, held):
    """Each legal move with the board that it leads to. A tile is a piece of one cell."""
    empty = "0" if game == "tiles" else "."
    for piece in sorted(set(board.values()) - {empty, "#"}):
        cells = [cell for cell, label in board.items() if label == piece]
        for way, (down, right) in WAYS.items():
            moved = [(r + down, c + right) for r, c in cells]
            if way in held.get(piece, WAYS) and all(board.get(cell) in (empty, piece) for cell in moved):
                after = {**board, **dict.fromkeys(cells, empty), **dict.fromkeys(moved, piece)}
                yield (piece if game == "tiles" else piece + way), after


def search(game, start, goal, held):
    frontier, seen, expanded = deque([(start, [])]), {tuple(start.values())}, 0
    while frontier:
        board, path = frontier.popleft()  # Try pop() here, or a heap and a heuristic.
        solved = all(label in (".", board[cell]) for cell, label in goal.items())
        if solved or expanded % 50 == 0:
            print(f"value depth {len(path)}\nvalue frontier {len(frontier)}\nvalue expanded {expanded}")
        if solved:
            return path
        expanded += 1
        for move, after in moves(game, board, held):
            if tuple(after.values()) not in seen:
                seen.add(tuple(after.values()))
                frontier.append((after, path + [move]))
    return None


if __name__ == "__main__":
    solution = search(*read_puzzle())
    if solution is None:
        sys.exit(print("give-up"))
    for done, move in enumerate(solution, 1):
        print(f"reason Step {done} of the {len(solution)} that I found.")
        print("move", move)
    print("done")
