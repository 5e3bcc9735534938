"""Logs your own minimax or alpha-beta search, for prunetree to check and to draw.

    from prunetrace import traced

    @traced
    def minimax(board, alpha, beta, maximizing): ...

Put @traced on each search function, the root's too. Run your program, and then:

    prunetree check search.jsonl
    prunetree draw search.jsonl -o search.html

The log goes to search.jsonl, or to the file that the environment variable PRUNETRACE names.
Where this module cannot tell something, it says what it needs: see `traced`.

It needs Python 3.9 or later, and nothing else. It is part of prunetree (MIT licence).
"""

from __future__ import annotations

import ast
import atexit
import functools
import inspect
import json
import linecache
import math
import numbers
import os
import random
import re
import sys
import threading
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from types import CodeType, FrameType
from typing import Any, Callable, TextIO, TypeVar, Union, cast, overload

__all__ = ["leaf", "traced"]

#: Logging stops before the log passes these, which are the most that prunetree reads.
MAX_NODES = 2_000_000
MAX_BYTES = 500_000_000

Function = TypeVar("Function", bound=Callable[..., Any])
#: The name of one of the search function's parameters, or a function of some of them.
Getter = Union[str, Callable[..., Any]]
Number = Union[int, float]


# What a program's own names tell.

ALPHA_NAMES = ("alpha", "alfa", "α")
BETA_NAMES = ("beta", "β")
BOARD_NAMES = ("board", "grid")
VALUE_NAMES = ("value", "score", "utility", "evaluation", "eval", "val")
MOVE_NAMES = ("move", "best_move", "action", "position")
MOVE_WORDS = re.compile("move|action|col|row|pos|cell|spot|choice|square|ind|idx", re.IGNORECASE)
DEPTH_WORDS = re.compile("depth|^ply$|^plies$|limit", re.IGNORECASE)
VALUE_WORDS = re.compile("val|score|util", re.IGNORECASE)
PLAYER_NAME = re.compile(
    "(?:is|get|find)?(max|min)(?:imi[sz](?:e|er|ing))?(?:s?player|s?turn|node|value|val|play|ab|alphabeta)*"
)


def player_in(name: str) -> str | None:
    """`max` for max_value or isMaximizing, and nothing for minimax or max_depth."""
    found = PLAYER_NAME.fullmatch(name.lower().replace("_", ""))
    return found.group(1) if found else None


def opponent(player: str) -> str:
    return "min" if player == "max" else "max"


def as_number(thing: object) -> Number | None:
    if isinstance(thing, bool) or not isinstance(thing, (numbers.Real, Decimal)):
        return None
    return int(thing) if isinstance(thing, numbers.Integral) else float(thing)


def as_json(number: Number | None) -> Number | str | None:
    return str(number) if isinstance(number, float) and not math.isfinite(number) else number


def name_of(move: object) -> str | None:
    """A move as short text. A whole position has none."""
    if isinstance(move, tuple) or (isinstance(move, list) and len(move) in (2, 4)):
        parts = [name_of(part) for part in move]
        name = None if None in parts else ",".join(cast("list[str]", parts))
    elif move is None or isinstance(move, (bool, list, set, Mapping)):
        name = None
    elif isinstance(move, (str, numbers.Real)):
        name = str(move)
    elif isinstance(getattr(move, "name", None), str):
        name = cast(Any, move).name
    else:
        name = str(move) if type(move).__str__ is not object.__str__ else None
    return name if name and len(name) <= 40 and "\n" not in name else None


def rows_of(board: Any) -> list[str] | None:
    """A board as rows of text. A flat one must be square."""
    symbols = {"0": ".", "None": ".", "": ".", " ": ".", "1": "X", "-1": "O", "2": "O"}

    def row_text(row: Any) -> str:
        return "".join(symbols.get(str(cell), str(cell)) for cell in row)

    if not hasattr(board, "__len__") or isinstance(board, Mapping) or len(board) == 0:
        return None
    cells = board.splitlines() if isinstance(board, str) and "\n" in board else list(board)
    side = math.isqrt(len(cells))
    if hasattr(cells[0], "__len__") and len(cells[0]) > 1:
        rows = [row_text(row) for row in cells]
    else:
        rows = [row_text(cells[at : at + side]) for at in range(0, len(cells), side)]
    is_known = all(re.fullmatch("[XOBWRYxobwry._+#*-]+", row) for row in rows)
    return rows if is_known and len(set(map(len, rows))) == 1 else None


# What a program's source tells.


@functools.cache
def syntax_of(filename: str) -> list[ast.AST]:
    """Every node of a file's syntax tree, each after those around it."""
    try:
        return list(ast.walk(ast.parse("".join(linecache.getlines(filename)))))
    except (SyntaxError, ValueError):
        return []


def spans(node: Any, line: int) -> bool:
    return bool(getattr(node, "lineno", math.inf) <= line <= node.end_lineno)


def definition_of(code: CodeType) -> ast.FunctionDef | None:
    for node in syntax_of(code.co_filename):
        if isinstance(node, ast.FunctionDef) and node.name == code.co_name:
            first_line = min([node.lineno, *(it.lineno for it in node.decorator_list)])
            if first_line == code.co_firstlineno:
                return node
    return None


def target_names(target: ast.expr, over: ast.expr) -> list[str]:
    """The variables of `for target in over`, without the count that `enumerate` adds."""
    is_counted = isinstance(over, ast.Call) and ast.unparse(over.func) == "enumerate"
    names = [node.id for node in ast.walk(target) if isinstance(node, ast.Name)]
    # Over a board, the count is the move and the item is only the empty cell.
    is_board = any(name in ast.unparse(over).lower() for name in BOARD_NAMES)
    if is_counted and is_board and "(" not in ast.unparse(cast(ast.Call, over).args[0]):
        return names[:1]
    return names[1:] if is_counted else names


def depth_counter(node: ast.AST) -> str | None:
    """The variable of a loop that deepens the search, if `node` is one."""
    if isinstance(node, ast.For) and isinstance(node.target, ast.Name):
        over = ast.unparse(node.iter)
        counts_to_a_depth = over.startswith("range(") and DEPTH_WORDS.search(over)
        return node.target.id if counts_to_a_depth or DEPTH_WORDS.search(node.target.id) else None
    if not isinstance(node, ast.While):
        return None
    counters = (ast.unparse(it.target) for it in node.body if isinstance(it, ast.AugAssign))
    return next(filter(DEPTH_WORDS.search, counters), None)


@functools.cache
def syntax_around(code: CodeType, line: int) -> list[ast.AST]:
    """The nodes of `code` that hold `line`, from the outside in."""
    nodes = (node for node in syntax_of(code.co_filename) if spans(node, line))
    return [node for node in nodes if cast(Any, node).lineno >= code.co_firstlineno]


@functools.cache
def loop_variables(code: CodeType, line: int) -> list[str] | None:
    """Those of the loops over moves around `line` in `code`, or None if it is in no such loop."""
    if code.co_name == "<lambda>":
        return list(code.co_varnames[: code.co_argcount])
    if not syntax_of(code.co_filename):
        return []
    names: list[str] | None = None
    for node in syntax_around(code, line):
        if depth_counter(node):
            continue
        if isinstance(node, ast.While):
            names = names or []
        loops = [node] if isinstance(node, ast.For) else getattr(node, "generators", [])
        for loop in loops:
            names = (names or []) + target_names(loop.target, loop.iter)
    return names


@functools.cache
def deepening_variable(code: CodeType, line: int) -> str | None:
    return next(filter(None, map(depth_counter, syntax_around(code, line))), None)


def returned_by(definition: ast.AST | None) -> list[ast.expr]:
    nodes = ast.walk(definition) if definition else iter(())
    return [node.value for node in nodes if isinstance(node, ast.Return) and node.value]


def looks_like_negamax(name: str, definition: ast.AST | None) -> bool:
    """Whether it is called so, or negates what it returns to itself."""
    source = ast.unparse(definition) if definition else ""
    negates = re.search(rf"[=(,] ?-(self\.)?{re.escape(name)}\(|[(,] ?-beta,", source)
    return "negamax" in name.lower().replace("_", "") or bool(negates)


def varying_place(returns: list[ast.expr], length: int) -> int | None:
    """In returns such as `(1, 0, 0)` and `(-1, 0, 0)`, or `(-1, -1, score)`: the value's place."""

    def constant(part: ast.expr) -> str | None:
        text = ast.unparse(part)
        return text if re.fullmatch(r"-?[\d.]+|None|''", text) else None

    tuples = [it.elts for it in returns if isinstance(it, (ast.Tuple, ast.List))]
    rows = [[constant(part) for part in parts] for parts in tuples if len(parts) == length]
    columns = [set(column) for column in zip(*(row for row in rows if any(row)))]
    places = [at for at, seen in enumerate(columns) if len(seen) > 1 or None in seen]
    return places[0] if len(places) == 1 else None


# One search function, and one call of it.


class SearchFunction:
    """A traced function, and how to read its arguments and its result."""

    def __init__(
        self,
        function: Callable[..., Any],
        getters: dict[str, Any],
        negamax: bool | None,
        table: bool,
    ) -> None:
        self.code: CodeType = inspect.unwrap(function).__code__
        self.name = self.code.co_name
        self.signature = inspect.signature(function)
        self.getters = {key: getter for key, getter in getters.items() if getter is not None}
        self.definition = definition_of(self.code)
        self.returns = returned_by(self.definition)
        if negamax is None:
            negamax = looks_like_negamax(self.name, self.definition)
        #: What the log's first line must say of a search in which it takes part.
        self.header = {
            key: True for key, holds in (("negamax", negamax), ("table", table)) if holds
        }
        self.has_been_called_below_the_root = False
        parameters = {name.lower(): name for name in self.signature.parameters}
        has_a_and_b = "a" in parameters and "b" in parameters
        for key, names, short in (("alpha", ALPHA_NAMES, "a"), ("beta", BETA_NAMES, "b")):
            for name in (*names, short) if has_a_and_b else names:
                if name in parameters:
                    self.getters.setdefault(key, parameters[name])
        self.flag = next((name for name in parameters.values() if player_in(name)), None)

    def get(self, key: str, arguments: Mapping[str, Any]) -> Any:
        getter = self.getters.get(key)
        if getter is None or isinstance(getter, str):
            return arguments[getter] if getter else None
        wanted = parameters_of(getter)
        if all(name in arguments for name in wanted):
            given = [arguments[name] for name in wanted]
        else:
            given = list(arguments.values())[: len(wanted)]
        if any(isinstance(argument, Iterator) for argument in given):
            raise TypeError(f"{key}= would use up an iterator that the search needs")
        # A function that shuffles must not change what the program draws next.
        dice = random.getstate()
        try:
            found = getter(*given)
            return list(found) if isinstance(found, Iterator) else found
        finally:
            random.setstate(dice)

    def player(self, arguments: Mapping[str, Any]) -> str | None:
        if "player" in self.getters:
            given = self.get("player", arguments)
            return given if given in ("max", "min") else "max" if given else "min"
        flag = arguments[self.flag] if self.flag else None
        # max_player=1 may say which side is MAX, and not whose turn it is.
        may_be_a_side = re.fullmatch("m(ax|in)_?player", str(self.flag).lower())
        if isinstance(flag, bool) or (flag in (0, 1) and not may_be_a_side):
            named = cast(str, player_in(str(self.flag)))
            return named if flag else opponent(named)
        return player_in(self.name)

    def board(self, arguments: Mapping[str, Any]) -> list[str] | None:
        if "board" in self.getters:
            rows = rows_of(self.get("board", arguments))
            if rows is None:
                LOG.say("board= should give rows of cells such as 'X', 'O' and '.'.")
            return rows
        owned = getattr(arguments.get("self"), "__dict__", {})
        boards = (it[name] for it in (arguments, owned) for name in BOARD_NAMES if name in it)
        return rows_of(next(boards, None))


@functools.cache
def parameters_of(getter: Callable[..., Any]) -> list[str]:
    parameters = inspect.signature(getter).parameters.values()
    return [it.name for it in parameters if it.default is it.empty]


@dataclass
class Call:
    """A call that has not returned. Its line is written once it is known to be no wrapper."""

    function: SearchFunction
    arguments: Mapping[str, Any]
    entry: dict[str, Any]
    #: Its moves that have not been entered, with their names, if `moves=` lists them.
    untried: list[tuple[Any, str]] = field(default_factory=list)
    #: The name and the value of each call that it has made.
    results: list[tuple[str, Number | None]] = field(default_factory=list)
    #: The moves that it has entered, and their names.
    tried: list[tuple[Any, str]] = field(default_factory=list)
    is_written: bool = False
    #: What a function returned that it had handed the same position to.
    handed_back: tuple[Number | None, str | None] = (None, None)
    #: Why its moves could not be listed. That does not matter if it turns out to be a leaf.
    trouble: Exception | None = None

    def name_for(self, candidates: list[Any]) -> str:
        """The name of the next move, which is one of `candidates` or all of them together."""
        whole = candidates[0] if len(candidates) == 1 else tuple(candidates)
        names = [name for name in map(name_of, candidates) if name]
        # One of two coordinates is no move.
        alone = [it for it in candidates if len(names) < 2 or as_number(it) is None]
        for at, (move, name) in enumerate(self.untried):
            if any(is_equal(move, candidate) for candidate in [whole, *alone]):
                self.tried.append(self.untried.pop(at))
                return name
        self.tried.append((whole, ",".join(names) or f"#{len(self.results) + 1}"))
        return self.tried[-1][1]

    def unused_copy(self) -> Call:
        return Call(self.function, self.arguments, dict(self.entry), list(self.untried))

    def has_entered(self, move: Any) -> bool:
        return self.name_of_choice(move) in [name for name, _ in self.results]

    def name_of_choice(self, move: Any) -> str | None:
        same = (name for tried, name in self.tried if tried is move)
        return next(same, None) or name_of(move)


def is_equal(one: Any, other: Any) -> bool:
    """Whether they are plainly equal, which two NumPy arrays never are."""
    return one is other or (one == other) is True or (name_of(one) or "") == name_of(other)


class Results:
    """Splits what a function returns into its value and its move."""

    def __init__(self) -> None:
        #: Where the value stands in a tuple of each length, once a leaf has shown that.
        self.places: dict[int, int] = {}

    def split(self, call: Call, result: Any) -> tuple[Number | None, str | None]:
        getters = call.function.getters
        if "value" in getters or "move" in getters:
            value = getters["value"](result) if "value" in getters else None
            move = getters["move"](result) if "move" in getters else None
        elif call.results and not call.function.has_been_called_below_the_root:
            value, move = self.of_root(call, result)
        else:
            value, move = self.of_any(call, result)
        return as_number(value), None if move is None else call.name_of_choice(move)

    def of_root(self, call: Call, result: Any) -> tuple[Any, Any]:
        """A function that is only ever the root may return only its move, even a number."""
        returned = " ".join(ast.unparse(it) for it in call.function.returns)
        is_a_move = call.has_entered(result)
        number = as_number(result)
        says_value = VALUE_WORDS.search(returned) and "key=" not in returned
        if number is None:
            has_parts = isinstance(result, (tuple, list))
            is_compound = has_parts or field_of(result, VALUE_NAMES) is not None
            if not is_compound or (is_a_move and not says_value):
                return None, result
            value, move = self.of_any(call, result)
            # A coordinate may happen to equal a value.
            is_sure = says_value or not has_parts or call.has_entered(move)
            return (value, move) if is_sure else (None, result)
        is_a_value = any(value in (number, -number) for _, value in call.results)
        says_move = bool(MOVE_WORDS.search(returned) or "key=" in returned)
        if says_move != bool(says_value):
            return (None, result) if says_move else (result, None)
        if is_a_move and is_a_value:
            LOG.say(
                f"cannot tell if {call.function.name} returns a move or a value. Write"
                " @traced(move=lambda result: result) or @traced(value=lambda result: result)."
            )
            return None, None
        return (None, result) if is_a_move else (result, None)

    def of_any(self, call: Call, result: Any) -> tuple[Any, Any]:
        if result is None or as_number(result) is not None:
            return result, None
        if field_of(result, VALUE_NAMES) is not None:
            return field_of(result, VALUE_NAMES), field_of(result, MOVE_NAMES)
        place = self.place(call, result) if isinstance(result, (tuple, list)) else None
        if place is None:
            LOG.say(
                f"cannot find the value in what {call.function.name} returns. Say where it is, as"
                " in @traced(value=lambda result: result[1], move=lambda result: result[0])."
            )
            return None, None
        rest = (*result[:place], *result[place + 1 :])
        return result[place], rest[0] if len(rest) == 1 else rest

    def place(self, call: Call, result: tuple[Any, ...] | list[Any]) -> int | None:
        numeric = [at for at, part in enumerate(result) if as_number(part) is not None]
        if not call.function.has_been_called_below_the_root and call.results:
            # The root's tuple may be in another order than the others'.
            values = [value for _, value in call.results if value is not None]
            fitting = [at for at in numeric if result[at] in values or -result[at] in values]
            numeric = fitting or numeric
        elif len(result) in self.places:
            return self.places[len(result)]
        place = numeric[0] if len(numeric) == 1 else self.place_in_source(call, len(result))
        if place is not None and not call.results:
            self.places[len(result)] = place
        return place

    def place_in_source(self, call: Call, length: int) -> int | None:
        returns = call.function.returns
        place = varying_place(returns, length)
        tuples = [it.elts for it in returns if isinstance(it, (ast.Tuple, ast.List))]
        for parts in (parts for parts in tuples if len(parts) == length and place is None):
            named = [at for at, part in enumerate(parts) if VALUE_WORDS.search(ast.unparse(part))]
            if len(named) == 1:
                return named[0]
        return place


def field_of(result: Any, names: tuple[str, ...]) -> Any:
    fields = (
        result.get(it) if isinstance(result, Mapping) else getattr(result, it, None) for it in names
    )
    return next((it for it in fields if it is not None and not callable(it)), None)


# The log.


class Log:
    """The file, and the calls that are open. Nothing that goes wrong here reaches the program."""

    def __init__(self) -> None:
        self.file: TextIO | None = None
        self.header: dict[str, Any] = {}
        self.stack: list[Call] = []
        #: The root as it began, and the depth of its pass, if it deepens.
        self.fresh_root: Call | None = None
        self.depth: Any = None
        self.results = Results()
        self.nodes = 0
        self.bytes = 0
        self.is_on = True
        #: Another thread's calls would tangle with this one's, so they are left out.
        self.thread: int | None = None
        self.said: set[str] = set()

    def say(self, message: str) -> None:
        if message not in self.said:
            self.said.add(message)
            print(f"prunetrace: {message}", file=sys.stderr)

    def write(self, entry: Mapping[str, Any]) -> None:
        if self.file is None:
            path = os.environ.get("PRUNETRACE") or "search.jsonl"
            self.file = open(path, "w", encoding="utf-8")  # noqa: SIM115
            atexit.register(self.close)
        self.bytes += self.file.write(json.dumps(entry, separators=(",", ":")) + "\n")

    def close(self) -> None:
        self.stop("the program has ended")
        if self.file:
            self.file.close()

    def stop(self, reason: str) -> None:
        """Ends the open calls, so that the log is balanced, and writes no more."""
        was_on = self.is_on
        self.is_on = False
        while was_on and self.file and self.stack:
            if self.stack.pop().is_written:
                self.write({"exit": None, "stopped": reason})

    def guarded(self, work: Callable[..., Any], *arguments: Any) -> Any:
        if not self.is_on or (self.stack and self.thread != threading.get_ident()):
            return None
        try:
            return work(*arguments)
        except Exception as error:  # noqa: BLE001
            self.say(f"logging has stopped, because of {error!r}.")
            try:
                self.stop("logging has failed")
            except OSError:
                self.file = None
            return None

    def begin(self, root: Call, first_child: Call) -> None:
        """A root that is a plain loop leaves its first call to say what kind of search it is."""
        header = {"prunetree-log": 1, **root.function.header, **first_child.function.header}
        if header != self.header:
            self.header = header
            self.write(header)
        if "player" in first_child.entry and not header.get("negamax"):
            root.entry.setdefault("player", opponent(first_child.entry["player"]))

    def follow_deepening(self, caller: FrameType) -> None:
        """Each pass of a root that deepens is a search of its own."""
        root = self.stack[0]
        frames = frames_up_to(caller, root.function.code)
        counters = [(it, deepening_variable(it.f_code, it.f_lineno)) for it in frames]
        depth = next((it.f_locals.get(name) for it, name in counters if name), self.depth)
        if depth != self.depth and root.is_written and self.fresh_root:
            self.finish(*root.handed_back, None)
            # The program's call goes on, so it stays the same object.
            vars(root).update(vars(self.fresh_root.unused_copy()))
            self.stack.append(root)
        self.depth = depth

    def write_entry(self, call: Call, first_child: Call | None) -> None:
        if call.is_written:
            return
        entry = call.entry
        if call is self.stack[0]:
            self.begin(call, first_child or call)
        elif first_child and "player" not in entry and not self.header.get("negamax"):
            self.say(
                f"cannot tell who moves in {call.function.name}, so MAX starts and the players take"
                " turns. If not, write @traced(player=lambda ...: is_it_max), or negamax=True."
            )
        if first_child and call.trouble:
            self.say(f"moves= has failed with {call.trouble!r}, so some moves are not listed.")
        if first_child is None:
            entry.pop("moves", None)
        self.write(entry)
        call.is_written = True

    def enter(
        self, function: SearchFunction, caller: FrameType, args: Any, kwargs: Any
    ) -> Call | None:
        bound = function.signature.bind(*args, **kwargs)
        bound.apply_defaults()
        call = described(function, bound.arguments)
        if not self.stack:
            self.thread = threading.get_ident()
            self.fresh_root = call.unused_copy()
            self.stack.append(call)
            if MOVE_WORDS.search(" ".join(loop_variables(caller.f_code, caller.f_lineno) or [])):
                self.say(
                    f"{function.name} is called in a loop in {caller.f_code.co_name}. If that is"
                    " the root's loop over its moves, trace that function too."
                )
            return call
        if len(self.stack) == 1:
            self.follow_deepening(caller)
        parent = self.stack[-1]
        candidates = move_at(caller, parent.function.code)
        if candidates is None and hands_over(parent, call):
            parent.entry.update({**call.entry, "enter": parent.entry["enter"]})
            parent.untried = call.untried or parent.untried
            function.has_been_called_below_the_root |= len(self.stack) > 1
            # What is made inside it belongs to the same node.
            call.entry = parent.entry
            parent.function, call.function = call.function, parent.function
            return call
        function.has_been_called_below_the_root = True
        return self.add(call, candidates or [])

    def add(self, call: Call, candidates: list[Any]) -> Call | None:
        parent = self.stack[-1]
        self.nodes += 1 if parent.is_written else 2 + len(parent.untried)
        self.nodes -= bool(parent.untried)
        if self.nodes > MAX_NODES or self.bytes > MAX_BYTES:
            self.say(
                f"logging has stopped at the limit of {MAX_NODES:,} nodes or {MAX_BYTES:,} bytes."
            )
            self.stop("the log is full")
            return None
        self.write_entry(parent, call)
        call.entry["enter"] = parent.name_for(candidates)
        self.stack.append(call)
        return call

    def exit(self, call: Call, result: Any, error: BaseException | None) -> None:
        top = self.stack[-1]
        if call is not top:
            if error is None:
                top.handed_back = self.results.split(top, result)
            top.function = call.function
            return
        value, move = (None, None) if error else self.results.split(call, result)
        if call.handed_back != (None, None):
            value = call.handed_back[0]
            move = call.handed_back[1] or (None if value == as_number(result) else move)
        self.finish(value, move, error)

    def finish(self, value: Number | None, move: str | None, error: BaseException | None) -> None:
        call = self.stack[-1]
        self.write_entry(call, None)
        self.stack.pop()
        entry: dict[str, Any] = {"exit": as_json(value)}
        if error:
            entry["stopped"] = type(error).__name__
        elif move is not None and not self.stack:
            entry["move"] = move
        self.write(entry)
        if self.stack:
            self.stack[-1].results.append((call.entry["enter"], value))
        elif self.file:
            self.file.flush()

    def leaf(self, caller: FrameType, value: Any, move: Any) -> None:
        if not self.stack:
            return
        if len(self.stack) == 1:
            self.follow_deepening(caller)
        parent = self.stack[-1]
        entry: dict[str, Any] = {"enter": None}
        board = parent.function.board(parent.arguments)
        if board:
            entry["board"] = board
        if "player" in parent.entry:
            entry["player"] = opponent(parent.entry["player"])
        candidates = [move] if move is not None else move_at(caller, parent.function.code)
        number = as_number(value)
        if self.add(Call(parent.function, {}, entry), candidates or []):
            # In negamax, a leaf's value is its own mover's.
            self.finish(-number if number and self.header.get("negamax") else number, None, None)


def described(function: SearchFunction, arguments: Mapping[str, Any]) -> Call:
    """A call as it begins, before the program changes its board."""
    entry = {
        "player": function.player(arguments),
        "alpha": as_json(as_number(function.get("alpha", arguments))),
        "beta": as_json(as_number(function.get("beta", arguments))),
        "board": function.board(arguments),
    }
    call = Call(function, arguments, {"enter": None})
    call.entry.update({key: value for key, value in entry.items() if value is not None})
    if "moves" in function.getters:
        try:
            moves = list(function.get("moves", arguments))
        except Exception as error:  # noqa: BLE001
            call.trouble = error
            return call
        call.untried = [(move, name_of(move) or f"#{nth}") for nth, move in enumerate(moves, 1)]
        call.entry["moves"] = [name for _, name in call.untried]
    return call


def hands_over(parent: Call, call: Call) -> bool:
    """Whether `parent` is a wrapper, which passes its position on and makes no move."""
    players = {it.entry["player"] for it in (parent, call) if "player" in it.entry}
    return not parent.is_written and call.function is not parent.function and len(players) < 2


def frames_up_to(frame: FrameType | None, code: CodeType) -> Iterator[FrameType]:
    while frame:
        yield frame
        frame = None if frame.f_code is code else frame.f_back


def move_at(caller: FrameType, search: CodeType) -> list[Any] | None:
    """The loop variables at a call, which are its move. It is None if the call is in no loop."""
    for frame in frames_up_to(caller, search):
        names = loop_variables(frame.f_code, frame.f_lineno)
        if names is not None:
            variables = frame.f_locals
            return [variables[name] for name in names if name in variables]
    return None


LOG = Log()


@overload
def traced(function: Function) -> Function: ...
@overload
def traced(
    *,
    moves: Callable[..., Any] | None = None,
    board: Getter | None = None,
    player: Getter | None = None,
    alpha: Getter | None = None,
    beta: Getter | None = None,
    value: Callable[[Any], Any] | None = None,
    move: Callable[[Any], Any] | None = None,
    negamax: bool | None = None,
    table: bool = False,
) -> Callable[[Function], Function]: ...
def traced(
    function: Callable[..., Any] | None = None,
    *,
    negamax: bool | None = None,
    table: bool = False,
    **getters: Any,
) -> Any:
    """Logs each call of a search function. Plain @traced is usually enough.

    Each of these is a function of some of the search function's parameters, by their names. All
    but `moves` may also be the name of one parameter.

        moves   The legal moves, as in moves=lambda board: free_cells(board). With it, the log
                shows what was pruned, and whether a call stopped too early.
        board   The position, as rows of cells.
        player  Whether MAX is to move.
        alpha, beta   The bounds, if they have other names.

    These are functions of what the search function returns:

        value, move   Its value, and the move that it chose.

    negamax=True says that values are from the mover's side, and table=True that the program
    has a transposition table.
    """
    unknown = set(getters) - {"moves", "board", "player", "alpha", "beta", "value", "move"}
    if unknown:
        raise TypeError(f"traced() has no option {min(unknown)!r}")

    def decorate(function: Callable[..., Any]) -> Callable[..., Any]:
        search = SearchFunction(function, getters, negamax, table)

        @functools.wraps(function)
        def logged(*args: Any, **kwargs: Any) -> Any:
            call = LOG.guarded(LOG.enter, search, sys._getframe(1), args, kwargs)
            if call is None:
                return function(*args, **kwargs)
            try:
                result = function(*args, **kwargs)
            except BaseException as error:
                LOG.guarded(LOG.exit, call, None, error)
                raise
            LOG.guarded(LOG.exit, call, result, None)
            return result

        return logged

    return decorate(function) if function else decorate


Value = TypeVar("Value")


def leaf(value: Value, move: Any = None) -> Value:
    """Logs a leaf that is scored in the loop, with no call, and returns `value`.

    Write `score = leaf(evaluate(board))`. In negamax, give the value from the side of the loop.
    """
    LOG.guarded(LOG.leaf, sys._getframe(1), value, move)
    return value
