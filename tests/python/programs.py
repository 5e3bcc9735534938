"""Right searches, in many styles. `mutants.py` makes faulty ones of them."""

import copy
import functools
import random
from math import inf

#: Each program, with the keywords that `examine` needs for it.
RIGHT = {}


def right(**keywords):
    def listed(program):
        RIGHT[program] = keywords
        return program

    return listed


@right(returns="move")
def two_functions(game, state):
    player = game.to_move(state)

    def max_value(state, alpha, beta):
        if game.is_terminal(state):
            return game.utility(state, player), None
        value, move = -inf, None
        for action in game.actions(state):
            found, _ = min_value(game.result(state, action), alpha, beta)
            if found > value:
                value, move = found, action
                alpha = max(alpha, value)
            if value >= beta:
                return value, move
        return value, move

    def min_value(state, alpha, beta):
        if game.is_terminal(state):
            return game.utility(state, player), None
        value, move = inf, None
        for action in game.actions(state):
            found, _ = max_value(game.result(state, action), alpha, beta)
            if found < value:
                value, move = found, action
                beta = min(beta, value)
            if value <= alpha:
                return value, move
        return value, move

    return max_value(state, -inf, inf)[1]


@right()
def one_function(game, state, alpha=-inf, beta=inf):
    if game.is_terminal(state):
        return game.utility(state, "MAX")
    is_max = game.to_move(state) == "MAX"
    best = -inf if is_max else inf
    for action in game.actions(state):
        value = one_function(game, game.result(state, action), alpha, beta)
        if is_max:
            best = max(best, value)
            alpha = max(alpha, best)
        else:
            best = min(best, value)
            beta = min(beta, best)
        if alpha >= beta:
            break
    return best


@right()
def fail_hard(game, state, alpha=-1000, beta=1000):
    if game.terminal_test(state):
        return game.utility(state, "MAX")
    for action in game.actions(state):
        value = fail_hard(game, game.result(state, action), alpha, beta)
        if game.to_move(state) == "MAX":
            if value >= beta:
                return beta
            alpha = max(alpha, value)
        else:
            if value <= alpha:
                return alpha
            beta = min(beta, value)
    return alpha if game.to_move(state) == "MAX" else beta


@right()
def fail_hard_past_ties(game, state, alpha=-inf, beta=inf):
    if game.is_terminal(state):
        return game.utility(state, game.to_move(state))
    for action in game.actions(state):
        value = -fail_hard_past_ties(game, game.result(state, action), -beta, -alpha)
        if value > beta:
            return beta
        if value > alpha:
            alpha = value
    return alpha


@right(root="min")
def negamax(game, state, alpha=-inf, beta=inf):
    if game.is_terminal(state):
        return game.utility(state, game.to_move(state))
    best = -inf
    for action in reversed(game.actions(state)):
        best = max(best, -negamax(game, game.result(state, action), -beta, -alpha))
        alpha = max(alpha, best)
        if alpha >= beta:
            break
    return best


@right()
def shuffling(game, state, alpha=-inf, beta=inf):
    if game.is_terminal(state):
        return game.utility(state, state.to_move)
    actions = list(game.actions(state))
    random.shuffle(actions)
    best = -inf
    for action in actions:
        child = game.result(copy.deepcopy(state), action)
        best = max(best, -shuffling(game, child, -beta, -max(alpha, best)))
        if best >= beta:
            break
    return best


@right()
def principal_variation(game, state, alpha=-inf, beta=inf):
    if game.is_terminal(state):
        return game.utility(state, game.to_move(state))
    for nth, action in enumerate(game.actions(state)):
        child = game.result(state, action)
        if nth == 0:
            value = -principal_variation(game, child, -beta, -alpha)
        else:
            value = -principal_variation(game, child, -alpha - 1, -alpha)
            if alpha < value < beta:
                value = -principal_variation(game, child, -beta, -value)
        alpha = max(alpha, value)
        if alpha >= beta:
            break
    return alpha


class Shuffled:
    def __init__(self, game):
        self.game = game

    def __getattr__(self, name):
        return getattr(self.game, name)

    def actions(self, state):
        actions = self.game.actions(state)
        return random.sample(actions, len(actions))


@right()
def shuffled_principal_variation(game, state):
    return principal_variation(Shuffled(game), state)


@right(returns="both")
def root_loop(game, state):
    best, alpha = None, -inf
    for action in game.actions(state):
        value = one_function(game, game.result(state, action), alpha, inf)
        if value > alpha:
            best, alpha = action, value
    return best, alpha


@right(returns="move", ties="keep")
def any_of_the_best(game, state):
    def value(state, alpha, beta, sign):
        if game.is_terminal(state):
            return sign * game.utility(state, "MAX")
        best = -inf
        for action in game.actions(state):
            best = max(best, -value(game.result(state, action), -beta, -alpha, -sign))
            if best > beta:
                break
            alpha = max(alpha, best)
        return best

    values = {}
    for action in game.actions(state):
        alpha = max(values.values(), default=-inf)
        values[action] = -value(game.result(state, action), -inf, -alpha, -1)
    return random.choice([it for it in values if values[it] == max(values.values())])


@right(depth=3, min_plies=2)
def limited(game, state, depth, alpha=-inf, beta=inf):
    if game.is_terminal(state) or depth == 0:
        return game.evaluate(state)
    values = []
    for action in game.actions(state):
        values.append(limited(game, game.result(state, action), depth - 1, alpha, beta))
        if game.to_move(state) == "MAX":
            alpha = max(alpha, values[-1])
        else:
            beta = min(beta, values[-1])
        if beta <= alpha:
            break
    return max(values) if game.to_move(state) == "MAX" else min(values)


@right(expect="minimax")
def cached_minimax(game, state):
    @functools.cache
    def value(state):
        if game.is_terminal(state):
            return game.utility(state, "MAX")
        choose = max if game.to_move(state) == "MAX" else min
        return choose(value(game.result(state, it)) for it in game.actions(state))

    return value(state)


@right(expect="expectimax")
def expectimax(game, state):
    if game.is_terminal(state):
        return game.utility(state, "MAX")
    values = [expectimax(game, game.result(state, it)) for it in game.actions(state)]
    return max(values) if game.to_move(state) == "MAX" else sum(values) / len(values)


@right(form="lists")
def on_lists(node, alpha=-inf, beta=inf, maximizing=True):
    if isinstance(node, int):
        return node
    best = -inf if maximizing else inf
    for child in node[:]:
        value = on_lists(child, alpha, beta, not maximizing)
        if maximizing and best < value:
            best = value
        if not maximizing and best > value:
            best = value
        alpha, beta = (max(alpha, best), beta) if maximizing else (alpha, min(beta, best))
        if beta <= alpha:
            break
    return best


@right(form="lists", returns="both")
def asks_for_the_type(node, alpha=-999, beta=999, sign=1):
    print("searching", node)
    if type(node) is int:
        return sign * node, None
    best, move = -999, None
    for index, child in list(enumerate(node))[::-1]:
        value = -asks_for_the_type(child, -beta, -alpha, -sign)[0]
        if value > best:
            best, move = value, index
        alpha = max(alpha, value)
        if alpha >= beta:
            break
    return best, move


@right(form="lists")
def none_for_infinity(node, alpha=None, beta=None, maximizing=True):
    if type(node) is not list:
        return node
    best = None
    for child in copy.deepcopy(node):
        value = none_for_infinity(child, alpha, beta, not maximizing)
        if maximizing:
            best = value if best is None else max(value, best)
            alpha = best if alpha is None else max(alpha, best)
        else:
            best = value if best is None else min(value, best)
            beta = best if beta is None else min(beta, best)
        if alpha is not None and beta is not None and alpha >= beta:
            break
    return best


@right(form="lists")
def shuffles_lists(node, alpha=-inf, beta=inf, colour=1):
    if not isinstance(node, list):
        return colour * node
    for child in random.sample(node, len(node)):
        alpha = max(alpha, -shuffles_lists(child, -beta, -alpha, -colour))
        if alpha >= beta:
            break
    return alpha
