"""Shows why game-tree search prunes what it prunes.

>>> search = prunetree.search([[3, 12, 8], [2, 4, 6], [14, 5, 2]])
>>> search.value, search.pruned
(3, ['2.2', '2.3'])

In a notebook, `search` shows itself step by step. `search.save("tree.pdf")` writes any format.
"""

from ._core import VERSION as __version__
from ._core import Node
from ._errors import Error, InputWarning
from ._examine import examine
from ._functions import compare, draw, explain, lesson, quiz, search, solve, vary
from ._outputs import Comparison, Explanation, Figure, Lesson, Quiz, Variation
from ._report import Report
from ._search import Search, Solution
from ._watch import Finding, Run, watch
from .prunetrace import leaf, traced

__all__ = [
    "Comparison",
    "Error",
    "Explanation",
    "Figure",
    "Finding",
    "InputWarning",
    "Lesson",
    "Node",
    "Quiz",
    "Report",
    "Run",
    "Search",
    "Solution",
    "Variation",
    "__version__",
    "compare",
    "draw",
    "examine",
    "explain",
    "leaf",
    "lesson",
    "quiz",
    "search",
    "solve",
    "traced",
    "vary",
    "watch",
]
