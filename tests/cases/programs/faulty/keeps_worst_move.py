# BUGGY: keeps the worst move. The root returns only its (row, column), and holds its helpers.
from prunetrace import traced


@traced
def minimax(tree):
    @traced
    def max_value(node):
        if isinstance(node, int):
            return node
        value = max(min_value(node[action]) for action in node)
        return value

    @traced
    def min_value(node):
        if isinstance(node, int):
            return node
        value = min(max_value(node[action]) for action in node)
        return value

    top, choice = 2, None
    for action in tree:
        got = min_value(tree[action])
        if got < top:
            top, choice = got, action
    return choice


print(
    minimax({(2, 2): {(0, 0): -1, (0, 1): 1}, (1, 2): {(0, 0): 0, (0, 1): 1}})
)  # prints (2, 2); (1, 2) is best
