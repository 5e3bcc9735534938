"""Running a student's function on one tree, and seeing which leaves it asks for."""

from __future__ import annotations

import itertools
import numbers
import random
import reprlib
import traceback
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Callable, NamedTuple, Optional

#: A search of one of our trees makes far fewer moves than this.
MOST_MOVES = 100_000
STATE_NUMBERS = itertools.count()

#: Something returned, as a value and as the place of a child of the root.
Part = tuple[Optional[float], Optional[int]]


class TreeNode(NamedTuple):
    name: str
    #: "max", "min", "chance" or "terminal".
    turn: str
    #: A leaf's value, or an inner node's estimate.
    value: int
    first_child: int
    end_of_children: int

    @property
    def children(self) -> range:
        return range(self.first_child, self.end_of_children)


class Observed(NamedTuple):
    #: What it returned, or the parts of that if it is a pair. None if it crashed.
    parts: list[Part] | None
    #: What it returned or raised.
    shown: str
    #: The places of the nodes whose values it asked for, if that could be seen.
    reads: list[int] | None


def attempt(function: Callable[..., Any], *arguments: Any) -> tuple[Any, BaseException | None]:
    """What `function` returns, or else what it raises. It shuffles alike each time."""
    random.seed(0)
    try:
        return function(*arguments), None
    except (KeyboardInterrupt, MemoryError):
        raise
    except BaseException as error:  # noqa: BLE001
        return None, error


def described(error: BaseException) -> str:
    """`error`, and the last line outside this package that it has passed."""
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [it for it in frames if not it.filename.startswith(str(Path(__file__).parent))]
    text = f"{type(error).__name__}: {error}"[:300]
    return f"{text} ({Path(theirs[-1].filename).name}:{theirs[-1].lineno})" if theirs else text


def as_number(thing: Any) -> float | None:
    is_number = isinstance(thing, numbers.Real) and not isinstance(thing, bool)
    return float(max(min(thing, 1e300), -1e300)) if is_number else None


def observed(
    outcome: tuple[Any, BaseException | None],
    child_of: Callable[[Any], int | None],
    reads: list[int] | None,
) -> Observed:
    result, error = outcome
    if error:
        return Observed(None, described(error), reads)
    parts = result if isinstance(result, (tuple, list)) and len(result) == 2 else [result]
    return Observed([(as_number(it), child_of(it)) for it in parts], reprlib.repr(result), reads)


class State:
    """A position. It equals no other, so a program's cache cannot mix two trees up."""

    def __init__(self, place: int, node: TreeNode, to_move: str) -> None:
        self._place = place
        self._node = node
        self._number = next(STATE_NUMBERS)
        self.to_move = to_move

    def __deepcopy__(self, memo: Any = None) -> State:
        return self

    __copy__ = __deepcopy__

    def __repr__(self) -> str:
        # Some programs key their cache by this text.
        return f"{self._node.name} #{self._number}"


class TreeGame:
    """A tree with the textbook's methods. A move is the name of the node that it leads to."""

    def __init__(self, nodes: Sequence[TreeNode]) -> None:
        players = {"max": "MAX", "min": "MIN", "chance": "chance"}
        turns = [players.get(node.turn, "") for node in nodes]
        for place, node in enumerate(nodes):
            for child in node.children:
                # A program may ask whose turn it would be at a leaf.
                turns[child] = turns[child] or ("MIN" if turns[place] == "MAX" else "MAX")
        self._states = [State(place, node, turns[place]) for place, node in enumerate(nodes)]
        self._moves_made = 0
        self._reads: list[int] = []
        self.initial = self._states[0]

    def __deepcopy__(self, memo: Any) -> TreeGame:
        return self

    def to_move(self, state: State) -> str:
        return state.to_move

    def actions(self, state: State) -> list[str]:
        return [self._states[child]._node.name for child in state._node.children]

    def result(self, state: State, move: str) -> State:
        self._moves_made += 1
        if self._moves_made > MOST_MOVES:
            raise RuntimeError(f"the search has made {MOST_MOVES:,} moves, and seems not to end")
        for child in state._node.children:
            if self._states[child]._node.name == move:
                return self._states[child]
        raise ValueError(f"{move!r} is not a move at {state._node.name}")

    def is_terminal(self, state: State) -> bool:
        return state._node.turn == "terminal"

    terminal_test = is_terminal

    def utility(self, state: State, player: str = "MAX") -> int:
        """The value for `player`. Where the game is not over, it is an estimate."""
        if player not in ("MAX", "MIN", "chance"):
            raise ValueError(f'{player!r} is no player: to_move gives "MAX" or "MIN"')
        self._reads.append(state._place)
        return state._node.value if player == "MAX" else -state._node.value

    evaluate = utility

    def probability(self, state: State, move: str) -> float:
        return 1 / len(state._node.children)


def run_on_game(function: Callable[..., Any], nodes: list[TreeNode], *more: Any) -> Observed:
    game = TreeGame(nodes)
    children = {nodes[child].name: child for child in nodes[0].children}
    outcome = attempt(function, game, game.initial, *more)
    return observed(outcome, lambda it: children.get(it) if type(it) is str else None, game._reads)
