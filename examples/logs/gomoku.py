"""A small Gomoku search that restarts its window at each root move, as many tutorials do.

Its answer is right. `prunetree check search.jsonl` says how many calls that habit costs.
"""

from math import inf

from prunetrace import traced

SIZE = 7
DEPTH = 3
#: What five cells in a row are worth that hold so many stones of one colour, and none of the other.
WORTH = [0, 1, 10, 100, 1000, 100_000]

Board = list[list[str]]
Cell = tuple[int, int]

CELLS = [(row, column) for row in range(SIZE) for column in range(SIZE)]
FIVES = [
    [(row + step * down, column + step * across) for step in range(5)]
    for row, column in CELLS
    for down, across in [(0, 1), (1, 0), (1, 1), (1, -1)]
    if (row + 4 * down, column + 4 * across) in CELLS
]


def evaluate(board: Board) -> int:
    total = 0
    for five in FIVES:
        stones = [board[row][column] for row, column in five]
        if "O" not in stones:
            total += WORTH[stones.count("X")]
        if "X" not in stones:
            total -= WORTH[stones.count("O")]
    return total


def near_stones(board: Board) -> list[Cell]:
    stones = [(row, column) for row, column in CELLS if board[row][column] != "."]
    return [
        (row, column)
        for row, column in CELLS
        if board[row][column] == "."
        and any(abs(row - down) <= 1 and abs(column - across) <= 1 for down, across in stones)
    ]


@traced(moves=near_stones)
def minimax(board: Board, depth: int, alpha: float, beta: float, maximizing: bool) -> float:
    if depth == 0:
        return evaluate(board)
    best = -inf if maximizing else inf
    for row, column in near_stones(board):
        board[row][column] = "X" if maximizing else "O"
        score = minimax(board, depth - 1, alpha, beta, not maximizing)
        board[row][column] = "."
        if maximizing:
            best = max(best, score)
            alpha = max(alpha, best)
        else:
            best = min(best, score)
            beta = min(beta, best)
        if alpha >= beta:
            break
    return best


@traced(moves=near_stones)
def choose(board: Board) -> Cell:
    best = -inf
    best_move = near_stones(board)[0]
    for row, column in near_stones(board):
        board[row][column] = "X"
        score = minimax(board, DEPTH - 1, -inf, inf, False)
        board[row][column] = "."
        if score > best:
            best, best_move = score, (row, column)
    return best_move


ROWS = [".......", ".......", "...OO..", "...XX..", ".......", ".......", "......."]
print("X plays", choose([list(row) for row in ROWS]))
