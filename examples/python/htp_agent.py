#!/usr/bin/env python3
"""A starter agent for tic-tac-toe, Ultimate and Hex. Change `choose` to make it yours.

    recreo match hex:size=7 "external:command=python3 htp_agent.py" random
"""
import json
import math
import random
import sys


def score(move, game):
    """How good a move looks, from -1 to 1. This one only likes the centre."""
    if move == "swap":
        return 0
    if game["name"] == "hex":
        middle = (int(game["size"]) - 1) / 2
        column, row = ord(move[0]) - ord("a"), int(move[1:]) - 1
        return 1 - (abs(column - middle) + abs(row - middle)) / middle
    return {"e": 0.5, "a": 0.2, "c": 0.2, "g": 0.2, "i": 0.2}.get(move[-1], 0)


def choose(colour, legal, played, game):
    """Gives one of the `legal` moves, and what to draw. `played` is a list of (colour, move)."""
    values = {move: score(move, game) for move in legal}
    best = max(values.values())
    choice = random.choice([move for move in legal if values[move] == best])
    weights = {move: math.exp(4 * value) for move, value in values.items()}
    total = sum(weights.values())
    return choice, {
        "reason": f"{choice} is as near the centre as I can get.",
        "value": best,
        "candidates": [{"move": move, "value": values[move], "effort": weights[move] / total} for move in legal],
    }


def main():
    game, legal, played, insight = {}, [], [], {}
    for line in sys.stdin:
        command, *words = line.split() or [""]
        reply = "="
        if command == "known_command":
            reply = "= true" if words[0] in ("recreo-game", "recreo-legal", "recreo-insight") else "= false"
        elif command == "recreo-game":  # such as hex:size=7,board=rhombus,swap=false
            name, _, options = words[0].partition(":")
            game = dict((option.split("=") for option in options.split(",") if option), name=name)
        elif command == "clear_board":
            played = []
        elif command == "play":
            played.append((words[0], words[1]))
        elif command == "recreo-legal":
            legal = words
        elif command == "genmove":
            move, insight = choose(words[0], legal, played, game)
            played.append((words[0], move))
            reply = f"= {move}"
        elif command == "recreo-insight":
            reply = "= " + json.dumps(insight)
        elif command not in ("boardsize", "quit"):
            reply = "? unknown command"
        print(reply, end="\n\n", flush=True)  # For notes of your own, use file=sys.stderr.
        if command == "quit":
            break


if __name__ == "__main__":
    main()
