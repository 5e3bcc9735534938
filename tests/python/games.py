"""Games as students write them, and plain searches to hold the package's against."""

import random
from collections import namedtuple
from math import inf

Position = namedtuple("Position", "to_move board")
LINES = [[(x + n * dx, y + n * dy) for n in range(3)] for x, y, dx, dy in [
    (1, 1, 0, 1), (2, 1, 0, 1), (3, 1, 0, 1), (1, 1, 1, 0),
    (1, 2, 1, 0), (1, 3, 1, 0), (1, 1, 1, 1), (3, 1, -1, 1),
]]  # fmt: skip


class TicTacToe:
    """Its states hold a dict, and so cannot be hashed."""

    initial = Position("X", {})

    def to_move(self, state):
        return state.to_move

    def actions(self, state):
        return [(x, y) for x in (1, 2, 3) for y in (1, 2, 3) if (x, y) not in state.board]

    def result(self, state, move):
        return Position("O" if state.to_move == "X" else "X", {**state.board, move: state.to_move})

    def winner(self, state):
        get = state.board.get
        return next((get(a) for a, b, c in LINES if get(a) and get(a) == get(b) == get(c)), None)

    def terminal_test(self, state):
        return len(state.board) == 9 or self.winner(state) is not None

    is_terminal = terminal_test

    def utility(self, state, player):
        winner = self.winner(state)
        return 0 if winner is None else 1 if winner == player else -1


class DrawnTicTacToe(TicTacToe):
    def board(self, state):
        return [" ".join(state.board.get((x, y), ".") for y in (1, 2, 3)) for x in (1, 2, 3)]


class Nim:
    """Take one to three stones, and win with the last. A state is the stones and the player."""

    def __init__(self, stones):
        self.initial = (stones, 0)

    def to_move(self, state):
        return state[1]

    def actions(self, state):
        return range(1, min(state[0], 3) + 1)

    def result(self, state, move):
        return state[0] - move, 1 - state[1]

    def is_terminal(self, state):
        return state[0] == 0

    def utility(self, state, player):
        return -1 if state[1] == player else 1


class Seeded:
    """Ragged, with decimal scores and extra turns. Its moves are lists, and its states paths."""

    initial = ()

    def __init__(self, seed):
        self.seed = seed

    def dice(self, state, what):
        return random.Random(f"{self.seed} {state} {what}")

    def to_move(self, state):
        return self.dice(state, "turn").choice(["Red", "Blue"])

    def actions(self, state):
        return ([n, "up"] for n in range(self.dice(state, "moves").randint(1, 3)))

    def result(self, state, move):
        return (*state, move[0])

    def is_terminal(self, state):
        return len(state) >= self.dice(state, "end").randint(2, 5)

    def utility(self, state, player):
        return self.dice(state, "score").randint(-20, 20) / 10


def minimax(game, state, player, depth=inf, evaluate=None):
    if game.is_terminal(state):
        return game.utility(state, player)
    if depth == 0:
        return evaluate(state)
    below = [
        minimax(game, game.result(state, move), player, depth - 1, evaluate)
        for move in game.actions(state)
    ]
    return max(below) if game.to_move(state) == player else min(below)
