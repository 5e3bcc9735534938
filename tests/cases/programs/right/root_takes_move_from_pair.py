# Right. The root returns only the move out of its helper's (value, move).
from prunetrace import traced


@traced
def minimax(tree):
    return max_value(tree)[1]


@traced
def max_value(node):
    return (
        (node, None)
        if isinstance(node, int)
        else max((min_value(node[action])[0], action) for action in node)
    )


@traced
def min_value(node):
    return (
        (node, None)
        if isinstance(node, int)
        else min((max_value(node[action])[0], action) for action in node)
    )


print(minimax({(0, 0): {(1, 2): -1, (2, 1): 1}, (2, 2): {(1, 2): 0, (2, 1): 1}}))  # (2, 2)
