from math import inf

from prunetrace import traced


@traced
def minimax(node, alpha, beta, maximizing):
    if not isinstance(node, dict):
        return node
    best = -inf if maximizing else inf
    for move in node:
        value = minimax(node[move], alpha, beta, not maximizing)
        if maximizing:
            best = max(best, value)
            alpha = max(alpha, best)
        else:
            best = min(best, value)
            beta = min(beta, best)
        if alpha <= beta:
            break  # BUG
    return best


print(minimax({"a": {"c": 3, "d": 1}, "b": {"e": 8, "f": 9}}, -inf, inf, True))  # right: 8
