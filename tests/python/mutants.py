"""Each right program with one thing changed, and an exhaustive check of its own."""

import ast
import contextlib
import copy
import inspect
import io
import itertools
import random
from fractions import Fraction
from math import inf

import programs

COMPARISONS = [ast.Lt, ast.LtE, ast.Gt, ast.GtE]
OTHER_NAMES = {"max": "min", "min": "max", "alpha": "beta", "beta": "alpha"}


def changes(node):
    """What may stand in the place of `node`."""
    if isinstance(node, ast.Compare) and type(node.ops[0]) in COMPARISONS:
        for other in COMPARISONS:
            if not isinstance(node.ops[0], other):
                yield ast.Compare(node.left, [other(), *node.ops[1:]], node.comparators)
    elif isinstance(node, ast.Name) and node.id in OTHER_NAMES:
        yield ast.Name(OTHER_NAMES[node.id], node.ctx)
    elif isinstance(node, ast.Name) and node.id == "inf":
        yield ast.Constant(0)
    elif isinstance(node, ast.UnaryOp):
        yield node.operand
    elif isinstance(node, ast.Break):
        yield ast.Pass()


def mutants():
    """Each as its source, the function, and the keywords of `examine`."""
    for program, keywords in programs.RIGHT.items():
        tree = ast.parse(inspect.getsource(program))
        tree.body[0].decorator_list = []
        for nth, node in enumerate(ast.walk(tree)):
            for change in changes(node):
                changed = copy.deepcopy(tree)
                target = list(ast.walk(changed))[nth]
                target.__class__ = type(change)
                vars(target).update(vars(change))
                source = ast.unparse(changed)
                names = dict(vars(programs))
                exec(source, names)
                yield source, names[program.__name__], keywords


def small_trees():
    """Every tree of a few shapes, with every filling of -1, 0 and 1."""
    shapes = "[_,_,_] [[_,_],[_,_]] [_,[_,[_,_]]] [[[_,_],[_,_]],_] [_,[_,[_,[_,_]]]]"
    for shape in shapes.split():
        for values in itertools.product((-1, 0, 1), repeat=shape.count("_")):
            yield ast.literal_eval(shape.replace("_", "{}").format(*values))


class State(tuple):
    @property
    def to_move(self):
        return self[1]


class ListGame:
    def __init__(self, keywords):
        opponent = "chance" if keywords.get("expect") == "expectimax" else "MIN"
        self.players = ["MAX", *[opponent] * keywords.get("min_plies", 1)]
        self.reads = []

    def state(self, node, ply, path=()):
        if not isinstance(node, int):
            node = tuple(self.state(it, ply + 1, (*path, nth)) for nth, it in enumerate(node))
        return State((node, self.players[ply % len(self.players)], path))

    def to_move(self, state):
        return state[1]

    def actions(self, state):
        return list(range(len(state[0])))

    def result(self, state, move):
        return state[0][move]

    def is_terminal(self, state):
        return isinstance(state[0], int)

    terminal_test = is_terminal

    def utility(self, state, player="MAX"):
        if self.is_terminal(state):
            self.reads.append(state[2])
        value = state[0] if self.is_terminal(state) else 0
        return value if player == "MAX" else -value

    evaluate = utility

    def value(self, state, depth):
        if self.is_terminal(state) or depth == 0:
            return self.utility(state)
        values = [self.value(it, depth - 1) for it in state[0]]
        mean = Fraction(sum(values), len(values))
        return {"MAX": max(values), "MIN": min(values), "chance": mean}[state[1]]


def call(function, keywords, game, state):
    arguments = [game, state, keywords.get("depth")][: 2 + ("depth" in keywords)]
    with contextlib.redirect_stdout(io.StringIO()):
        return function(*arguments)


def answers_rightly(function, keywords, tree):
    game = ListGame(keywords)
    is_min = keywords.get("root") == "min"
    state = game.state(tree, int(is_min))
    depth = keywords.get("depth", 99)
    is_for_lists = keywords.get("form") == "lists"
    try:
        result = function(tree) if is_for_lists else call(function, keywords, game, state)
    except Exception:  # noqa: BLE001
        return False
    value = game.value(state, depth)
    best = [nth for nth, it in enumerate(state[0]) if game.value(it, depth - 1) == value]
    if keywords.get("returns") == "both":
        return any(one == value and other in best for one, other in (result, result[::-1]))
    if keywords.get("returns") == "move":
        return result in best
    return abs(result - (-value if is_min else value)) < 1e-9


def reads_needlessly(function, keywords, tree):
    """Whether a program for games reads a leaf that a plain alpha-beta skips in the same order."""
    game = ListGame(keywords)
    root = game.state(tree, int(keywords.get("root") == "min"))
    random.seed(0)
    call(function, keywords, game, root)
    needed = set()

    def first_read(state):
        times = [nth for nth, path in enumerate(game.reads) if path[: len(state[2])] == state[2]]
        return min(times, default=inf)

    def search(state, alpha, beta, is_hard):
        below, player, path = state
        if isinstance(below, int):
            needed.add(path)
            return below
        values = []
        for child in sorted(below, key=first_read):
            values.append(search(child, alpha, beta, is_hard))
            low = max(alpha, *values) if player == "MAX" else alpha
            high = min(beta, *values) if player == "MIN" else beta
            if low > high:
                break
            alpha, beta = low, high
        best = max(values) if player == "MAX" else min(values)
        return min(max(best, alpha), beta) if is_hard else best

    for is_hard in (False, True):
        search(root, -inf, inf, is_hard)
    return not needed.issuperset(game.reads)


def leaf_count(tree):
    return sum(map(leaf_count, tree)) if isinstance(tree, list) else 1
