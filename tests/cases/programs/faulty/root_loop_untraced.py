# BUGGY: after MAX's move the search is called for MAX again. The root's loop is in the game loop.
from prunetrace import traced


@traced
def minimax(node, maximizing):
    if isinstance(node, int):
        return node
    got = [minimax(node[move], not maximizing) for move in node]
    return max(got) if maximizing else min(got)


tree = {"a": {"c": 3, "d": 5}, "b": {"e": 2, "f": 9}}
scores = {}
for m in tree:
    scores[m] = minimax(tree[m], True)
print(max(scores, key=scores.get))  # b; a is best
