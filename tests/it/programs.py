"""Searches as students write them, right and with faults, run through the real prunetrace.

`programs.py STYLE FAULT DETAIL` searches seeded random trees, and prints for each whether the
answer is right. With the DETAIL `full`, the log lists each call's moves.
"""

import json
import random
import sys
from dataclasses import dataclass
from math import inf

from prunetrace import leaf, traced

STYLE, FAULT, DETAIL = sys.argv[1:]
TREES = 24
WIN = 9


def is_leaf(node):
    return not isinstance(node, dict)


def trace(moves=lambda node: [] if is_leaf(node) else list(node), **options):
    if DETAIL == "full":
        options["moves"] = moves
    return traced(**options) if options else traced


def random_tree(dice, depth, top):
    if depth == 0 or (depth < top - 1 and dice.random() < 0.1):
        return dice.randint(-WIN, WIN)
    return {move: random_tree(dice, depth - 1, top) for move in "abc"[: dice.randint(2, 3)]}


def true_value(node, turns):
    if is_leaf(node):
        return node
    values = [true_value(child, turns[1:] + turns[:1]) for child in node.values()]
    return max(values) if turns[0] else min(values)


def narrowed(alpha, beta, value, is_max):
    if FAULT == "both-bounds":
        return max(alpha, value), min(beta, value)
    if FAULT == "wrong-bound":
        is_max = not is_max
    if FAULT == "overwrites":
        return (value, beta) if is_max else (alpha, value)
    return (max(alpha, value), beta) if is_max else (alpha, min(beta, value))


def cuts(alpha, beta):
    if FAULT == "test-reversed":
        return alpha <= beta
    return alpha >= beta and FAULT != "no-cutoff"


def is_better(value, best, is_max):
    if FAULT == "keeps-last":
        return True
    if FAULT == "takes-ties" and value == best:
        return True
    return value > best if is_max else value < best


def root_loop(tree):
    """A flag says who moves. The root is a loop of its own, which returns only a move."""

    @trace()
    def minimax(node, alpha, beta, is_maximizing):
        if is_leaf(node):
            return node
        best = -inf if is_maximizing else inf
        for move in node:
            value = minimax(node[move], alpha, beta, not is_maximizing)
            if is_better(value, best, is_maximizing):
                best = value
            alpha, beta = narrowed(alpha, beta, value, is_maximizing)
            if cuts(alpha, beta):
                break
        return best

    @trace()
    def choose(node):
        best, best_move = -inf, None
        for move in node:
            alpha = -inf if FAULT == "fresh-window" else best
            value = minimax(node[move], alpha, inf, False)
            if is_better(value, best, True):
                best, best_move = value, move
        return best_move

    return None, choose(tree)


def two_functions(tree):
    """The names say who moves, and each returns (value, move)."""

    @trace()
    def max_value(node, alpha, beta):
        if is_leaf(node):
            return node, None
        v, move = -inf, None
        for a in node:
            v2, _ = min_value(node[a], alpha, beta)
            if is_better(v2, v, True):
                v, move = v2, a
            alpha, beta = narrowed(alpha, beta, v2, True)
            if cuts(alpha, beta):
                return v, move
        return v, move

    @trace()
    def min_value(node, alpha, beta):
        if is_leaf(node):
            return node, None
        v, move = inf, None
        for a in node:
            v2, _ = max_value(node[a], alpha, beta)
            if is_better(v2, v, False):
                v, move = v2, a
            alpha, beta = narrowed(alpha, beta, v2, False)
            if cuts(alpha, beta):
                return v, move
        return v, move

    return max_value(tree, -inf, inf)


def move_first(tree):
    """It returns (move, value), its moves are numbers, and ±1000 stands for infinity."""

    @trace(moves=lambda node: [] if is_leaf(node) else range(len(node)))
    def minimax(node, a, b, maximizingPlayer):
        if is_leaf(node):
            return (None, node)
        value, column = -1000 if maximizingPlayer else 1000, 0
        for col in range(len(node)):
            score = minimax(node["abc"[col]], a, b, not maximizingPlayer)[1]
            if is_better(score, value, maximizingPlayer):
                value, column = score, col
            a, b = narrowed(a, b, score, maximizingPlayer)
            if cuts(a, b):
                break
        return column, value

    column, value = minimax(tree, -1000, 1000, True)
    return value, "abc"[column]


class InPlace:
    """A method changes its position in place, and returns (value, x, y)."""

    def __init__(self, tree):
        self.path = [tree]

    def cells(self):
        node = self.path[-1]
        return [] if is_leaf(node) else [divmod(nth, 2) for nth in range(len(node))]

    @trace(moves=lambda self: self.cells())
    def search(self, alpha, beta, is_max):
        if is_leaf(self.path[-1]):
            return (self.path[-1], 0, 0)
        best, px, py = -inf if is_max else inf, None, None
        for x, y in self.cells():
            self.path.append(self.path[-1]["abc"[2 * x + y]])
            value, _, _ = self.search(alpha, beta, not is_max)
            self.path.pop()
            if is_better(value, best, is_max):
                best, px, py = value, x, y
            alpha, beta = narrowed(alpha, beta, value, is_max)
            if cuts(alpha, beta):
                break
        return (best, px, py)


def in_place(tree):
    value, x, y = InPlace(tree).search(-inf, inf, True)
    return value, "abc"[2 * x + y]


@dataclass
class Choice:
    score: float
    move: object = None


def inline_leaves(tree):
    """A leaf gets no call, the result is an object, and a win ends the loop."""

    @trace()
    def search(node, alpha, beta, maximizing):
        best = Choice(-inf if maximizing else inf)
        for move in node:
            child = node[move]
            if is_leaf(child):
                score = leaf(child)
            else:
                score = search(child, alpha, beta, not maximizing).score
            if is_better(score, best.score, maximizing):
                best = Choice(score, move)
            alpha, beta = narrowed(alpha, beta, score, maximizing)
            if cuts(alpha, beta) or best.score == (WIN if maximizing else -WIN):
                break
        return best

    best = search(tree, -inf, inf, True)
    return best.score, best.move


def negamax_style(tree):
    @trace()
    def search(node, alpha, beta, colour):
        if is_leaf(node):
            return colour * node, None
        best, best_move = -inf, None
        for move in node:
            if FAULT == "not-swapped":
                value = -search(node[move], -alpha, -beta, -colour)[0]
            else:
                value = -search(node[move], -beta, -alpha, -colour)[0]
            if is_better(value, best, True):
                best, best_move = value, move
            alpha, beta = narrowed(alpha, beta, value, True)
            if cuts(alpha, beta):
                break
        return best, best_move

    return search(tree, -inf, inf, 1)


def two_ghosts(tree):
    """MIN moves twice in a row, so the helper is told who moves."""

    @trace(player=lambda agent: agent == 0)
    def value_of(node, agent, alpha, beta):
        if is_leaf(node):
            return [node, None]
        best = [-inf if agent == 0 else inf, None]
        for action in node:
            value = value_of(node[action], (agent + 1) % 3, alpha, beta)[0]
            if is_better(value, best[0], agent == 0):
                best = [value, action]
            alpha, beta = narrowed(alpha, beta, value, agent == 0)
            if cuts(alpha, beta):
                break
        return best

    return value_of(tree, 0, -inf, inf)


search = globals()[STYLE]
turns = [True, False, False] if search is two_ghosts else [True, False]
are_right = []
for seed in range(TREES):
    depth = 3 + seed % 2
    tree = random_tree(random.Random(seed), depth, depth)
    value, move = search(tree)
    truth = true_value(tree, turns)
    reached = true_value(tree[move], turns[1:] + turns[:1])
    are_right.append(value in (None, truth) and reached == truth)
print(json.dumps(are_right))
