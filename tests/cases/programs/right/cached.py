from functools import lru_cache

from prunetrace import traced
from ttt import free, over, play, turn, util


@lru_cache(None)
@traced(moves=lambda board: free(board), table=True)
def minimax(board, is_max):
    if over(board):
        return util(board)
    vs = [minimax(play(board, move, turn(board)), not is_max) for move in free(board)]
    return max(vs) if is_max else min(vs)


@traced(moves=lambda board: free(board), table=True)
def choose(board):
    x = turn(board) == "X"
    return (max if x else min)(
        free(board), key=lambda move: minimax(play(board, move, turn(board)), not x)
    )


print(choose("..OX..O.X"))
