"""A student's own search, gathered with no file."""

from math import inf
from pathlib import Path

import prunetree
import pytest
from prunetree import traced

TREE = {"a": {"c": 3, "d": 5}, "b": {"e": 2, "f": 9}}


@traced
def minimax(node, alpha, beta, maximizing, updates_alpha):
    if not isinstance(node, dict):
        return node
    best = -inf if maximizing else inf
    for move in node:
        value = minimax(node[move], alpha, beta, not maximizing, updates_alpha)
        best = max(best, value) if maximizing else min(best, value)
        alpha = max(alpha, best) if maximizing and updates_alpha else alpha
        beta = beta if maximizing else min(beta, best)
        if alpha >= beta:
            break
    return best


def test_a_right_search_has_no_findings_and_leaves_no_file():
    with prunetree.watch() as run:
        minimax(TREE, -inf, inf, True, True)
    assert run.findings == []
    assert (run.search().value, run.search().leaves) == (3, 3)
    assert "<iframe" in run._repr_html_()
    assert list(Path().iterdir()) == []


def test_the_faulty_one_of_several_searches_is_found(command):
    with prunetree.watch() as run:
        minimax(TREE, -inf, inf, True, True)
        assert run.findings == []
        minimax(TREE, -inf, inf, True, False)
    [finding] = run.findings
    assert (finding.level, finding.search, finding.node) == ("waste", 2, "b")
    assert run.search().leaves == 4
    Path("a.jsonl").write_text(run.log)
    assert f"{run}\n" == command("check", "a.jsonl").decode()


def test_outside_the_block_the_tracer_writes_its_file():
    with prunetree.watch() as run:
        pass
    minimax(TREE, -inf, inf, True, True)
    assert Path("search.jsonl").read_text().count("enter") == 6
    with pytest.raises(prunetree.Error, match="no search was run"):
        run.search()
