"""Examining a function on the positions of a real game."""

from __future__ import annotations

import copy
import dataclasses
import itertools
import math
import random
import reprlib
from collections.abc import Iterator
from typing import Any, Callable

from ._asked import Asked
from ._core import Job, say
from ._errors import Error
from ._games import subject
from ._report import Report
from ._rules import Rules, State
from ._search import Search
from ._trials import as_number, attempt, described
from .prunetrace import is_equal

TOLERANCE = 1e-6
GAMES_PLAYED = 60
LONGEST_GAME = 500
#: No position is tried whose search would take a plain program long.
MOST_NODES_EACH = 3_000
MOST_NODES_IN_ALL = 15_000


def random_games(rules: Rules, seed: int) -> list[list[State]]:
    dice = random.Random(seed)
    games = [[rules.initial] for _ in range(GAMES_PLAYED)]
    for states in games:
        while not rules.is_terminal(states[-1]) and len(states) < LONGEST_GAME:
            moves = list(rules.actions(states[-1]))
            states.append(rules.result(states[-1], dice.choice(moves)))
    return games


def positions(rules: Rules, games: list[list[State]]) -> Iterator[State]:
    """Each position at which a player decides, those nearest the end first."""
    seen: set[str] = set()
    for alike in itertools.zip_longest(*(states[-2::-1] for states in games)):
        for state in alike:
            if state is None or rules.to_move(state) == rules.chance_player:
                continue
            if (identity := repr(state)) not in seen:
                seen.add(identity)
                yield state


def loss_and_win(rules: Rules, games: list[list[State]]) -> tuple[float, float]:
    """What every estimate lies between. Nothing is known of that in a game for points."""
    ends = [states for states in games if len(states) > 1 and rules.is_terminal(states[-1])]
    players = {rules.to_move(states[-2]) for states in ends} - {rules.chance_player}
    outcomes = {rules.utility(states[-1], it) for states in ends for it in players}
    return (min(outcomes), max(outcomes)) if len(outcomes) in (2, 3) else (-math.inf, math.inf)


class Position:
    """A state, and what is proved of each move there, whatever the estimates at the depth limit."""

    def __init__(
        self, rules: Rules, state: State, depth: int | None, ends: tuple[float, float]
    ) -> None:
        mover = rules.to_move(state)
        sides = rules.sides and rules.sides[:: 1 if mover == rules.max_player else -1]
        self.rules = dataclasses.replace(rules, initial=state, max_player=mover, sides=sides)
        self.first_player = rules.max_player
        self.state = state
        self.depth = depth
        self.moves = list(rules.actions(state))
        self.loss, self.win = ends
        self.estimates = (self.loss + TOLERANCE / 2, self.win - TOLERANCE / 2)
        self.low = self.search(self.estimates[0])
        self.high = self.search(self.estimates[1]) if depth else self.low

    def search(self, estimate: float, **changes: Any) -> Search:
        changes = {"evaluate": lambda state: estimate, "extremes": None, **changes}
        rules = dataclasses.replace(self.rules, **changes)
        options: dict[str, Any] = {"depth": self.depth or "all", "max_nodes": MOST_NODES_EACH}
        if rules.probability is None:
            options.update({"all_best": True} if self.depth else {"algorithm": "minimax"})
        return Search(Job("draw", rules, options))

    def place_of(self, move: Any) -> int | None:
        return next((nth for nth, it in enumerate(self.moves) if is_equal(it, move)), None)

    def is_value(self, found: float, is_movers: bool) -> bool:
        """Whether it can be the value, for the side to move or else for the game's first player."""
        ends = [self.low, self.high]
        if not is_movers and self.rules.max_player != self.first_player:
            estimates = self.estimates if self.depth else [0]
            ends = [self.search(it, max_player=self.first_player) for it in estimates]
        return bool(ends[0].value - TOLERANCE <= found <= ends[-1].value + TOLERANCE)

    def worth_at_most(self, place: int) -> Any:
        return self.high.root.children[place].value

    def board(self) -> str:
        return "\n".join(self.low.root.board or [str(self.state)]) + "\n"


@dataclasses.dataclass
class Trial:
    position: Position
    result: Any
    error: BaseException | None

    def parts(self, returns: str, is_swapped: bool) -> tuple[Any, Any]:
        """Its value and its move."""
        if returns != "both":
            return self.result, self.result
        is_pair = isinstance(self.result, (tuple, list)) and len(self.result) == 2
        value, move = self.result if is_pair else (None, None)
        return (move, value) if is_swapped else (value, move)

    def fault(self, returns: str, is_swapped: bool, is_movers: bool) -> str | None:
        if self.error:
            return "crash"
        value, move = self.parts(returns, is_swapped)
        number = as_number(value)
        place = self.position.place_of(move)
        if (returns != "move" and number is None) or (returns != "value" and place is None):
            return "no answer"
        if returns != "move" and not self.position.is_value(number or 0, is_movers):
            return "value"
        if returns != "value" and self.position.worth_at_most(place or 0) < self.position.low.value:
            return "move"
        return None


def trials(function: Callable[..., Any], game: Any, rules: Rules, asked: Asked) -> Iterator[Trial]:
    limit = () if asked.depth is None else (asked.depth,)
    games = random_games(rules, asked.seed)
    ends = loss_and_win(rules, games)
    nodes = 0
    for state in positions(rules, games):
        if nodes > MOST_NODES_IN_ALL:
            return
        try:
            position = Position(rules, state, asked.depth, ends)
        except Error as error:
            if error.code != "limit.search":
                raise
            nodes += MOST_NODES_EACH
            continue
        nodes += position.low.visits
        own = state.clone() if hasattr(state, "clone") else copy.deepcopy(state)
        yield Trial(position, *attempt(function, game, own, *limit))


def examine_on_positions(function: Callable[..., Any], game: Any, asked: Asked) -> Report:
    rules = subject(game, None, None)
    if not isinstance(rules, Rules):
        raise Error("`game` must be a game of Python's, or OpenSpiel's", keyword="game")
    tried = list(trials(function, game, rules, asked))
    if not tried:
        raise Error("no position of this game is small enough\nhint: Give a smaller `depth`.")
    # A program means its results in the same way each time. The way that fits best is taken.
    readings = []
    orders = [False, True] if asked.returns == "both" else [False]
    for is_swapped, is_movers in itertools.product(orders, (True, False)):
        faults = [(it, it.fault(asked.returns, is_swapped, is_movers)) for it in tried]
        failures = [(trial, fault, is_swapped) for trial, fault in faults if fault]
        if not failures:
            told = say(asked.lang, "examine.game.right", count=len(tried))
            return Report.of(asked.lang, "right", [told])
        readings.append(failures)
    return report(asked, *min(readings, key=len)[0])


def report(asked: Asked, trial: Trial, fault: str, is_swapped: bool) -> Report:
    position = trial.position
    lang = asked.lang
    found = reprlib.repr(trial.result)
    verdict = "crashed" if trial.error else "wrong"
    paragraphs = [say(lang, f"examine.game.{verdict}"), position.board()]
    search = position.search(0)
    options: dict[str, Any] = {"lang": lang}
    if trial.error:
        paragraphs.append(say(lang, "examine.raises", error=described(trial.error)))
    elif fault == "no answer":
        paragraphs.append(say(lang, f"examine.no-{asked.returns}", found=found))
    elif fault == "value":
        ends = [f"{round(float(it.value), 4):g}" for it in (position.low, position.high)]
        value = " … ".join(dict.fromkeys(ends))
        paragraphs.append(say(lang, "examine.game.value", found=found, value=value))
    else:
        place = position.place_of(trial.parts(asked.returns, is_swapped)[1]) or 0
        options["unfold"] = position.high.root.children[place].path
        paragraphs += refutation(position, place, lang)
    picture = (say(lang, "examine.right-search"), search.figure(**options).svg)
    return Report.of(lang, verdict, paragraphs, pictures=[picture], state=position.state)


def refutation(position: Position, place: int, lang: str) -> list[str]:
    """Why the move at `place` is worse than the best, and how the game then goes."""
    chosen = position.high.root.children[place]
    best = position.low.best_moves[0]
    value = position.low.value
    key = "examine.game.move"
    if position.depth and value == position.win:
        key = "examine.game.missed"
    elif position.depth and chosen.value == position.loss:
        key = "examine.game.loses"
    told = {"chosen": chosen.name, "worth": chosen.value, "best": best, "value": value}
    rules = position.rules

    def only_that(state: State) -> Any:
        return [position.moves[place]] if state is position.state else rules.actions(state)

    line = position.search(position.estimates[1], actions=only_that).line
    return [
        say(lang, key, depth=position.depth, **told),
        say(lang, "examine.game.line", line=" → ".join(line)),
    ]
