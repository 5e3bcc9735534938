"""Telling a game from a tree, and reading a game that has the textbook's methods."""

from __future__ import annotations

from collections.abc import Mapping
from operator import attrgetter
from typing import Any

from . import _chess, _openspiel
from ._core import Job
from ._errors import Error, warn
from ._numbers import as_probability
from ._rules import Evaluation, Rules, State, contents, for_max, frozen, numbering
from .prunetrace import name_of


def job(command: str, source: Any, state: State, evaluate: Any, options: Mapping[str, Any]) -> Job:
    if callable(options.get("eval")):
        raise Error("`eval` takes a name\nhint: Give a function as `evaluate`.", keyword="eval")
    searched = subject(source, state, evaluate)
    if evaluate and not (options.get("depth") or options.get("deepen") or searched.depth):
        warn("`evaluate` is used only at a depth limit, and there is no `depth`")
    return Job(command, searched, dict(options))


def subject(source: Any, state: State, evaluate: Evaluation | None) -> Any:
    """The `Rules` of `source` if it is a game, and else `source` itself."""
    if evaluate is not None and not callable(evaluate):
        raise Error("`evaluate` must be a function of a state", keyword="evaluate")
    if isinstance(source, type):
        raise Error(f"{source.__name__} is a class\nhint: Make a game of it: {source.__name__}().")
    start = source if state is None else state
    if _chess.is_board(source):
        return _chess.rules(start, evaluate)
    if _openspiel.is_game_or_state(source):
        return _openspiel.rules(start, evaluate)
    if hasattr(source, "actions"):
        return textbook_rules(source, state, evaluate)
    for keyword, given in {"state": state, "evaluate": evaluate}.items():
        if given is not None:
            raise Error(
                f"`{keyword}` is only for a game of Python's\n"
                "hint: A built-in game takes `position`, and a tree has its estimates after `~`.",
                keyword=keyword,
            )
    return source


def member(game: Any, *names: str) -> Any:
    """The first of `names` that `game` has."""
    for name in names:
        if hasattr(game, name):
            return getattr(game, name)
    raise Error(
        f"{type(game).__name__} has no `{names[0]}`\n"
        "hint: A game has initial, to_move, actions, result, is_terminal and utility."
    )


def textbook_rules(game: Any, state: State, evaluate: Evaluation | None) -> Rules:
    if hasattr(game, "chances"):
        raise Error(
            "the dice of `chances` and `outcome` cannot be followed\n"
            'hint: Let to_move give "chance", and add probability(state, action).'
        )
    if state is None:
        initial = member(game, "initial", "initial_state")
        state = initial() if callable(initial) else initial
    # The book's fourth edition has its states tell whose turn it is.
    asks_state = not hasattr(game, "to_move") and hasattr(state, "to_move")
    to_move = attrgetter("to_move") if asks_state else member(game, "to_move")
    player = to_move(state)
    probability = getattr(game, "probability", None)
    if probability and player == "chance":
        player = member(game, "max_player")
    board = getattr(game, "board", None)
    at_first = contents(state)

    def check_start() -> None:
        if contents(state) != at_first:
            raise Error(
                "the search has changed the state that it began with\n"
                "hint: `result` must copy the lists inside a state too, as copy.deepcopy does."
            )

    return Rules(
        initial=state,
        max_player=player,
        to_move=to_move,
        is_terminal=member(game, "is_terminal", "terminal_test"),
        actions=game.actions,
        result=member(game, "result"),
        utility=member(game, "utility"),
        evaluate=for_max(evaluate, player),
        name=lambda state, move: name_of(move),
        key=numbering(lambda state: (frozen(to_move(state)), frozen(state))),
        probability=probability and (lambda state, move: as_probability(probability(state, move))),
        check_start=check_start,
        board=board if callable(board) else None,
    )
