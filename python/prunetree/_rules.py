"""A game's rules, in the one form that the search takes."""

from __future__ import annotations

import inspect
from collections.abc import Hashable, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, fields, is_dataclass
from typing import Any, Callable

State = Any
Move = Any
Evaluation = Callable[..., Any]
#: The names of so many rows from the top, or columns from the left.
Coordinates = Callable[[int], Sequence[str]]


def unnamed(count: int) -> list[str]:
    return []


def letters(count: int) -> list[str]:
    return [chr(ord("a") + place) for place in range(count)]


def from_zero(count: int) -> list[str]:
    return [str(place) for place in range(count)]


def downward(count: int) -> list[str]:
    return from_zero(count + 1)[1:]


def upward(count: int) -> list[str]:
    return downward(count)[::-1]


@dataclass(frozen=True)
class Layout:
    """How a board is drawn."""

    rows: Coordinates = unnamed
    columns: Coordinates = unnamed
    #: "squares", "chequers", "crossings" or "holes".
    surface: str = "squares"
    #: Whether small pictures show only the part that is in play.
    crop: bool = False
    winning_length: int | None = None


@dataclass(frozen=True)
class Rules:
    initial: State
    #: What `to_move` gives for MAX. Every other player is MIN.
    max_player: Any
    to_move: Callable[[State], Any]
    is_terminal: Callable[[State], Any]
    actions: Callable[[State], Iterable[Move]]
    result: Callable[[State, Move], State]
    utility: Callable[[State, Any], Any]
    #: From MAX's side. With none, each estimate is 0.
    evaluate: Callable[[State], Any] | None
    #: A move that has no name is called by its place in the list.
    name: Callable[[State, Move], str | None]
    #: The same number for the same position.
    key: Callable[[State], int]
    names_depend_on_state: bool = False
    probability: Callable[[State, Move], Any] | None = None
    #: What `to_move` gives at a chance node.
    chance_player: Any = "chance"
    board: Callable[[State], Any] | None = None
    layout: Layout = Layout()
    title: str | None = None
    #: MAX's name and MIN's, each in English and in Chinese. With none, `to_move` names them.
    sides: Sequence[tuple[str, str]] | None = None
    #: The depth limit, unless another is asked for.
    depth: int | None = None
    #: Whether a score above 0 is a win, and one below it a loss.
    is_zero_sum: bool = False
    #: The range of the scores that only a won game has.
    wins: tuple[float, float] | None = None
    #: It is called after a search, and raises if that has changed `initial`.
    check_start: Callable[[], None] | None = None
    #: The lowest and the highest score that there can be.
    extremes: tuple[Any, Any] | None = None


def for_max(evaluate: Evaluation | None, player: Any) -> Callable[[State], Any] | None:
    """`evaluate` as a function of the state alone. It may take the player too."""
    if evaluate is None:
        return None
    try:
        inspect.signature(evaluate).bind("a state")
    except TypeError:
        return lambda state: evaluate(state, player)
    except ValueError:
        # A function that is written in C may have no signature.
        pass
    return evaluate


def numbering(identity: Callable[[State], Hashable]) -> Callable[[State], int]:
    """Numbers positions as they are met. Unlike a hash, that never takes two for one."""
    numbers: dict[Hashable, int] = {}
    return lambda state: numbers.setdefault(identity(state), len(numbers))


def frozen(state: State) -> Hashable:
    """`state` in a form that can be hashed, and is equal for equal states."""
    if isinstance(state, (list, tuple)):
        return tuple(map(frozen, state))
    if isinstance(state, Mapping):
        # Some games keep their board in a dict, and whose turn it is in an attribute of that.
        items = frozenset((key, frozen(value)) for key, value in state.items())
        return items, frozen(vars(state)) if getattr(state, "__dict__", None) else None
    if isinstance(state, Set):
        return frozenset(state)
    if is_dataclass(state):
        compared = [it.name for it in fields(state) if it.compare]
        return id(type(state)), frozen([getattr(state, name) for name in compared])
    if isinstance(state, Hashable):
        return state
    if hasattr(state, "tolist"):
        return frozen(state.tolist())
    # An object that hides its fields is equal to no other.
    return (type(state), frozen(vars(state))) if hasattr(state, "__dict__") else object()


def contents(state: State) -> Any:
    """What the lists, dicts, sets and arrays of `state` hold now. Other objects may keep caches."""
    if isinstance(state, (list, tuple)):
        return [contents(it) for it in state]
    if isinstance(state, Mapping):
        return {key: contents(it) for key, it in state.items()}
    if isinstance(state, Set):
        return set(state)
    return repr(state.tolist()) if hasattr(state, "tolist") else state
