# Needs IPython. Runs a cell with a bug, then the same cell mended, as in Jupyter or Colab.
from IPython.core.interactiveshell import InteractiveShell

CELL = """
from prunetrace import traced

@traced
def minimax(node, maximizing):
    if isinstance(node, int):
        return node
    got = [minimax(node[move], not maximizing) for move in node]
    return max(got) if maximizing else %s(got)

print(minimax({"a": {"c": 3, "d": 5}, "b": {"e": 2, "f": 9}}, True))
"""
shell = InteractiveShell.instance()
shell.run_cell(CELL % "max", store_history=True)  # the bug
shell.run_cell(CELL % "min", store_history=True)  # mended
