from right import *


class SmartPlayer:
    def __init__(self, number):
        self.number = number

    def play(self, board):
        row, col = best_cell(board.board, self.number)
        board.place_piece(row, col, self.number)
        return row, col, self.number
