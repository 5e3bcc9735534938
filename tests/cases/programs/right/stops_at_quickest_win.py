from math import inf

from prunetrace import traced
from ttt import free, over, play, turn, util


@traced(moves=lambda board: free(board))
def minimax(board, depth, alpha, beta, is_max):
    if over(board):
        return util(board) * (10 - depth)
    best = -inf if is_max else inf
    for move in free(board):
        v = minimax(play(board, move, turn(board)), depth + 1, alpha, beta, not is_max)
        if is_max:
            best = max(best, v)
            alpha = max(alpha, v)
        else:
            best = min(best, v)
            beta = min(beta, v)
        if alpha >= beta or best == (1 if is_max else -1) * (9 - depth):
            break  # cannot beat a win on this very move
    return best


@traced(moves=lambda board: free(board))
def find_best_move(board):
    x = turn(board) == "X"
    scores = {
        move: minimax(play(board, move, turn(board)), 1, -inf, inf, not x) for move in free(board)
    }
    return (max if x else min)(scores, key=scores.get)


print(find_best_move(".OX...XOX"))
