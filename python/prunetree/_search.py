"""The answer of a search, and its record."""

from __future__ import annotations

import importlib
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Any, cast

from ._core import Job, Node
from ._keywords import takes_options_of
from ._listed_nodes import tree_of
from ._numbers import Exact, from_json
from ._outputs import Explanation, Figure, Output

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._options import DrawOptions, ExplainOptions


class Solution:
    """The value, the best moves and the counts, named as in `solve --json`.

    Monte Carlo tree search and max^n have the fields that their JSON has.
    """

    #: From MAX's side.
    value: Exact
    #: Whether `value` is "exact", or an "upper" or a "lower" bound.
    bound: str
    #: The root's moves that are proved to reach the value. The first is the one chosen.
    best_moves: list[str]
    #: Best play from the root.
    line: list[str]
    visits: int
    leaves: int
    cutoffs: int
    hits: int
    passes: int
    #: "win", "loss" or "draw" for the side to move, where that is known.
    outcome: str | None
    depth: int | None
    stopped: bool
    conventions: dict[str, Any]
    #: The move chosen: the game's own object if the game is Python's, and else its name.
    move: Any

    def __init__(self, job: Job) -> None:
        fields = from_json(job.answer())
        self._listed_nodes: list[dict[str, Any]] = fields.pop("nodes", [])
        vars(self).update(fields)
        self.move = job.action(self.best_moves[0]) if self.best_moves else None

    def __repr__(self) -> str:
        fields = ("value", "best_moves", "leaves", "cutoffs", "iterations")
        told = ", ".join(f"{it}={getattr(self, it)!r}" for it in fields if hasattr(self, it))
        return f"<prunetree.{type(self).__name__}: {told}>"


class Search(Solution, Output):
    """A recorded search. A notebook steps through it, and `print` draws it as text."""

    def __init__(self, job: Job) -> None:
        searched = job.searched()
        Output.__init__(self, searched)
        Solution.__init__(self, searched)
        #: The top of the recorded tree.
        self.root: Node = searched.root() or cast("Node", tree_of(self._listed_nodes))

    @cached_property
    def pruned(self) -> list[str]:
        """The path of each move that a cutoff skipped."""
        return self.root._pruned()

    def node(self, path: str) -> Node:
        """The node at `path`, such as "2.1" or "b2 a1", or else the one node of that name."""
        if found := self.root._find(path):
            return found
        named = [it for it in self.nodes() if it.name == path]
        if len(named) != 1:
            raise KeyError(path)
        return named[0]

    def nodes(self) -> Iterator[Node]:
        """Every node, each before its children."""
        waiting = [self.root]
        while waiting:
            node = waiting.pop()
            waiting += reversed(node.children)
            yield node

    def to_networkx(self) -> Any:
        """The record as a `networkx.DiGraph`. A node is its path, with a `Node`'s fields."""
        usual = ("name", "player", "visited", "value", "bound", "windows", "probability", "board")
        fields = [it for it in (*usual, "wins", "visits", "side") if hasattr(self.root, it)]
        graph = importlib.import_module("networkx").DiGraph()
        for node in self.nodes():
            graph.add_node(node.path, **{name: getattr(node, name) for name in fields})
            if node.parent:
                graph.add_edge(node.parent.path, node.path, searched=node.visited)
        return graph

    @takes_options_of("draw")
    def figure(self, **options: Unpack[DrawOptions]) -> Figure:
        """A still picture of the finished search, or of one `step`."""
        return Figure(self._job.followed_by("draw", dict(options)))

    @takes_options_of("explain")
    def explain(self, **options: Unpack[ExplainOptions]) -> Explanation:
        """The search in numbered sentences."""
        return Explanation(self._job.followed_by("explain", dict(options)))
