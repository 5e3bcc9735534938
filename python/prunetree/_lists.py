"""Running a student's function on nested lists.

Its answer comes from plain lists of plain numbers. To see which leaves it reads, it is then run
again on leaves that note when they are compared.
"""

from __future__ import annotations

import contextlib
import numbers
import operator
import traceback
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Callable

from ._trials import Observed, TreeNode, attempt, observed


@dataclass
class Reads:
    """What one run has done with the leaves."""

    places: list[int] = field(default_factory=list)
    #: Whether it has turned a leaf into a plain number, whose use cannot be seen.
    has_converted: bool = False


class Leaf:
    """It passes for a number. Were it an `int`, Python would compare it with a float unseen."""

    def __init__(self, place: int, value: float, reads: Reads) -> None:
        self.place = place
        self.value = value
        self.reads = reads

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        return type(self.value)

    def read(self) -> float:
        if self.place not in self.reads.places:
            self.reads.places.append(self.place)
        return self.value

    def __float__(self) -> float:
        self.reads.has_converted = True
        return float(self.read())

    def __int__(self) -> int:
        return int(float(self))

    # Looking for a child in its list, or printing the tree, is no reading of the leaves.
    def __eq__(self, other: object) -> bool:
        return bool(self.value == other)

    def __hash__(self) -> int:
        return hash(self.value)

    def __bool__(self) -> bool:
        return bool(self.value)

    def __repr__(self) -> str:
        return repr(self.value)

    def __format__(self, specification: str) -> str:
        return format(self.value, specification)

    def __deepcopy__(self, memo: Any = None) -> Leaf:
        return self

    __copy__ = __deepcopy__


def comparing(operation: Callable[..., Any]) -> Callable[..., Any]:
    """`operation` as a method that reads its leaves."""

    def method(*operands: Any) -> Any:
        # Of two leaves that are first used together, the left one was most likely met first.
        for leaf in sorted((it for it in operands if type(it) is Leaf), key=lambda it: it.place):
            leaf.read()
        return operation(*(it.value if type(it) is Leaf else it for it in operands))

    return method


def calculating(operation: Callable[..., Any]) -> Callable[..., Any]:
    """The same for arithmetic. A leaf that is only negated or scaled has not been used yet."""

    def method(leaf: Leaf, *others: Any) -> Any:
        if any(type(it) not in (int, float) for it in others):
            return comparing(operation)(leaf, *others)
        return Leaf(leaf.place, operation(leaf.value, *others), leaf.reads)

    return method


def reflected(operation: Callable[..., Any]) -> Callable[..., Any]:
    return lambda right, left: operation(left, right)


for name in ("lt", "le", "gt", "ge"):
    setattr(Leaf, f"__{name}__", comparing(getattr(operator, name)))
for name in ("neg", "pos", "abs", "round"):
    setattr(Leaf, f"__{name}__", calculating(getattr(operator, name, round)))
for name in ("add", "sub", "mul", "truediv"):
    setattr(Leaf, f"__{name}__", calculating(getattr(operator, name)))
    setattr(Leaf, f"__r{name}__", calculating(reflected(getattr(operator, name))))


def nested(nodes: list[TreeNode], leaf: Callable[[int, int], Any], place: int = 0) -> Any:
    node = nodes[place]
    return [nested(nodes, leaf, child) for child in node.children] or leaf(place, node.value)


def apparent_type(thing: Any) -> type:
    return thing.__class__ if type(thing) is Leaf else type(thing)


class ListRunner:
    def __init__(self, function: Callable[..., Any]) -> None:
        self.function = function
        #: The globals of each module that has told a `Leaf` from an `int`, by their ids.
        self.modules: dict[int, dict[str, Any]] = {}

    @contextlib.contextmanager
    def disguised(self) -> Iterator[None]:
        """Makes `type(leaf) is int` true in those modules, for as long as the second run lasts."""
        modules = [it for it in self.modules.values() if "type" not in it]
        for module in modules:
            module["type"] = apparent_type
        try:
            yield
        finally:
            for module in modules:
                module.pop("type", None)

    def watched(self, nodes: list[TreeNode], may_retry: bool = True) -> tuple[Any, Reads]:
        """What it returns from leaves that note their reading, and what they have noted."""
        reads = Reads()
        tree = nested(nodes, lambda place, value: Leaf(place, value, reads))
        with self.disguised():
            result, error = attempt(self.function, tree)
        if error and may_retry:
            frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
            asking = [it.f_globals for it in frames if "type" in it.f_code.co_names]
            self.modules.update((id(it), it) for it in asking if it is not globals())
            return self.watched(nodes, may_retry=False)
        return error or result, reads

    def run(self, nodes: list[TreeNode]) -> Observed:
        children = nodes[0].children

        def child_of(move: Any) -> int | None:
            is_index = isinstance(move, numbers.Integral) and not isinstance(move, bool)
            return children[int(move)] if is_index and 0 <= int(move) < len(children) else None

        outcome = attempt(self.function, nested(nodes, lambda _, value: value))
        plain = observed(outcome, child_of, None)
        if plain.parts is None:
            return plain
        result, reads = self.watched(nodes)
        # A program may copy all the leaves into something else, and then search that.
        leaf_count = sum(not node.children for node in nodes)
        has_copied = reads.has_converted and len(reads.places) == leaf_count
        is_lost = not reads.places and leaf_count > 1
        # The reads tell of the first run only if the second has ended alike.
        is_alike = observed((result, None), child_of, None).parts == plain.parts
        is_seen = is_alike and not has_copied and not is_lost
        return plain._replace(reads=reads.places) if is_seen else plain
