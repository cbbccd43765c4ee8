"""Plays by the kit's rules at random, and writes down what they say, for `src/class/tests.rs` to check."""

import json
import random

from recreo import Hex, HexBoard


def write(moments):
    with open("moments.json", "w", encoding="utf-8") as file:
        json.dump(moments, file)


def connected(game):
    """The winner by La Habana's board, on which player 1 joins left and right."""
    board = HexBoard(game.size)
    board.layout = game.layout
    for row, owners in enumerate(game.cells):
        for column, owner in enumerate(owners):
            if owner:
                board.place_piece(row, column, 1 if owner == game.across else 2)
    sides = {1: game.across, 2: 3 - game.across}
    return next((player for number, player in sides.items() if board.clone().check_connection(number)), None)


def choose(game):
    moments, first = [], game.legal_moves()[0]
    while True:
        legal = game.legal_moves()
        move = "swap" if "swap" in legal and random.random() < 0.5 else random.choice(legal or [None])
        moments.append({"cells": game.cells, "turn": game.turn, "outcome": game.outcome, "legal": legal, "move": move})
        assert not isinstance(game, Hex) or connected(game) == game.outcome
        if move is None:
            write(moments)
            return first
        game = game.after(move)


def search(problem):
    moments, state = [], problem.start
    for _ in range(200):
        steps = problem.successors(state)
        child, move, _ = random.choice(steps)
        reached = [[child, cost] for child, _, cost in steps]
        moments.append({"is_goal": problem.is_goal(state), "reached": reached, "move": str(move)})
        if problem.is_goal(state):
            break
        state = child
    write(moments)
