"""Makes and unmakes its moves on a flat board of its own."""

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


def search(cells, mark, alpha, beta):
    if any(cells[a] and cells[a] == cells[b] == cells[c] for a, b, c in LINES):
        return -1, None
    best = None
    for place in range(9):
        if not cells[place]:
            cells[place] = mark
            value = -search(cells, "O" if mark == "X" else "X", -beta, -alpha)[0]
            cells[place] = None
            if best is None or value > alpha:
                alpha, best = max(alpha, value), place
            if alpha >= beta:
                break
    return 0 if best is None else alpha, best


def minimax(board):
    cells = sum(board, [])
    return divmod(search(cells, "X" if cells.count(None) % 2 else "O", -1, 1)[1], 3)
