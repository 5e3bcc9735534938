"""Examining a student's search function."""

from __future__ import annotations

import contextlib
import os
import random
from collections.abc import Iterator
from typing import Any, Callable, Literal

from ._asked import Asked
from ._core import examine_on_trees, say
from ._errors import Error
from ._lists import ListRunner
from ._positions import examine_on_positions
from ._report import Report
from ._trials import Observed, TreeNode, run_on_game

Runner = Callable[[list[TreeNode]], Observed]


def examine(
    function: Callable[..., Any],
    *,
    form: Literal["game", "lists"] = "game",
    returns: Literal["value", "move", "both"] = "value",
    expect: Literal["alpha-beta", "minimax", "expectimax"] = "alpha-beta",
    root: Literal["max", "min"] = "max",
    min_plies: int = 1,
    depth: int | None = None,
    ties: Literal["prune", "keep"] | None = None,
    game: Any = None,
    seed: int = 0,
    lang: Literal["en", "zh"] | None = None,
) -> Report:
    """Tries `function` on trees whose answers are known, and finds the smallest on which it fails.

    It is called as `function(game, state)`, or with a `depth` as `function(game, state, depth)`.
    The game has `to_move`, `actions`, `result`, `is_terminal`, `utility(state, player)` and
    `evaluate(state, player)`. With `form="lists"` it is called as `function(tree)`, and a move is
    an index.

    Keywords:
      returns: What it gives back. "both" is a pair, in either order.
      expect: Only "alpha-beta" checks the pruning. Under "expectimax", MIN moves at random.
      root: Who moves first.
      min_plies: How many plies MIN has after each of MAX's.
      depth: The depth limit in plies, at which `evaluate` gives the estimate.
      ties: The one tie rule that will do. By default either does.
      game: A real game, whose positions are used in place of our trees.
      seed: Another seed gives other trees.
    """
    language = lang or os.environ.get("PRUNETREE_LANG") or "en"
    asked = Asked(form, returns, expect, root, min_plies, depth, ties, seed, language)
    if not callable(function):
        raise Error("`examine` needs the function itself, as in examine(alpha_beta)")
    asked.check(has_game=game is not None)
    limit = () if depth is None else (depth,)
    runners: dict[str, Runner] = {
        "game": lambda nodes: run_on_game(function, nodes, *limit),
        "lists": ListRunner(function).run,
    }

    def run(plain_nodes: list[Any]) -> Observed:
        return runners[form]([TreeNode(*it) for it in plain_nodes])

    with undisturbed():
        if game is not None:
            return examine_on_positions(function, game, asked)
        fields = examine_on_trees(run, asked)
        other_form = "lists" if form == "game" else "game"
        has_failed = fields["verdict"] in ("wrong", "crashed")
        if has_failed and suits(runners[other_form]) and not suits(runners[form]):
            fields["paragraphs"].append(say(language, f"examine.form-{other_form}"))
        return Report.of(language, **fields)


def suits(run: Runner) -> bool:
    """Whether the function can read a tree in this form: it finds the highest or lowest leaf."""
    root = TreeNode("A", "max", value=0, first_child=1, end_of_children=4)
    leaves = [
        TreeNode(name, "terminal", value, first_child=0, end_of_children=0)
        for name, value in {"B": 39, "C": 41, "D": 37}.items()
    ]
    parts = run([root, *leaves]).parts or []
    return any(abs(value or 0) in (41, 37) or child in (2, 3) for value, child in parts)


@contextlib.contextmanager
def undisturbed() -> Iterator[None]:
    """Drops what a thousand runs would print, and leaves `random` as it was."""
    dice = random.getstate()
    try:
        with open(os.devnull, "w", encoding="utf-8") as sink, contextlib.redirect_stdout(sink):
            yield
    finally:
        random.setstate(dice)
