"""An OpenSpiel game or state as a game."""

from __future__ import annotations

import re
from collections.abc import Hashable
from typing import Any

from ._errors import Error
from ._numbers import as_probability
from ._openspiel_boards import BOARDS
from ._rules import Evaluation, Layout, Rules, for_max, numbering

CHANCE = -1
#: The games whose states print all that matters. Others leave out a die, a score or a repetition.
FULLY_PRINTED = (
    "breakthrough",
    "clobber",
    "connect_four",
    "gomoku",
    "hex",
    "mancala",
    "mnk",
    "nim",
    "othello",
    "tic_tac_toe",
)


def is_game_or_state(source: Any) -> bool:
    is_state = hasattr(source, "get_game") and hasattr(source, "legal_actions")
    return is_state or (hasattr(source, "get_type") and hasattr(source, "new_initial_state"))


def obstacle(game: Any) -> str | None:
    """Why a search of the tree would not be a way to play `game`."""
    kind = game.get_type()
    if kind.dynamics.name != "SEQUENTIAL":
        return "its players move at the same time, and minimax needs them to take turns"
    if kind.information.name != "PERFECT_INFORMATION":
        return "it has hidden information, which a search would let the players see"
    if kind.chance_mode.name == "SAMPLED_STOCHASTIC":
        return "it does not tell the probabilities of its chance moves"
    if game.num_players() > 2:
        return "it has more than two players"
    if game.num_players() == 2 and kind.utility.name not in ("ZERO_SUM", "CONSTANT_SUM"):
        return "one player's gain need not be the other's loss"
    return None


def identity(state: Any) -> Hashable:
    if state.get_game().get_type().short_name not in FULLY_PRINTED:
        raise Error(
            "`table` cannot tell which of this game's states are the same\n"
            f"hint: It can in {', '.join(FULLY_PRINTED)}.",
            keyword="table",
        )
    return state.current_player(), state.move_number(), str(state), tuple(state.legal_actions())


def first_to_decide(state: Any) -> int:
    """Who moves, once the dice have fallen. At the start of a game, the dice may decide that."""
    while state.history() and state.is_chance_node():
        state = state.child(state.legal_actions()[0])
    player: int = max(state.current_player(), 0)
    return player


def backgammon_name(state: Any, action: int) -> str:
    """Its own name for a move begins with the number of the action."""
    return re.sub(r"^(chance outcome \d+|\d+ -) ", "", state.action_to_string(action))


class Dice:
    """Asks a chance node for its probabilities once, and not once for each outcome."""

    def __init__(self) -> None:
        self.state: Any = None
        self.outcomes: dict[int, float] = {}

    def probability(self, state: Any, action: int) -> Any:
        if state is not self.state:
            self.state = state
            self.outcomes = dict(state.chance_outcomes())
        return as_probability(self.outcomes[action])


def rules(source: Any, evaluate: Evaluation | None) -> Rules:
    start = source.clone() if hasattr(source, "get_game") else source.new_initial_state()
    game = start.get_game()
    kind = game.get_type()
    if reason := obstacle(game):
        raise Error(f"{kind.long_name} cannot be searched: {reason}")
    player = first_to_decide(start)
    has_chance = kind.chance_mode.name != "DETERMINISTIC"
    is_zero_sum = kind.utility.name == "ZERO_SUM"
    read_board, layout = BOARDS.get(kind.short_name, (None, Layout()))
    methods = type(start)
    return Rules(
        initial=start,
        max_player=player,
        to_move=methods.current_player,
        is_terminal=methods.is_terminal,
        actions=methods.legal_actions,
        result=methods.child,
        utility=methods.player_return,
        evaluate=for_max(evaluate, player),
        name=backgammon_name if kind.short_name == "backgammon" else methods.action_to_string,
        names_depend_on_state=True,
        key=numbering(identity),
        probability=Dice().probability if has_chance else None,
        chance_player=CHANCE,
        board=(lambda state: read_board(str(state))) if read_board else None,
        layout=layout,
        title=kind.long_name,
        sides=[(f"Player {it}", f"玩家 {it}") for it in (player, 1 - player)],
        is_zero_sum=is_zero_sum,
        # With no evaluation every estimate is 0, so any other score is a finished game's.
        wins=(1, game.max_utility()) if is_zero_sum and not evaluate else None,
        extremes=None if evaluate else (min(game.min_utility(), 0), max(game.max_utility(), 0)),
    )
