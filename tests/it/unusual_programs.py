"""Right searches that are not the textbook's, under a plain @traced.

`unusual_programs.py STYLE DETAIL` searches seeded random trees. With the DETAIL `full`, the log
lists each call's moves. Where a plain search can tell the value, the answer is held against that.
"""

import functools
import random
import sys
from math import inf

from prunetrace import traced

STYLE, DETAIL = sys.argv[1:]
WIN = 100


def is_leaf(node):
    return not isinstance(node, tuple)


def moves_of(node):
    return [] if is_leaf(node) else list(range(len(node)))


trace = traced(moves=lambda node: moves_of(node)) if DETAIL == "full" else traced


def random_tree(dice, depth, scores):
    if depth == 0 or (depth < 3 and dice.random() < 0.2):
        return dice.choice(scores)
    return tuple(random_tree(dice, depth - 1, scores) for _ in range(dice.randint(2, 3)))


def plain(node, choices=(max, min)):
    if is_leaf(node):
        return node
    return choices[0]([plain(child, choices[1:] + choices[:1]) for child in node])


def min_first(tree):
    @trace
    def search(node, mark):
        if is_leaf(node):
            return node, -1
        other = "O" if mark == "X" else "X"
        found = [(search(node[move], other)[0], move) for move in moves_of(node)]
        return max(found) if mark == "X" else min(found)

    assert search(tree, "O")[0] == plain(tree, (min, max))


def ghosts(tree):
    @trace
    def search(node, agent, alpha, beta):
        if is_leaf(node):
            return node
        best = inf if agent else -inf
        for move in moves_of(node):
            score = search(node[move], (agent + 1) % 3, alpha, beta)
            best = min(best, score) if agent else max(best, score)
            if best < alpha if agent else best > beta:
                break
            alpha, beta = (alpha, min(beta, best)) if agent else (max(alpha, best), beta)
        return best

    assert search(tree, 0, -inf, inf) == plain(tree, (max, min, min))


def extra_turns(tree):
    """The first move of each position earns another turn, as a seed in the store does in Kalah."""

    @trace
    def search(node, side, alpha, beta):
        if is_leaf(node):
            return node, -1
        best, best_pit = -side * inf, -1
        for pit in moves_of(node):
            if pit == 0:
                score, _ = search(node[pit], side, alpha, beta)
            else:
                score, _ = search(node[pit], -side, alpha, beta)
            if side * score > side * best:
                best, best_pit = score, pit
            alpha, beta = (max(alpha, best), beta) if side > 0 else (alpha, min(beta, best))
            if alpha >= beta:
                break
        return best, best_pit

    search(tree, 1, -inf, inf)


def scores_ends_in_its_loop(tree):
    @trace
    def search(node, is_max):
        found = []
        for move in moves_of(node):
            child = node[move]
            found.append((child if is_leaf(child) else search(child, not is_max)[0], move))
        return max(found) if is_max else min(found)

    assert search(tree, True)[0] == plain(tree)


def negates_its_result(tree):
    @trace
    def search(node, side):
        if is_leaf(node):
            return -side * node
        return -max(search(node[move], -side) for move in moves_of(node))

    assert -search(tree, 1) == plain(tree)


def own_side_as_a_flag(tree):
    """The flag says which side the program plays, and not whose turn it is."""

    @trace
    def search(node, ply, maximizing):
        if is_leaf(node):
            return node
        scores = [search(node[move], ply + 1, maximizing) for move in moves_of(node)]
        return max(scores) if maximizing == (ply % 2 == 0) else min(scores)

    assert search(tree, 0, True) == plain(tree)


def loaded_dice(tree):
    @trace
    def search(node, agent):
        if is_leaf(node):
            return node
        scores = [search(node[move], 1 - agent) for move in moves_of(node)]
        odds = [0.7, 0.3] if len(node) == 2 else [0.5, 0.3, 0.2]
        return sum(map(float.__mul__, odds, map(float, scores))) if agent else max(scores)

    search(tree, 0)


def discounts(tree):
    @trace
    def search(node, maximizing):
        if is_leaf(node):
            return node
        scores = [search(node[move], not maximizing) for move in moves_of(node)]
        return 0.9 * (max(scores) if maximizing else min(scores))

    search(tree, True)


def cached(tree):
    @functools.cache
    @trace
    def search(node, is_max):
        if is_leaf(node):
            return node
        scores = [search(node[move], not is_max) for move in moves_of(node)]
        return max(scores) if is_max else min(scores)

    assert search(tree, True) == plain(tree)


def takes_wins_without_a_call(tree):
    @trace
    def search(node, is_max):
        if is_leaf(node):
            return node, None
        found = []
        for move in moves_of(node):
            if node[move] == (WIN if is_max else -WIN):
                return node[move], move
            found.append((search(node[move], not is_max)[0], move))
        return max(found) if is_max else min(found)

    assert search(tree, True)[0] == plain(tree)


def probes(tree):
    @trace
    def search(node, alpha, beta, side):
        if is_leaf(node):
            return side * node
        for move in moves_of(node):
            score = -search(node[move], -alpha - 1 if move else -beta, -alpha, -side)
            if move and alpha < score < beta:
                score = -search(node[move], -beta, -score, -side)
            alpha = max(alpha, score)
            if alpha >= beta:
                break
        return alpha

    assert search(tree, -1000, 1000, 1) == plain(tree)


def spells_out_its_moves(tree):
    """No loop: each function calls the other twice."""

    @traced
    def mine(node):
        return node if is_leaf(node) else max(yours(node[0]), yours(node[1]))

    @traced
    def yours(node):
        return node if is_leaf(node) else min(mine(node[0]), mine(node[1]))

    assert mine(tree) == plain(tree, (lambda two: max(two[:2]), lambda two: min(two[:2])))


def orders_by_a_shallow_call(tree):
    @traced
    def search(node, depth, is_max):
        if is_leaf(node) or depth == 0:
            return node if is_leaf(node) else 9 * len(node)
        ordered = sorted(node, key=lambda child: search(child, 0, not is_max))
        return (max if is_max else min)(search(child, depth - 1, not is_max) for child in ordered)

    assert search(tree, 9, True) == plain(tree)


def searches_again(tree):
    """The root tries a narrow window first."""

    @trace
    def search(node, alpha, beta, is_max):
        if is_leaf(node):
            return node
        for move in moves_of(node):
            score = search(node[move], alpha, beta, not is_max)
            alpha, beta = (max(alpha, score), beta) if is_max else (alpha, min(beta, score))
            if alpha >= beta:
                break
        return alpha if is_max else beta

    @trace
    def aspire(node):
        score = search(node, -2, 2, True)
        if not -2 < score < 2:
            score = search(node, -inf, inf, True)
        return score

    assert aspire(tree) == plain(tree)


def runs_out_of_time(tree):
    """It gives up in its second pass, and plays what the first has found."""

    @trace
    def score_of(node, is_max, depth):
        if is_leaf(node) or depth == 0:
            return node if is_leaf(node) else len(node)
        scores = [score_of(node[move], not is_max, depth - 1) for move in moves_of(node)]
        return max(scores) if is_max else min(scores)

    @traced
    def choose(node):
        choice = None
        for depth in (1, 3):
            scores = {}
            for move in moves_of(node):
                scores[move] = score_of(node[move], False, depth)
                if choice is not None and move == 1:
                    return choice
            choice = max(scores, key=scores.get)

    choose(tree)


class Agent:
    """It loops over indexes, and returns the action that stands there."""

    @traced
    @staticmethod
    def reply(node, is_max):
        if is_leaf(node):
            return node
        return (max if is_max else min)(Agent.reply(child, not is_max) for child in node)

    @traced
    @classmethod
    def act(cls, node):
        actions = [2, 0, 1] if len(node) == 3 else [1, 0]
        scores = []
        for index in range(len(actions)):
            scores.append(cls.reply(node[actions[index]], False))
        return actions[scores.index(max(scores))]


def methods(tree):
    assert plain(tree[Agent().act(tree)], (min, max)) == plain(tree)


search = globals()[STYLE]
scores = [-WIN, 0, WIN, 3, -2] if search is takes_wins_without_a_call else range(-9, 10)
for seed in range(30):
    search(random_tree(random.Random(seed), 4 + seed % 2, scores))
