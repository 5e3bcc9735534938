"""Tic-tac-toe with one planted bug. `prunetree check search.jsonl` finds it."""

from __future__ import annotations

from math import inf

from prunetrace import traced

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


def has_won(board: list[str], mark: str) -> bool:
    return any(all(board[cell] == mark for cell in line) for line in LINES)


def free_cells(board: list[str]) -> list[int]:
    return [cell for cell, mark in enumerate(board) if mark == "."]


@traced(moves=free_cells)
def minimax(
    board: list[str], alpha: float, beta: float, maximizing: bool
) -> tuple[float, int | None]:
    if has_won(board, "X"):
        return 1, None
    if has_won(board, "O"):
        return -1, None
    if not free_cells(board):
        return 0, None
    best = -inf if maximizing else inf
    best_cell = None
    for cell in free_cells(board):
        board[cell] = "X" if maximizing else "O"
        score, _ = minimax(board, alpha, beta, not maximizing)
        board[cell] = "."
        if maximizing:
            if score >= best:
                best, best_cell = score, cell
            alpha = max(alpha, best)
        else:
            if score < best:
                best, best_cell = score, cell
            beta = min(beta, best)
        if alpha >= beta:
            break
    return best, best_cell


# O threatens the diagonal, so X must play cell 2.
value, choice = minimax(list("X..XO.O.."), -inf, inf, True)
print(f"X plays cell {choice}, for a value of {value}")
