"""OpenSpiel's games and python-chess, held against their own searches and rules."""

import random
import subprocess
import sys

import chess
import prunetree
import pyspiel
import pytest
from open_spiel.python.algorithms import minimax
from prunetree._openspiel import FULLY_PRINTED
from prunetree._openspiel_boards import BOARDS

DEPTHS = {
    "tic_tac_toe": 9, "connect_four": 4, "othello": 3, "hex(board_size=4)": 4, "mancala": 5,
    "oware": 4, "breakthrough": 2, "checkers": 4, "clobber": 3, "nim": 4, "dots_and_boxes": 5,
    "go(board_size=5)": 2, "chess": 2, "nine_mens_morris": 2, "lines_of_action": 2,
}  # fmt: skip


def played(name, plies, seed=1):
    """Each state of a random game."""
    dice = random.Random(seed)
    states = [pyspiel.load_game(name).new_initial_state()]
    while len(states) <= plies and not states[-1].is_terminal():
        states.append(states[-1].child(dice.choice(states[-1].legal_actions())))
    return states


def estimate(state):
    return random.Random(str(state)).randint(-7, 7) / 8


@pytest.mark.parametrize("name", DEPTHS)
def test_values_are_those_of_openspiels_alpha_beta(name):
    for state in played(name, 3)[-2:]:
        depth = DEPTHS[name]
        value, action = minimax.alpha_beta_search(state.get_game(), state, estimate, depth)
        search = prunetree.search(state, depth=depth, evaluate=estimate)
        assert (search.value, search.move) == (value, action)
    assert search.figure().svg.startswith("<svg")


@pytest.mark.parametrize("name", ["backgammon", "pig", "einstein_wurfelt_nicht"])
def test_dice_are_averaged_as_by_a_plain_search(name):
    state = next(it for it in played(name, 9) if not it.is_chance_node())

    def plain(state, depth):
        if depth == 0:
            return estimate(state)
        if state.is_chance_node():
            outcomes = state.chance_outcomes()
            return sum(odds * plain(state.child(it), depth - 1) for it, odds in outcomes)
        best = max if state.current_player() == player else min
        return best(plain(state.child(it), depth - 1) for it in state.legal_actions())

    player = state.current_player()
    search = prunetree.search(state, depth=2, evaluate=estimate)
    assert float(search.value) == pytest.approx(plain(state, 2))
    assert any(node.player == "chance" for node in search.nodes())
    search.save("a.html", "a.svg")


@pytest.mark.parametrize("name", BOARDS)
def test_a_board_keeps_its_size_through_a_whole_game(name):
    read, _ = BOARDS[name]
    boards = [read(str(state)) for state in played(name, 400)]
    assert len({len(board) for board in boards}) == 1
    assert len({str(board) for board in boards}) > 2
    if name != "nim":
        assert len({tuple(map(len, board)) for board in boards}) == 1
    assert prunetree.search(played(name, 3)[-1], depth=1).root.board


@pytest.mark.parametrize("name", FULLY_PRINTED)
def test_a_table_changes_no_value(name):
    small = {"gomoku": "(size=5,connect=3)", "mnk": "(m=4,n=4,k=3)", "hex": "(board_size=4)"}
    state = played(name + small.get(name, ""), 2)[-1]
    plain, cached = (
        prunetree.solve(state, depth=3, evaluate=estimate, table=it) for it in (False, True)
    )
    assert plain.value == cached.value


def test_a_table_is_refused_where_a_state_does_not_print_its_die():
    with pytest.raises(prunetree.Error, match="`table` cannot tell"):
        prunetree.solve(played("einstein_wurfelt_nicht", 2)[-1], depth=2, table=True)


def test_boards_show_what_is_there():
    def board(name):
        return prunetree.search(pyspiel.load_game(name), depth=1).root.board

    assert board("othello")[3:5] == ["...OX...", "...XO..."]
    assert board("chess")[0] == "♜♞♝♛♚♝♞♜"
    assert board("mancala") == [".444444.", "0......0", ".444444."]


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("kuhn_poker", "hidden information"),
        ("matrix_rps", "at the same time"),
        ("pig(players=3)", "more than two players"),
        ("stones_and_gems", "probabilities"),
    ],
)
def test_a_game_that_cannot_be_searched_is_refused_with_the_reason(name, reason):
    with pytest.raises(prunetree.Error, match=reason):
        prunetree.search(pyspiel.load_game(name).new_initial_state(), depth=1)


def test_chess_finds_morphys_mate_in_two():
    fen = "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1"
    board = chess.Board(fen)
    for options in ({}, {"evaluate": lambda board: 5000}, {"depth": 5, "deepen": True}):
        search = prunetree.search(board, **options)
        assert (search.best_moves[0], search.outcome) == ("Ra6", "win")
    assert search.move == chess.Move.from_uci("a1a6")
    assert search.line[-1].endswith("#")
    assert search.node("Ra6").board[2] == "♖♙......"
    assert board.fen() == fen
    assert prunetree.solve(board, depth=1, evaluate=lambda board: float("inf")).outcome is None
    assert "♚" in search.figure().svg
    assert prunetree.solve(board.mirror()).best_moves[0] == "Ra3"


def test_neither_library_is_imported():
    program = "import sys, prunetree; prunetree.search([1]); print(sys.modules)"
    modules = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout
    assert "'prunetree'" in modules
    assert not any(f"'{name}'" in modules for name in ("chess", "pyspiel", "numpy", "networkx"))
