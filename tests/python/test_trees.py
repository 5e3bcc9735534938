"""Sources, keywords, errors and the record."""

import inspect
import pickle
import pydoc
import runpy
from decimal import Decimal
from fractions import Fraction
from math import inf
from pathlib import Path

import networkx
import numpy
import prunetree
import pytest
from conftest import TOP

BOOK = [[3, 12, 8], [2, 4, 6], [14, 5, 2]]


def test_the_books_tree_has_the_books_answer():
    search = prunetree.search(BOOK, ties="keep")
    assert (search.value, search.best_moves, search.leaves, search.cutoffs) == (3, ["1"], 7, 1)
    assert search.pruned == ["2.2", "2.3"]
    assert search.conventions["ties"] == "keep"
    assert search.conventions["window"] == (-inf, inf)


@pytest.mark.parametrize(
    "source",
    [
        tuple(map(tuple, BOOK)),
        numpy.array(BOOK),
        numpy.array(BOOK, dtype=numpy.float32),
        [numpy.array(row) for row in BOOK],
        dict(zip(['a "b"', "乙", "c: d"], BOOK)),
        {"A": ["B", "C", "D"], **dict(zip("BCD", BOOK))},
        "B: [3, 12, 8]  C: [2, 4, 6]  D: [14, 5, 2]",
        "russell-norvig",
    ],
)
def test_every_kind_of_source_gives_the_same_search(source):
    search = prunetree.search(source)
    assert (search.value, search.pruned) == (3, ["2.2", "2.3"])


def test_a_path_is_a_file_and_is_never_replaced():
    Path("bags").write_text("[1, 2]")
    assert prunetree.solve(Path("bags")).value == 2
    Path("a.txt").write_text("[1, 2]")
    with pytest.raises(prunetree.Error, match=r"a\.txt"):
        prunetree.search(Path("a.txt")).save("b.svg", "a.txt")
    assert Path("a.txt").read_text() == "[1, 2]"
    assert not Path("b.svg").exists()


@pytest.mark.parametrize(
    ("leaf", "value"),
    [
        (0.1, Fraction(1, 10)),
        (numpy.float32(0.1), Fraction(1, 10)),
        (Decimal("0.25"), Fraction(1, 4)),
        (Fraction(11, 3), Fraction(11, 3)),
        (1e-7, Fraction(1, 10**7)),
        (2.0, 2),
        (10**30, 10**30),
        (inf, inf),
    ],
)
def test_values_are_exact(leaf, value):
    search = prunetree.search([leaf, -1])
    for found in (search.value, search.root.value, prunetree.solve([leaf, -1]).value):
        assert (found, type(found)) == (value, type(value))


def test_what_is_no_tree_is_refused():
    endless = [1]
    endless += [endless, endless]
    doubling = ["x" * 1000]
    for _ in range(30):
        doubling = [doubling, doubling]
    for source in ([], [1, float("nan")], [1, object()], {1, 2}, endless, doubling, "bagz"):
        with pytest.raises(prunetree.Error):
            prunetree.search(source)


def test_values_of_keywords_are_written_as_python_writes_them():
    assert prunetree.solve(BOOK, window=(4, inf)).bound == "upper"
    assert prunetree.solve("[[3, x: ?], 1]", set={"x": Fraction(3, 2)}).value == Fraction(3, 2)
    assert prunetree.solve("tictactoe", position=["a1", "b2", "b1"]).move == "c1"
    assert prunetree.solve("chomp", size=(2, 3), depth=None).outcome == "win"
    assert prunetree.solve("@all-best\n[[3], [1, 2]]", all_best=False).cutoffs == 1
    prunetree.search(BOOK).save("step.svg", steps=range(2, 4))
    assert sorted(map(str, Path().iterdir())) == ["step-02.svg", "step-03.svg"]


@pytest.mark.parametrize(
    ("options", "keyword", "words"),
    [
        ({"ties": "kep"}, "ties", "Did you mean keep"),
        ({"tie": "keep"}, "tie", "Did you mean `ties`"),
        ({"algorithm": "minimax", "test_first": True}, "test_first", "`test_first`"),
        ({"font_size": 2}, "font_size", "`font_size`"),
        ({"output": "a.svg"}, "output", "no keyword `output`"),
        ({"state": 1}, "state", "only for a game"),
    ],
)
def test_an_error_names_its_keyword_and_no_flag(options, keyword, words):
    with pytest.raises(ValueError, match=words) as caught:
        prunetree.search(BOOK, **options)
    assert "--" not in str(caught.value)
    assert pickle.loads(pickle.dumps(caught.value)).keyword == keyword


def test_an_error_has_its_place_and_its_language():
    with pytest.raises(prunetree.Error, match="括号") as caught:
        prunetree.search("[1,\n [2", lang="zh")
    assert (caught.value.code, caught.value.place) == ("bracket.open", (2, 2))


def test_a_warning_comes_once_and_points_at_the_caller():
    with pytest.warns(prunetree.InputWarning, match="branching") as caught:
        search = prunetree.search("3 5 6 9")
    assert [it.filename for it in caught] == [__file__]
    assert search.render("svg").startswith(b"<svg")


def test_what_hides_an_answer_is_never_dropped():
    for secret in (prunetree.quiz(BOOK), prunetree.search(BOOK, hide_unread=True)):
        with pytest.raises(prunetree.Error):
            secret.save("a.json")
    # Other options give way where they have no meaning.
    assert prunetree.search(BOOK, theme="dark", step=3).render("pdf", slides=True)[:4] == b"%PDF"


def test_a_keyword_of_the_search_searches_again():
    search = prunetree.search(BOOK)
    assert "read 9 of 9" in search.figure(algorithm="minimax").svg
    assert "read 7 of 9" in search.figure().svg


def test_the_record_can_be_walked_and_handed_to_networkx():
    search = prunetree.search(BOOK)
    cut = search.node("2")
    assert (cut.player, cut.value, cut.bound, cut.windows) == ("min", 2, "upper", [(3, inf)])
    assert [child.visited for child in cut.children] == [True, False, False]
    assert cut.parent == search.root
    graph = search.to_networkx()
    assert networkx.is_arborescence(graph)
    assert list(graph) == [node.path for node in search.nodes()]
    assert [end for _, end, on in graph.edges(data="searched") if not on] == search.pruned
    with pytest.raises(KeyError):
        search.node("4")


def test_help_and_editors_know_every_keyword():
    assert "test_first" in inspect.signature(prunetree.search).parameters
    assert "ties: Cut at α ≥ β" in pydoc.render_doc(prunetree.solve)
    assert "--" not in prunetree.search.__doc__
    writer = runpy.run_path(str(TOP / "python/write_options.py"))
    assert writer["STUB"].read_text(encoding="utf-8") == writer["stub"]()
