"""Examining a student's function. tests/bench/examine.py does all the mutants."""

import json
import random
from math import inf
from pathlib import Path

import programs
import prunetree
import pyspiel
import pytest
from games import DrawnTicTacToe, minimax
from mutants import answers_rightly, leaf_count, mutants, reads_needlessly, small_trees
from prunetree import examine


@pytest.mark.parametrize("program", programs.RIGHT, ids=lambda it: it.__name__)
def test_a_right_program_passes(program):
    report = examine(program, **programs.RIGHT[program])
    assert report.passed, report
    assert (report.tree, report.misconception) == (None, None)
    assert ("not checked" in report) == (program is programs.shuffled_principal_variation)


def test_a_mutant_that_an_exhaustive_check_catches_is_caught():
    caught = 0
    for source, function, keywords in random.Random(1).sample(list(mutants()), 16):
        if not all(answers_rightly(function, keywords, tree) for tree in small_trees()):
            report = examine(function, **keywords)
            assert report.verdict in ("wrong", "crashed"), source
            assert leaf_count(report.tree) <= 8, report
            caught += 1
    assert caught >= 6


def test_a_plain_alpha_beta_agrees_on_which_mutants_are_wasteful():
    of_games = [it for it in mutants() if it[1].__name__ == "one_function"]
    verdicts = set()
    for source, function, keywords in of_games:
        report = examine(function, **keywords)
        verdicts.add(report.verdict)
        if report.verdict == "wasteful":
            assert reads_needlessly(function, keywords, report.tree), source
        elif report.passed:
            assert not any(reads_needlessly(function, keywords, it) for it in small_trees()), source
    assert {"right", "wasteful"} <= verdicts


def test_a_function_for_the_other_form_is_told_so():
    assert 'give form="lists"' in examine(flawed(None), returns="both")
    assert 'give form="lists"' in examine(lambda tree: flawed(None)(tree)[0])
    assert 'give form="game"' in examine(programs.one_function, form="lists")
    assert "form=" not in examine(lambda game, state=None: 0)
    assert "form=" not in examine(lambda game, state: 1 / 0)
    assert "form=" not in examine(lambda tree, depth: 0, form="lists")
    assert "form=" not in examine(lambda game, state=None: None if state else 0)


def flawed(flaw):
    def search(node, alpha=-inf, beta=inf, maximizing=flaw != "players swapped"):
        if not isinstance(node, list):
            return node, None
        best, move = (-inf if maximizing else inf), None
        best = 0 if flaw == "starts at 0" and maximizing else best
        for index, child in enumerate(node):
            window = (alpha, beta)
            if flaw == "only its own":
                window = (best, inf) if maximizing else (-inf, best)
            value, _ = search(child, *window, not maximizing)
            is_tie = flaw == "last of equals" and value == best
            if is_tie or (value > best if maximizing else value < best):
                best, move = value, index
            alpha, beta = (max(alpha, best), beta) if maximizing else (alpha, min(beta, best))
            may_cut = flaw != "never cuts" and not (flaw == "MIN alone cuts" and maximizing)
            if may_cut and (alpha > beta if flaw == "keeps ties" else alpha >= beta):
                break
        return best, move

    return search


@pytest.mark.parametrize(
    ("flaw", "ties", "verdict", "misconception", "leaves"),
    [
        ("never cuts", None, "wasteful", "no-pruning", 3),
        ("only its own", None, "wasteful", "missed-deep-cutoff", 3),
        ("MIN alone cuts", None, "wasteful", "one-sided", 3),
        ("players swapped", None, "wrong", "players-swapped", 2),
        ("last of equals", None, "wrong", "bound-as-exact", 3),
        ("starts at 0", None, "wrong", None, 1),
        ("keeps ties", "prune", "wasteful", "other-tie-rule", 3),
        (None, "keep", "wrong", "other-tie-rule", 3),
    ],
)
def test_a_known_mistake_is_named_on_the_smallest_tree(flaw, ties, verdict, misconception, leaves):
    report = examine(flawed(flaw), form="lists", returns="both", ties=ties)
    assert (report.verdict, report.misconception) == (verdict, misconception), report
    assert leaf_count(report.tree) == leaves, report
    assert all(abs(node.value or 0) < 10 for node in prunetree.search(report.notation).nodes())


def test_a_report_is_text_a_page_and_a_picture():
    report = examine(lambda tree: "<b>", form="lists", lang="zh")
    assert (report.verdict, report.tree, bool(report)) == ("wrong", [0], False)
    assert "'<b>'，这不是一个数" in report
    report.save("a.html")
    page = Path("a.html").read_text(encoding="utf-8")
    assert "<b>" not in page
    assert page.count("<img") == 2


def test_a_crash_has_its_line_and_ctrl_c_is_not_one():
    def endless(game, state):
        while True:
            game.result(state, game.actions(state)[0])

    def interrupted(game, state):
        raise KeyboardInterrupt

    report = examine(lambda game, state: 1 / game.utility(game.result(state, "B"), "MAX"))
    assert (report.verdict, report.tree) == ("crashed", [0])
    assert "ZeroDivisionError: division by zero (test_examine.py:" in report
    assert "seems not to end" in examine(endless)
    with pytest.raises(KeyboardInterrupt):
        examine(interrupted)


@pytest.mark.parametrize(
    "keywords",
    [{"form": "list"}, {"expect": "best"}, {"form": "lists", "depth": 2}, {"min_plies": 0}],
)
def test_a_keyword_that_makes_no_sense_is_refused(keywords):
    with pytest.raises(prunetree.Error) as caught:
        examine(programs.one_function, **keywords)
    assert caught.value.keyword in keywords


def test_a_real_game_shows_a_missed_win_and_a_wrong_evaluation():
    game = DrawnTicTacToe()

    class WithoutDiagonals(DrawnTicTacToe):
        def winner(self, state):
            lines = [[(a, b)[::way] for b in (1, 2, 3)] for a in (1, 2, 3) for way in (1, -1)]
            marks = ({state.board.get(cell) for cell in line} for line in lines)
            return next((it.pop() for it in marks if len(it) == 1 and None not in it), None)

    assert examine(programs.two_functions, game=game, returns="move").passed
    assert examine(lambda game, state: minimax(game, state, "X"), game=game).passed
    blind = WithoutDiagonals()
    report = examine(
        lambda _, state: programs.two_functions(blind, state), game=game, returns="move"
    )
    assert report.verdict == "wrong"
    assert "The game can then go" in report
    player = game.to_move(report.state)
    after = game.result(report.state, programs.two_functions(blind, report.state))
    assert minimax(game, after, player) < minimax(game, report.state, player)
    assert examine(lambda game, state: 0, game=game).verdict == "wrong"


def test_a_large_game_of_openspiels_is_tried_to_a_depth():
    from open_spiel.python.algorithms.minimax import alpha_beta_search

    def choose(game, state, depth):
        return alpha_beta_search(game, state, lambda state: 0.5, depth)[1]

    keywords = {"game": pyspiel.load_game("connect_four"), "returns": "move", "depth": 2}
    assert examine(choose, **keywords).passed
    assert examine(lambda game, state, depth: choose(game, state, 1), **keywords).verdict == "wrong"


def test_a_search_that_passes_its_limit_is_told_so():
    report = examine(lambda game, state, depth: programs.limited(game, state, depth + 1), depth=2)
    assert "past the depth limit" in report


def test_what_cannot_be_seen_is_not_held_against_a_program():
    def mapped(change, node):
        return [mapped(change, it) for it in node] if isinstance(node, list) else change(node)

    def search(tree):
        return flawed("keeps ties")(tree)[0]

    for copied in (lambda tree: mapped(float, tree), lambda tree: json.loads(str(tree))):
        report = examine(lambda tree: search(copied(tree)), form="lists", ties="keep")  # noqa: B023
        assert report.passed, report
        assert report.is_pruning_unseen
    scaled = examine(lambda tree: search(mapped(lambda it: 2 * it, tree)) / 2, form="lists")
    assert (scaled.verdict, scaled.is_pruning_unseen) == ("right", False)


def test_a_global_cache_is_not_misled_and_a_second_search_is_no_excuse():
    cache = {}

    def cached(game, state):
        return cache.setdefault(str(state), programs.one_function(game, state))

    def twice(game, state):
        return [minimax(programs.Shuffled(game), state, "MAX") for _ in range(2)][1]

    assert examine(cached).passed
    assert examine(twice).verdict == "wasteful"
