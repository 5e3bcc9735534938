# Right expectimax: the opponent moves at random.
from prunetrace import traced


@traced
def expectimax(node, maximizing):
    if isinstance(node, int):
        return node
    got = [expectimax(node[move], not maximizing) for move in node]
    return max(got) if maximizing else sum(got) / len(got)


print(expectimax({"a": {"c": 3, "d": 5}, "b": {"e": 2, "f": 10}}, True))  # 6.0
