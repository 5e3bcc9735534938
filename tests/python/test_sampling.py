"""Monte Carlo tree search and max^n."""

import prunetree
import pyspiel
import pytest
from games import DrawnTicTacToe, Nim


def test_a_python_game_is_sampled_to_its_winning_move():
    search = prunetree.search(Nim(7), algorithm="mcts", iterations=3000)
    assert search.move == 3
    assert search.root.visits == sum(child.visits for child in search.root.children) == 3000
    assert prunetree.solve(Nim(7), algorithm="mcts", iterations=3000).moves == search.moves
    assert "<iframe" in search._repr_html_()


def test_the_same_game_in_any_form_gives_the_same_search():
    sources = ["tictactoe", DrawnTicTacToe(), pyspiel.load_game("tic_tac_toe")]
    searches = [prunetree.solve(it, algorithm="mcts", iterations=500, seed=7) for it in sources]
    counts = [[(it["wins"], it["visits"]) for it in search.moves] for search in searches]
    assert counts[0] == counts[1] == counts[2]


def test_a_game_of_points_must_say_how_many_there_can_be():
    class Stakes(Nim):
        def utility(self, state, player):
            return 5 * super().utility(state, player)

    with pytest.raises(prunetree.Error, match=r"ends in .?5,(.|\n)*`bounds`"):
        prunetree.solve(Stakes(7), algorithm="mcts")
    scaled = prunetree.solve(Stakes(7), algorithm="mcts", bounds=(-5, 5))
    assert scaled.moves == prunetree.solve(Nim(7), algorithm="mcts").moves


def test_an_error_in_a_playout_comes_back_as_itself():
    class Broken(Nim):
        def utility(self, state, player):
            raise KeyError(player)

    with pytest.raises(KeyError):
        prunetree.search(Broken(7), algorithm="mcts")


def test_tuples_are_scores_only_where_players_are_asked_for():
    tree = [[(1, 2, 6), (4, 3, 3)], [(6, 1, 2), (7, 4, 1)]]
    search = prunetree.search(tree, players=3)
    assert (search.value, search.best_moves) == ([7, 4, 1], ["2"])
    assert search.node("1").value == [4, 3, 3]
    with pytest.warns(prunetree.InputWarning, match="players"):
        assert prunetree.search(tree).value == 6
