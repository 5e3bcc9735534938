"""Monte Carlo tree search against OpenSpiel's MCTSBot, which is in C++.

Usage: python tests/bench/mcts.py, with a release wheel and open_spiel.
"""

import sys

import prunetree
import pyspiel
from timing import fastest

CONSTANT = 1.4
# Its rewards run from -1 to 1, so twice the constant gives the same search. Both are tried.
CASES = [(iterations, it * CONSTANT) for iterations in (10_000, 100_000) for it in (1, 2)]


def speed_up(ours, theirs, iterations, their_constant):
    game = pyspiel.load_game(theirs)
    bot = pyspiel.MCTSBot(
        game,
        pyspiel.RandomRolloutEvaluator(n_rollouts=1, seed=1),
        uct_c=their_constant,
        max_simulations=iterations,
        max_memory_mb=4000,
        solve=False,
        seed=1,
        verbose=False,
    )
    assert bot.mcts_search(game.new_initial_state()).explore_count == iterations
    options = {"algorithm": "mcts", "iterations": iterations, "exploration": CONSTANT}
    our_time, their_time = fastest(
        lambda: prunetree.solve(ours, **options),
        lambda: bot.step(game.new_initial_state()),
        rounds=5,
    )
    print(f"{ours}, {iterations} iterations: MCTSBot / ours: {their_time / our_time:.1f}", end=" ")
    print(f"({iterations / our_time:,.0f} a second)")
    return their_time / our_time


connect_four = min(speed_up("connect4", "connect_four", *it) for it in CASES)
tic_tac_toe = min(speed_up("tictactoe", "tic_tac_toe", *it) for it in CASES)
sys.exit(connect_four < 5 or tic_tac_toe < 2)
