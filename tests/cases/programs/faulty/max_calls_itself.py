from prunetrace import traced


@traced(moves=lambda node: list(node))
def max_value(node):
    if not isinstance(node, dict):
        return node
    return max(max_value(node[move]) for move in node)  # BUG: should be min_value


@traced(moves=lambda node: list(node))
def min_value(node):
    if not isinstance(node, dict):
        return node
    return min(max_value(node[move]) for move in node)


@traced(moves=lambda node: list(node))
def best_move(node):
    return max(node, key=lambda move: min_value(node[move]))


print(
    best_move({"p": {"a": {"c": {"e": 1, "f": 9}, "d": 2}, "b": 5}, "q": 3})
)  # right: q (p is worth 2)
