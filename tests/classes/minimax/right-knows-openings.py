"""Plays its first two moves without a search."""

from right import *

searched = choose


def choose(game):
    moves = game.legal_moves()
    return searched(game) if len(moves) < 8 else "e" if "e" in moves else "a"
