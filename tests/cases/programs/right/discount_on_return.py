# A common way to prefer quick wins: each call shifts its result by its depth.
from prunetrace import traced


@traced
def minimax(node, depth, maximizing):
    if isinstance(node, int):
        return node
    got = [minimax(node[move], depth + 1, not maximizing) for move in node]
    return max(got) - depth if maximizing else min(got) + depth


print(minimax({"slow": {"x": {"y": 10}}, "quick": 10}, 0, True))  # 10
