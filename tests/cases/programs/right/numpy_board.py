# Right. The board is np.zeros(...), so its cells are 0.0, 1.0 and 2.0.
import numpy as np
from prunetrace import traced


@traced
def minimax(board, depth, maximizing):
    if depth == 0:
        return int(board[0][0])
    got = []
    for col in range(2):
        after = board.copy()
        after[2 - depth][col] = 1 if maximizing else 2
        got.append(minimax(after, depth - 1, not maximizing))
    return max(got) if maximizing else min(got)


print(minimax(np.zeros((2, 2)), 2, True))  # 1
