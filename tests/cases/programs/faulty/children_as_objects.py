# BUGGY: the root returns the column of its worst child. The loop is over child objects.
from prunetrace import traced


class Node:
    def __init__(self, column, worth=None, children=()):
        self.column, self.worth, self.children = column, worth, children


@traced
def minimax(node, maximizing):
    if not node.children:
        return node.column, node.worth
    found = [(minimax(child, not maximizing)[1], child.column) for child in node.children]
    score = (max if maximizing else min)(found)[0]
    return min(found)[1], score


print(minimax(Node(None, children=[Node(0, 7), Node(1, 2)]), True))  # (1, 7); column 0 is best
