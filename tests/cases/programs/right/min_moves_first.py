# A right minimax. MIN is to move, as when the computer plays O.
from prunetrace import traced


@traced
def maxV(node):
    return node if isinstance(node, int) else max(minV(node[move]) for move in node)


@traced
def minV(node):
    return node if isinstance(node, int) else min(maxV(node[move]) for move in node)


print(minV({"a": {"c": 1, "d": 0}, "b": {"e": -1, "f": 0}}))  # 0
