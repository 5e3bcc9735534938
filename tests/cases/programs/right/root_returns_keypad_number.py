from prunetrace import traced
from ttt import free, over, play, turn, util


@traced(moves=lambda board: free(board))
def minimax(board, is_max):
    if over(board):
        return util(board)
    vs = [minimax(play(board, move, turn(board)), not is_max) for move in free(board)]
    return max(vs) if is_max else min(vs)


@traced(moves=lambda board: free(board))
def choose(board):
    x = turn(board) == "X"
    best = None
    for move in free(board):
        v = minimax(play(board, move, turn(board)), not x)
        if best is None or (v > best if x else v < best):
            best, bm = v, move
    return bm + 1  # keypad number 1..9


def go(b):
    return choose(b) - 1


print(go("XOX.XO.XO"))
