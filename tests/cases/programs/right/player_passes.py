# Right. A player with no move passes, as in Othello.
from prunetrace import traced


@traced(moves=lambda node: [move for move in node if move != "stuck"])
def minimax(node, maximizing):
    if isinstance(node, int):
        return node
    if "stuck" in node:
        return minimax(node["stuck"], not maximizing)
    got = [minimax(node[move], not maximizing) for move in node]
    return max(got) if maximizing else min(got)


print(minimax({"a": {"stuck": {"c": 3, "d": 5}}, "b": {"e": 2, "f": 9}}, True))  # 5
