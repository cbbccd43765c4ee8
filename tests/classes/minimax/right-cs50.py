LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


def actions(board):
    return {(row, column) for row in range(3) for column in range(3) if board[row][column] is None}


def result(board, action):
    child = [row[:] for row in board]
    child[action[0]][action[1]] = "X" if sum(board, []).count(None) % 2 else "O"
    return child


def negamax(board, alpha, beta):
    cells, best = sum(board, []), None
    if any(cells[a] and cells[a] == cells[b] == cells[c] for a, b, c in LINES):
        return -1, None
    for action in actions(board):
        value = -negamax(result(board, action), -beta, -alpha)[0]
        if best is None or value > alpha:
            alpha, best = max(alpha, value), action
        if alpha >= beta:
            break
    return alpha if best else 0, best


def minimax(board):
    return negamax(board, -1, 1)[1]
