# Right. Moves are taken from a list in a while loop.
from prunetrace import traced


@traced(moves=lambda node: list(node))
def minimax(node, maximizing):
    if isinstance(node, int):
        return node, None
    todo, found = list(node), []
    while todo:
        move = todo.pop()
        found.append((minimax(node[move], not maximizing)[0], move))
    return max(found) if maximizing else min(found)


print(minimax({"a": {"c": 3, "d": 5}, "b": {"e": 2, "f": 9}}, True))  # (3, 'a')
