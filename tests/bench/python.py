"""Recording a Python game against a plain alpha-beta, and drawing against OpenSpiel's treeviz.

Usage: python tests/bench/python.py, with a release wheel, open_spiel, chess and pygraphviz.
"""

import sys
import tempfile
import warnings
from math import inf
from pathlib import Path

import prunetree
import pyspiel
from open_spiel.python.visualizations import treeviz
from timing import fastest

sys.path.append(str(Path(__file__).parents[1] / "python"))
from games import DrawnTicTacToe, Nim, TicTacToe


def plain_alpha_beta(game):
    """The book's two functions, which never ask whose turn it is."""
    player = game.to_move(game.initial)

    def max_value(state, alpha, beta):
        if game.is_terminal(state):
            return game.utility(state, player)
        value = -inf
        for move in game.actions(state):
            value = max(value, min_value(game.result(state, move), alpha, beta))
            if value >= beta:
                return value
            alpha = max(alpha, value)
        return value

    def min_value(state, alpha, beta):
        if game.is_terminal(state):
            return game.utility(state, player)
        value = inf
        for move in game.actions(state):
            value = min(value, max_value(game.result(state, move), alpha, beta))
            if value <= alpha:
                return value
            beta = min(beta, value)
        return value

    return max_value(game.initial, -inf, inf)


def recording(name, game):
    assert prunetree.search(game).value == plain_alpha_beta(game)
    ours, plain = fastest(lambda: prunetree.search(game), lambda: plain_alpha_beta(game))
    print(f"{name}: recording / plain alpha-beta: {ours / plain:.2f} ({ours * 1000:.0f} ms)")
    return ours / plain


def drawing(folder):
    game = pyspiel.load_game("connect_four(rows=4,columns=4)")
    depth = 6
    options = {"algorithm": "minimax", "depth": depth, "show_depth": depth}
    nodes = prunetree.search(game, **options).visits

    def theirs():
        # Its limit is that of the last ply which has children.
        tree = treeviz.GameTree(game, depth_limit=depth - 1)
        assert tree.number_of_nodes() == nodes
        tree.draw(folder / "theirs.svg", prog="dot")

    def ours():
        prunetree.search(game, **options).save(folder / "ours.svg")

    [our_time], [their_time] = fastest(ours, rounds=3), fastest(theirs, rounds=1)
    print(f"{nodes} nodes: treeviz / ours: {their_time / our_time:.1f} ({our_time * 1000:.0f} ms)")
    return their_time / our_time


warnings.simplefilter("ignore", prunetree.InputWarning)
ratio = recording("tic-tac-toe", TicTacToe())
# docs/performance.md tells why these two fall short.
recording("short: Nim, with one-line rules", Nim(22))
recording(
    "short: tic-tac-toe with its boards, which the plain search never makes", DrawnTicTacToe()
)
with tempfile.TemporaryDirectory() as scratch:
    speed_up = drawing(Path(scratch))
sys.exit(ratio > 1.2 or speed_up < 20)
