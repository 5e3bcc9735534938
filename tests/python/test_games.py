"""Games that have the textbook's methods."""

import itertools
import traceback
from fractions import Fraction

import prunetree
import pytest
from games import DrawnTicTacToe, Nim, Position, Seeded, TicTacToe, minimax

SEARCHES = [
    {"algorithm": "minimax"},
    {"ties": "keep", "fail": "hard"},
    {"algorithm": "negamax", "order": "reversed"},
    {"algorithm": "pvs", "table": True},
    {"algorithm": "mtdf", "table": True},
    {"order": "best", "all_best": True},
]


@pytest.mark.parametrize("options", SEARCHES)
def test_every_algorithm_finds_the_value_of_plain_minimax(options):
    for seed in range(40):
        game = Seeded(seed)
        player = game.to_move(())
        value = Fraction(str(minimax(game, (), player)))
        search = prunetree.search(game, **options)
        assert search.value == prunetree.solve(game, **options).value == value
        assert minimax(game, game.result((), search.move), player) == float(value)


def test_an_evaluation_is_used_at_the_depth_limit():
    def estimate(state, player=None):
        return sum(state) / 4

    for seed in range(20):
        game = Seeded(seed)
        value = Fraction(str(minimax(game, (), game.to_move(()), 2, estimate)))
        for evaluate in (estimate, lambda state, player: estimate(state)):
            assert prunetree.search(game, depth=2, deepen=True, evaluate=evaluate).value == value


def test_tic_tac_toe_has_the_known_counts():
    search = prunetree.search(TicTacToe())
    assert (search.value, search.visits, search.leaves) == (0, 18297, 7330)
    assert prunetree.solve(TicTacToe(), table=True).hits > 0
    # The scores of an unknown game need not mean a win or a draw.
    assert search.outcome is None


def test_a_search_starts_from_a_state_and_is_drawn_in_every_format():
    state = Position("O", {(2, 2): "X", (1, 1): "O", (3, 3): "X", (1, 3): "O", (1, 2): "X"})
    search = prunetree.search(DrawnTicTacToe(), state=state)
    assert (search.move, search.best_moves) == ((3, 2), ["3,2"])
    assert search.node("3,2").board == ["OXO", ".X.", ".OX"]
    assert "O (MAX)" in str(search.explain())
    extensions = ["html", "svg", "pdf", "png", "tex", "pptx", "dot", "json", "txt"]
    search.save(*(f"a.{it}" for it in extensions))
    assert search.render("pptx", steps="cutoffs")[:2] == b"PK"
    assert "3,2" in search.figure(from_="3,2").svg
    assert prunetree.compare(DrawnTicTacToe(), state=state).render("pdf")[:4] == b"%PDF"


def test_drawing_asks_the_game_nothing_more():
    game = Nim(7)
    calls = []
    game.result = lambda *both: calls.append(both) or Nim.result(game, *both)
    search = prunetree.search(game)
    search.save("a.html", "a.svg")
    search._repr_html_()
    assert len(calls) == search.visits - 1


def test_a_board_may_have_numbers_and_short_rows():
    game = Nim(12)
    game.board = lambda state: [[state[0], None, "子"], "|" * min(state[0], 3)]
    search = prunetree.search(game, depth=1)
    assert search.node("2").board == ["10 . 子", "| | |"]
    assert ">10<" in search.figure().svg
    game.board = lambda state: ["●" * (13 - state[0])]
    with pytest.raises(prunetree.Error, match="more than the 1 rows"):
        prunetree.search(game)


def test_moves_with_no_name_or_the_same_name_are_told_apart():
    class Take:
        def __init__(self, count):
            self.count = count

    class Named(Take):
        def __str__(self):
            return "take"

    for kind, names in [(Take, ["1", "2", "3"]), (Named, ["take", "take#2", "take#3"])]:
        game = Nim(6)
        game.actions = lambda state, kind=kind: map(kind, Nim.actions(None, state))
        game.result = lambda state, move: Nim.result(None, state, move.count)
        search = prunetree.search(game)
        assert [child.name for child in search.root.children] == names
        assert (search.value, search.move.count) == (1, 2)


def test_chance_nodes_are_averaged_exactly():
    class Die:
        initial = ()

        def to_move(self, state):
            return "chance" if state else "me"

        def actions(self, state):
            return range(1, 7) if state else ["roll", "stop"]

        def probability(self, state, move):
            return 1 / 6

        def result(self, state, move):
            return (*state, move)

        def is_terminal(self, state):
            return state == ("stop",) or len(state) == 2

        def utility(self, state, player):
            return 3 if state == ("stop",) else state[1]

    for options in ({}, {"algorithm": "star1", "bounds": (1, 6)}):
        search = prunetree.search(Die(), **options)
        assert (search.value, search.move) == (Fraction(7, 2), "roll")
    assert search.node("roll 4").probability == Fraction(1, 6)


@pytest.mark.parametrize("method", ["actions", "result", "is_terminal", "to_move", "board"])
@pytest.mark.parametrize("options", [{}, {"algorithm": "mtdf", "table": True, "deepen": True}])
def test_an_exception_comes_back_as_itself_with_its_moves(method, options):
    game = Nim(5)
    game.board = lambda state: [str(state[0])]
    working = getattr(game, method)
    trouble = KeyError("mine")

    def failing(state, *more):
        if (working(state, *more) if method == "result" else state) == (3, 0):
            raise trouble
        return working(state, *more)

    setattr(game, method, failing)
    with pytest.raises(KeyError) as caught:
        prunetree.search(game, **options)
    assert caught.value is trouble
    told = "".join(traceback.format_exception(KeyError, trouble, trouble.__traceback__))
    assert "after the moves 1 → 1" in told
    assert "in failing" in told


@pytest.mark.parametrize(
    ("method", "broken", "cause"),
    [
        ("result", lambda state, move: (state[0], 1 - state[1]), "512 plies"),
        ("actions", lambda state: itertools.repeat(1), "1,000,000 moves"),
        ("actions", lambda state: [], "no move"),
        ("result", lambda state, move: state, "no new state"),
        ("utility", lambda state, player: None, "`utility` returns None"),
        ("utility", lambda state, player: float("nan"), "`utility` returns nan"),
    ],
)
def test_a_broken_game_is_refused_with_the_cause(method, broken, cause):
    game = Nim(5)
    setattr(game, method, broken)
    with pytest.raises(prunetree.Error, match=cause):
        prunetree.search(game)


def test_a_game_meets_the_limits_and_refuses_what_does_not_suit_it():
    with pytest.raises(prunetree.Error, match="`max_nodes`"):
        prunetree.search(Nim(40), max_nodes=1000)
    with pytest.raises(prunetree.Error, match="`position`"):
        prunetree.search(Nim(4), position="1")
    with pytest.raises(prunetree.Error, match=r"TicTacToe\(\)"):
        prunetree.search(TicTacToe)


def test_slips_that_would_give_a_wrong_value_are_refused():
    shallow = Nim(0)
    shallow.initial = [[4], 0]
    shallow.actions = lambda state: [1]
    shallow.is_terminal = lambda state: state[0][0] <= 0

    def result(state, move):
        after = state.copy()
        after[0][0] -= move
        return after

    shallow.result = result
    with pytest.raises(prunetree.Error, match="has changed the state"):
        prunetree.search(shallow)
    dice = Nim(4)
    dice.to_move = lambda state: "chance" if state[1] else "me"
    with pytest.raises(prunetree.Error, match="needs `probability"):
        prunetree.search(dice)


def test_a_space_in_a_board_is_an_empty_cell_unless_those_are_written():
    for rows in (["X O", "O X"], ["X . O", "O . X"]):
        game = Nim(1)
        game.board = lambda state, rows=rows: rows
        assert prunetree.search(game).root.board == ["X.O", "O.X"]
