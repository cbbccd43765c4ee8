"""Is told: f is taken"""


def minimax(board):
    return next((column, row) for row in range(3) for column in range(3) if board[row][column] is None)
