"""Logs your own minimax or alpha-beta search, for prunetree to check and to draw.

    from prunetrace import traced

    @traced
    def minimax(board, alpha, beta, maximizing): ...

Put @traced on each search function, the root's too. Run your program, and then:

    prunetree check search.jsonl
    prunetree draw search.jsonl -o search.html

The log goes to search.jsonl, or to the file that the environment variable PRUNETRACE names.
It holds what your program states, and `check` works out the rest. To state more, see `traced`.

It needs Python 3.9 or later, and nothing else. It is part of prunetree (MIT licence).
"""

from __future__ import annotations

import ast
import atexit
import contextlib
import enum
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
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from types import CodeType, FrameType
from typing import Any, Callable, TextIO, TypeVar, Union, overload

__all__ = ["leaf", "traced"]

#: Logging stops before the log passes these, which are the most that prunetree reads.
MAX_NODES = 2_000_000
MAX_BYTES = 500_000_000

Function = TypeVar("Function", bound=Callable[..., Any])
Value = TypeVar("Value")
#: The name of one of the search function's parameters, or a function of some of them.
Getter = Union[str, Callable[..., Any]]
#: One line of the log.
Entry = dict[str, Any]


# What a program's own names and values tell.

BOUND_NAMES = {"alpha": ("alpha", "alfa", "α"), "beta": ("beta", "β")}
BOARD_NAMES = ("board", "grid")
VALUE_FIELDS = ("value", "score", "utility", "evaluation", "eval", "val")
MOVE_FIELDS = ("move", "best_move", "action", "column", "col", "position", "index")
DEPTH_WORDS = re.compile("depth|^ply$|^plies$|limit", re.IGNORECASE)
PLAYER = "(max|min)(?:imi[sz](?:e|er|ing))?"
# max_player may say which side is MAX, and not whose turn it is.
PLAYER_FLAG = re.compile(f"(?!m..player)(?:is)?{PLAYER}(?:s?player|s?turn|node)*")
PLAYER_FUNCTION = re.compile(f"(?:get|find)?{PLAYER}(?:node|value|val|play|ab|alphabeta)*")


@functools.cache
def player_in(name: str, pattern: re.Pattern[str]) -> str | None:
    found = pattern.fullmatch(name.lower().replace("_", ""))
    return found.group(1) if found else None


def is_number(thing: object) -> bool:
    # Asking an abstract class is slow, so the usual types come first.
    return isinstance(thing, (int, float, numbers.Real, Decimal)) and not isinstance(thing, bool)


def as_json(thing: Any) -> float | str | None:
    """A number as the log writes it. Anything else is None."""
    if not is_number(thing):
        return None
    if isinstance(thing, (int, numbers.Integral)):
        return int(thing)
    return float(thing) if math.isfinite(thing) else str(float(thing))


def field_of(thing: Any, names: tuple[str, ...]) -> Any:
    is_mapping = isinstance(thing, Mapping)
    fields = (thing.get(name) if is_mapping else getattr(thing, name, None) for name in names)
    return next((it for it in fields if it is not None and not callable(it)), None)


def name_of(move: object) -> str | None:
    """A move as short text. A whole position has none, unless it holds the move that led to it."""
    if isinstance(move, tuple) or (isinstance(move, list) and len(move) in (2, 4)):
        parts = [name_of(part) or "" for part in move]
        name = ",".join(parts) if all(parts) else ""
    elif isinstance(move, str) or is_number(move):
        name = str(move)
    elif move is None or isinstance(move, (bool, list, set, Mapping)):
        name = ""
    elif isinstance(held := field_of(move, ("name", *MOVE_FIELDS)), (str, tuple, numbers.Real)):
        name = name_of(held) or ""
    else:
        name = str(move) if type(move).__str__ is not object.__str__ else ""
    return name if 0 < len(name) <= 40 and "\n" not in name else None


def is_equal(one: Any, other: Any) -> bool:
    """Whether they are plainly equal, which two NumPy arrays never are."""
    if one is other or (name_of(one) or "") == name_of(other):
        return True
    return type(one) is type(other) and (one == other) is True


def has_cells(board: Any) -> bool:
    if isinstance(board, (str, list, tuple)):
        return True
    return isinstance(board, Collection) and not isinstance(board, (Mapping, Iterator))


def rows_of(board: Any) -> list[str] | None:
    """A board as rows of text. A flat one must be square."""
    if not has_cells(board) or len(board) == 0:
        return None
    rows: list[Any] = board.splitlines() if isinstance(board, str) and "\n" in board else [*board]
    if not has_cells(rows[0]) or len(rows[0]) < 2:
        side = math.isqrt(len(rows))
        rows = [rows[at : at + side] for at in range(0, len(rows), side)]
    return [*rows_in_symbols(tuple(tuple(map(str, row)) for row in rows))] or None


@functools.lru_cache(maxsize=10_000)
def rows_in_symbols(rows: tuple[tuple[str, ...], ...]) -> tuple[str, ...]:
    """There are none if a cell is no known piece."""
    cells = [[cell.removesuffix(".0") for cell in row] for row in rows]
    symbols = {"0": ".", "None": ".", "": ".", " ": ".", "1": "X", "-1": "O", "2": "O"}
    if any(cell in ("X", "O", "x", "o", "9") for row in cells for cell in row):
        # The free cells show the numbers that a player types.
        symbols.update(dict.fromkeys("123456789", "."))
    texts = ["".join(symbols.get(cell, cell) for cell in row) for row in cells]
    is_known = all(re.fullmatch("[XOBWRYxobwry._+#*-]+", text) for text in texts)
    return tuple(texts) if is_known and len(set(map(len, texts))) == 1 else ()


# What a program's source tells.


@functools.cache
def syntax_of(filename: str) -> list[Any]:
    """Every node of a file's syntax tree that has a place, each after those around it."""
    try:
        nodes = ast.walk(ast.parse("".join(linecache.getlines(filename))))
    except (SyntaxError, ValueError):
        return []
    return [node for node in nodes if hasattr(node, "lineno")]


@functools.cache
def definition_of(code: CodeType) -> ast.FunctionDef | None:
    for node in syntax_of(code.co_filename):
        if isinstance(node, ast.FunctionDef) and node.name == code.co_name:
            first_line = min([node.lineno, *(it.lineno for it in node.decorator_list)])
            if first_line == code.co_firstlineno:
                return node
    return None


def nodes_in(node: ast.AST | None, *kinds: type[ast.AST]) -> list[Any]:
    return [it for it in ast.walk(node) if isinstance(it, kinds)] if node else []


def assigned_by(node: ast.AST) -> list[str]:
    return [it.id for it in nodes_in(node, ast.Name) if isinstance(it.ctx, ast.Store)]


def words_in(node: ast.AST | None) -> set[str]:
    return set(re.findall(r"\w+", ast.unparse(node))) if node else set()


@functools.cache
def adjusts(code: CodeType, callee: str) -> bool:
    """Whether `code` does more arithmetic on what `callee` returns than to negate it."""
    definition = definition_of(code)
    results = {callee}
    for assignment in sorted(nodes_in(definition, ast.Assign), key=lambda it: it.lineno):
        if words_in(assignment.value) & results:
            results.update(assigned_by(assignment))
    pairs = [(it.target, it.value) for it in nodes_in(definition, ast.AugAssign)]
    for it in nodes_in(definition, ast.BinOp):
        pairs += [(it.left, it.right), (it.right, it.left)]
    is_result = re.compile(rf"-?(\w+\.)*({'|'.join(results)})\b")
    texts = (map(ast.unparse, pair) for pair in pairs)
    return any(is_result.match(one) and not re.match(r"-1$|['\[]", other) for one, other in texts)


@functools.cache
def hands_over(caller: CodeType, callee: CodeType) -> bool:
    """Whether a call that is in no loop passes its position on, and makes no move."""
    # Two functions that call each other and have no loop must spell out their moves.
    definition = definition_of(callee)
    has_loop = nodes_in(definition, ast.For, ast.While, ast.comprehension, ast.Lambda)
    return caller is not callee and bool(has_loop or caller.co_name not in words_in(definition))


@dataclass
class Loops:
    """What the loops around a call tell of it."""

    #: Groups of variables that may hold its move, the likeliest first.
    moves: list[list[str]] = field(default_factory=list)
    #: The list and the index, if the one loop is `for index in range(len(list))`.
    indexed: tuple[str, str] = ("", "")
    #: The variable of a loop that deepens the search.
    depth: str | None = None
    has_for: bool = False
    #: Where the outermost loop over moves begins.
    line: int = 0


def depth_counter(loop: Any) -> str | None:
    if isinstance(loop, ast.While):
        counters = (ast.unparse(it.target) for it in loop.body if isinstance(it, ast.AugAssign))
        return next(filter(DEPTH_WORDS.search, counters), None)
    counter = ast.unparse(loop.target)
    over = ast.unparse(loop.iter)
    counts_to_a_depth = over.startswith("range(") and DEPTH_WORDS.search(over)
    return counter if counts_to_a_depth or DEPTH_WORDS.search(counter) else None


@functools.cache
def loops_at(code: CodeType, line: int) -> Loops:
    if code.co_name == "<lambda>" or not syntax_of(code.co_filename):
        is_lambda = code.co_name == "<lambda>"
        return Loops([list(code.co_varnames[: code.co_argcount * is_lambda])], has_for=is_lambda)
    found = Loops()
    around = [
        loop
        for node in syntax_of(code.co_filename)
        if code.co_firstlineno <= node.lineno <= line <= node.end_lineno
        for loop in getattr(node, "generators", [node])
        if isinstance(loop, (ast.For, ast.While, ast.comprehension))
    ]
    found.depth = next(filter(None, map(depth_counter, around)), None)
    around = [loop for loop in around if not depth_counter(loop)]
    counts: list[str] = []
    items: list[str] = []
    is_over_board = False
    for loop in around:
        if isinstance(loop, ast.While):
            steps = nodes_in(loop, ast.AugAssign)
            counts += words_in(loop.test) & {ast.unparse(it.target) for it in steps}
            continue
        names = assigned_by(loop.target)
        over = ast.unparse(loop.iter)
        is_counted = over.startswith("enumerate(")
        counts += names[:1] if is_counted else names
        items += names[1:] if is_counted else names
        # Over a board, the count is the move and the item is only the empty cell.
        is_over_board |= bool(re.fullmatch(r"enumerate\([\w.]*(board|grid)\w*\)", over.lower()))
        if len(around) == 1 and (listed := re.fullmatch(r"range\(.*len\((\w+)\)\)", over)):
            found.indexed = (listed.group(1), names[0])
        found.has_for = True
    if around:
        found.line = min(it.lineno for it in nodes_in(around[0], ast.expr))
        assignments = nodes_in(around[-1], ast.Assign)
        results = [assigned_by(it) for it in assignments if it.lineno <= line <= it.end_lineno]
        before = [assigned_by(it) for it in assignments if it.end_lineno < line]
        derived = [names for names in before if names not in results]
        found.moves = [counts if is_over_board else items, *derived, counts, items]
    return found


def frames_up_to(frame: FrameType | None, code: CodeType) -> Iterator[FrameType]:
    while frame:
        yield frame
        frame = None if frame.f_code is code else frame.f_back


def move_at(caller: FrameType, search: CodeType) -> list[list[Any]] | None:
    """The values that may be a call's move, in groups. It is None if the call is in no loop."""
    for frame in frames_up_to(caller, search):
        loops = loops_at(frame.f_code, frame.f_lineno)
        if loops.moves:
            values = frame.f_locals
            groups = [[values[it] for it in group if it in values] for group in loops.moves]
            listed, index = map(values.get, loops.indexed)
            if isinstance(listed, (list, tuple)) and isinstance(index, int):
                # The cells of a board repeat, and the moves in a list do not.
                names = [name for name in map(name_of, listed) if name]
                groups.insert(0, [*listed[index:][:1]] if len(set(names)) == len(names) else [])
            return [group for group in groups if group]
    return None


def forms_of(group: list[Any]) -> list[Any]:
    """The group as one move, and each of its members. One of two coordinates is no move."""
    named = tuple(it for it in group if name_of(it))
    are_coordinates = len(named) > 1 and all(map(is_number, named))
    members = [it for it in group if not (are_coordinates and is_number(it))]
    return [named, *members] if len(named) > 1 else members


# One search function, and one call of it.


class SearchFunction:
    """A traced function, and how to read its arguments."""

    #: Whether the program has begun a search with a window in parameters called `a` and `b`.
    has_short_bounds = False

    def __init__(self, function: Callable[..., Any], options: dict[str, Any]) -> None:
        self.code: CodeType = inspect.unwrap(function).__code__
        LOG.define(function, self.code)
        self.name = self.code.co_name
        self.signature = inspect.signature(function)
        self.options = {key: option for key, option in options.items() if option is not None}
        definition = definition_of(self.code)
        #: What the log's first line must say of a search in which it takes part.
        self.header = {
            key.replace("_", "-"): bool(option)
            for key, option in self.options.items()
            if key in ("negamax", "table", "extra_turns")
        }
        decorators = definition.decorator_list if definition else []
        if any(re.match(r"[\w.]*(cache|memo)", ast.unparse(it).lower()) for it in decorators):
            self.header["cache"] = True
        self.is_below_the_root = False
        self.flag = None
        for name in self.signature.parameters:
            for key, names in BOUND_NAMES.items():
                if name.lower() in names:
                    self.options.setdefault(key, name)
            self.flag = self.flag or (name if player_in(name, PLAYER_FLAG) else None)

    def get(self, key: str, arguments: Mapping[str, Any]) -> Any:
        getter = self.options.get(key)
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
        if "player" in self.options:
            given = self.get("player", arguments)
            return given if given in ("max", "min") else "max" if given else "min"
        if self.flag and isinstance(arguments[self.flag], bool):
            is_max = arguments[self.flag] == (player_in(self.flag, PLAYER_FLAG) == "max")
            return "max" if is_max else "min"
        # In negamax everyone maximizes.
        return None if self.header.get("negamax") else player_in(self.name, PLAYER_FUNCTION)

    def window(self, arguments: Mapping[str, Any]) -> list[Any]:
        a, b = arguments.get("a", ""), arguments.get("b", "")
        if is_number(a) and is_number(b) and not self.options.keys() & BOUND_NAMES:
            SearchFunction.has_short_bounds |= bool(a < -1 and b > 1)
            return [a, b] if self.has_short_bounds else [None, None]
        return [self.get(key, arguments) for key in BOUND_NAMES]

    def board(self, arguments: Mapping[str, Any]) -> list[str] | None:
        owned = getattr(arguments.get("self"), "__dict__", {})
        named = (it[name] for it in (arguments, owned) for name in BOARD_NAMES if name in it)
        is_stated = "board" in self.options
        board = self.get("board", arguments) if is_stated else next(named, None)
        rows = rows_of(board)
        if rows is None and (is_stated or has_cells(board)):
            LOG.say("the board is not drawn. board= can give it as rows of 'X', 'O' and '.'.")
        return rows


@functools.cache
def parameters_of(getter: Callable[..., Any]) -> list[str]:
    parameters = inspect.signature(getter).parameters.values()
    return [it.name for it in parameters if it.default is it.empty]


class Call:
    """A call that has not returned. Its line is written once it is known to be no wrapper."""

    def __init__(self, function: SearchFunction, arguments: Mapping[str, Any]) -> None:
        self.function = function
        self.arguments = arguments
        self.header = function.header
        self.entry: Entry = {"enter": None}
        #: Its moves, if `moves=` lists them, or else why that has failed, as it may at a leaf.
        self.moves: list[tuple[Any, str]] = []
        self.trouble: Exception | None = None
        #: The function that has made it begin again, if one has.
        self.repeater: SearchFunction | None = None
        self.begin()

    def begin(self) -> None:
        self.untried = list(self.moves)
        self.children = 0
        #: The loops from which it has made calls. One of two may only put the moves in order.
        self.loops: set[tuple[str, int]] = set()
        #: Whatever the root may return to mean one of its moves, with that move's name.
        self.tried: list[tuple[Any, str]] = []
        self.is_written = False
        #: The function that it has handed its position to, and what that returned.
        self.handed_back: tuple[SearchFunction, Entry] | None = None

    def describe(self) -> Call:
        """Reads the arguments, before the program changes its board."""
        function, arguments = self.function, self.arguments
        alpha, beta = map(as_json, function.window(arguments))
        player, board = function.player(arguments), function.board(arguments)
        self.entry.update(stated(player=player, alpha=alpha, beta=beta, board=board))
        if "moves" in function.options:
            try:
                moves = enumerate(function.get("moves", arguments), 1)
                self.moves = [(move, name_of(move) or f"#{nth}") for nth, move in moves]
                self.entry["moves"] = [name for _, name in self.moves]
            except Exception as error:  # noqa: BLE001
                self.trouble = error
        self.begin()
        return self

    def name_next(self, forms: list[Any]) -> str:
        """The name of its next move, which is one of `forms`."""
        self.children += 1
        for form in forms:
            for at, (move, name) in enumerate(self.untried + self.moves):
                if is_equal(move, form):
                    del self.untried[at : at + 1]
                    return name
        return next(filter(None, map(name_of, forms)), f"#{self.children}")

    def name_tried(self, move: Any) -> str | None:
        names = {name for form, name in self.tried if is_equal(form, move)}
        return names.pop() if len(names) == 1 and not is_number(move) else None

    def outcome(self, function: SearchFunction, result: Any, is_root: bool) -> Entry:
        """What `function` has returned. Which part of a tuple is the value, `check` works out."""

        def part(it: Any) -> float | str | None:
            if is_number(it) or not is_root:
                return as_json(it)
            return "None" if it is None and it is not result and self.children else name(it)

        def name(move: Any) -> str | None:
            return self.name_tried(move) or name_of(move)

        getters = [function.options.get(key) for key in ("value", "move")]
        value, move = (getter and getter(result) for getter in getters)
        if not any(getters) and not is_number(result):
            if is_root and (self.name_tried(result) or isinstance(result, enum.Enum)):
                return {"result": [name(result)]}
            value, move = field_of(result, VALUE_FIELDS), field_of(result, MOVE_FIELDS)
        if any(getters) or is_number(value):
            return stated(exit=as_json(value), move=name(move) if is_root else None)
        if isinstance(result, (tuple, list)) and len(result) <= 6:
            return {"result": [part(it) for it in result]}
        if not is_root and result is not None and not is_number(result):
            LOG.say(f"{function.name} returns no number. value=lambda result: ... can give one.")
        return {"result": [part(result)]} if is_root else {"exit": as_json(result)}

    def last_outcome(self, result: Any, is_root: bool) -> Entry:
        # After several passes, the program may return what an earlier one found.
        own = {} if self.function is self.repeater else self.outcome(self.function, result, is_root)
        if not self.handed_back:
            return own
        function, inner = self.handed_back
        value, move = inner.get("result", []), own.get("result", [])
        is_same = is_number(result) and value in ([as_json(result)], [as_json(-result)])
        if len(value) == 1 and function.is_below_the_root and not is_same:
            # The search gives only its value, and has left its move where the root finds it.
            return {"result": value + move}
        return {**inner, **stated(move=own.get("move"))}


def stated(**fields: Any) -> Entry:
    return {key: value for key, value in fields.items() if value is not None}


# The log.

ENCODER = json.JSONEncoder(separators=(",", ":"))


class Log:
    """The file, and the calls that are open. Nothing that goes wrong here reaches the program."""

    def __init__(self) -> None:
        self.file: TextIO | None = None
        self.stack: list[Call] = []
        #: The code of each traced function, by its full name.
        self.defined: dict[str, CodeType] = {}
        #: The depth of the root's pass, if it deepens.
        self.depth: Any = None
        #: Another thread's calls would tangle with this one's, so they are left out.
        self.thread: int | None = None
        self.begin()
        atexit.register(self.stop, "the program has ended")

    def begin(self) -> None:
        self.path: str | None = None
        self.header: Entry = {}
        self.nodes = 0
        self.bytes = 0
        self.is_on = True
        self.said: set[str] = set()
        #: The names of the functions whose calls it has.
        self.logged: set[str] = set()

    def define(self, function: Callable[..., Any], code: CodeType) -> None:
        """A function that is defined anew, as by a notebook's cell, starts a new log."""
        name = f"{function.__module__}.{function.__qualname__}"
        known = self.defined.get(name)
        if known is code:
            return
        self.defined[name] = code
        linecache.checkcache(code.co_filename)
        for reader in (syntax_of, definition_of, adjusts, hands_over, loops_at):
            reader.cache_clear()
        if known and code.co_name in self.logged and not self.stack:
            if self.path and os.path.isfile(self.path):
                os.truncate(self.path, 0)
            self.begin()

    def say(self, message: str) -> None:
        if message not in self.said:
            self.said.add(message)
            print(f"prunetrace: {message}", file=sys.stderr)

    def open(self, header: Entry) -> None:
        """The file is open only during a search, so that it can be read or deleted between two."""
        path = os.environ.get("PRUNETRACE") or "search.jsonl"
        is_new = path != self.path or not os.path.exists(path)
        self.file = open(path, "w" if is_new else "a", encoding="utf-8")  # noqa: SIM115
        if is_new:
            self.path, self.nodes, self.bytes = path, 0, 0
        if is_new or header != self.header:
            self.header = header
            self.write({"prunetree-log": 1, **header})

    def write(self, entry: Entry) -> None:
        if self.file:
            self.bytes += self.file.write(ENCODER.encode(entry) + "\n")

    def stop(self, reason: str) -> None:
        """Ends the open calls, so that the log is balanced, and writes no more."""
        self.is_on = False
        written = sum(call.is_written for call in self.stack)
        self.stack.clear()
        file, self.file = self.file, None
        if file:
            with file:
                file.write(f'{{"exit":null,"stopped":"{reason}"}}\n' * written)

    def guarded(self, work: Callable[..., Any], *arguments: Any) -> Any:
        if not self.is_on or (self.stack and self.thread != threading.get_ident()):
            return None
        try:
            return work(*arguments)
        except Exception as error:  # noqa: BLE001
            self.say(f"logging has stopped, because of {error!r}.")
            with contextlib.suppress(OSError):
                self.stop("logging has failed")
            return None

    def write_entry(self, call: Call, first_child: Call | None) -> None:
        if call.is_written:
            return
        if call is self.stack[0]:
            # A root that is a plain loop leaves its first call to say what kind of search it is.
            self.open({**call.header, **(first_child or call).header})
        if first_child and call.trouble:
            self.say(f"moves= has failed with {call.trouble!r}, so some moves are not listed.")
        if first_child is None:
            call.entry.pop("moves", None)
        self.write(call.entry)
        call.is_written = True

    def parent_at(self, caller: FrameType) -> Call:
        """The open call. It begins again if it deepens, or hands its position over once more."""
        parent = self.stack[-1]
        deepens = False
        if len(self.stack) == 1:
            frames = frames_up_to(caller, parent.function.code)
            counters = [(it, loops_at(it.f_code, it.f_lineno).depth) for it in frames]
            depth = next((it.f_locals.get(name) for it, name in counters if name), self.depth)
            deepens = depth != self.depth and parent.is_written
            self.depth = depth
        if deepens or parent.handed_back:
            self.finish(parent.handed_back[1] if parent.handed_back else {})
            parent.begin()
            parent.repeater = parent.function
            parent.entry.pop("looped", None)
            self.stack.append(parent)
        return parent

    def enter(
        self, function: SearchFunction, caller: FrameType, args: Any, kwargs: Any
    ) -> tuple[Call, SearchFunction | None] | None:
        """The call's node, and the function that has handed that node over to it, if one has."""
        bound = function.signature.bind(*args, **kwargs)
        bound.apply_defaults()
        call = Call(function, bound.arguments).describe()
        self.logged.add(function.name)
        if not self.stack:
            self.thread = threading.get_ident()
            if loops_at(caller.f_code, caller.f_lineno).has_for:
                call.entry["looped"] = True
            self.stack.append(call)
            return call, None
        parent = self.parent_at(caller)
        wrapper = parent.function
        parent.loops.add((caller.f_code.co_name, loops_at(caller.f_code, caller.f_lineno).line))
        if len(parent.loops) > 1 or adjusts(wrapper.code, function.name):
            call.entry["adjusted"] = True
        groups = move_at(caller, wrapper.code)
        players = {it.entry["player"] for it in (parent, call) if "player" in it.entry}
        may_hand_over = groups is None and not parent.is_written and len(players) < 2
        function.is_below_the_root |= len(self.stack) > 1
        if may_hand_over and hands_over(wrapper.code, function.code):
            parent.entry.update({**call.entry, "enter": parent.entry["enter"]})
            parent.header = {**parent.header, **call.header}
            parent.moves = call.moves or parent.moves
            parent.function = function
            parent.begin()
            return parent, wrapper
        function.is_below_the_root = True
        return (call, None) if self.add(call, groups or []) else None

    def add(self, call: Call, groups: list[list[Any]]) -> bool:
        parent = self.stack[-1]
        self.nodes += 1 if parent.is_written else 2 + len(parent.untried)
        self.nodes -= bool(parent.untried)
        if self.nodes > MAX_NODES or self.bytes > MAX_BYTES:
            self.say(
                f"logging has stopped at the limit of {MAX_NODES:,} nodes or {MAX_BYTES:,} bytes."
            )
            self.stop("the log is full")
            return False
        self.write_entry(parent, call)
        forms = [form for group in groups for form in forms_of(group)]
        name = call.entry["enter"] = parent.name_next(forms)
        if len(self.stack) == 1:
            parent.tried += [(form, name) for form in forms]
            aliases = {name_of(form) or name for form in forms} - {name}
            call.entry.update(stated(aliases=sorted(aliases) or None))
        self.stack.append(call)
        return True

    def exit(
        self, call: Call, wrapper: SearchFunction | None, result: Any, error: BaseException | None
    ) -> None:
        # An interrupt may have struck between a call's two steps.
        while call is not self.stack[-1]:
            self.finish({"stopped": "interrupted"})
        is_root = len(self.stack) == 1
        outcome = {"stopped": type(error).__name__} if error else call.last_outcome(result, is_root)
        if wrapper:
            call.handed_back = (call.function, outcome) if call.is_written else None
            call.function = wrapper
        else:
            self.finish(outcome)

    def finish(self, outcome: Entry) -> None:
        self.write_entry(self.stack[-1], None)
        self.stack.pop()
        self.write({"exit": None, **outcome})
        if self.file and not self.stack:
            self.file.close()
            self.file = None

    def leaf(self, caller: FrameType, value: Any, move: Any) -> None:
        if not self.stack:
            return
        parent = self.parent_at(caller)
        call = Call(parent.function, {})
        call.entry.update(stated(inline=True, board=parent.function.board(parent.arguments)))
        groups = [[move]] if move is not None else move_at(caller, parent.function.code)
        if self.add(call, groups or []):
            self.finish({"exit": as_json(value)})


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
    extra_turns: bool = False,
) -> Callable[[Function], Function]: ...
def traced(function: Any = None, **options: Any) -> Any:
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

    negamax=True says that values are from the mover's side, table=True that the program has a
    transposition table, and extra_turns=True that a player may move twice in a row.
    """
    known = {"moves", "board", "player", "value", "move", "negamax", "table", "extra_turns"}
    if unknown := options.keys() - known - BOUND_NAMES.keys():
        raise TypeError(f"traced() has no option {min(unknown)!r}")
    if function is None:
        return functools.partial(traced, **options)
    if isinstance(function, (staticmethod, classmethod)):
        return type(function)(traced(function.__func__, **options))
    try:
        search = SearchFunction(function, options)
    except Exception as error:  # noqa: BLE001
        LOG.say(f"{function!r} is not logged, because of {error!r}. Put @traced just above def.")
        return function

    @functools.wraps(function)
    def logged(*args: Any, **kwargs: Any) -> Any:
        entered = LOG.guarded(LOG.enter, search, sys._getframe(1), args, kwargs)
        if entered is None:
            return function(*args, **kwargs)
        try:
            result = function(*args, **kwargs)
        except BaseException as error:
            LOG.guarded(LOG.exit, *entered, None, error)
            raise
        LOG.guarded(LOG.exit, *entered, result, None)
        return result

    # A cache below the decorator keeps its methods, such as cache_clear.
    vars(logged).update({it: getattr(function, it) for it in dir(function) if it[0] != "_"})
    return logged


def leaf(value: Value, move: Any = None) -> Value:
    """Logs a leaf that is scored in the loop, with no call, and returns `value`.

    Write `score = leaf(evaluate(board))`. In negamax, give the value from the side of the loop.
    """
    LOG.guarded(LOG.leaf, sys._getframe(1), value, move)
    return value
