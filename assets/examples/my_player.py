import random


def choose(game):
    moves = game.legal_moves()
    for move in moves:
        if game.after(move).outcome == game.turn:
            return move
    return random.choice(moves)
