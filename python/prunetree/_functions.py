"""A function for each command."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ._core import Job
from ._games import job, subject
from ._keywords import takes_options_of
from ._outputs import Comparison, Explanation, Figure, FileName, Lesson, Quiz, Variation
from ._rules import Evaluation, State
from ._search import Search, Solution

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from . import _options

Source = Any


@takes_options_of("draw")
def search(
    source: Source,
    *,
    evaluate: Evaluation | None = None,
    state: State = None,
    **options: Unpack[_options.DrawOptions],
) -> Search:
    """Searches `source`, and records every visit and cutoff.

    `source` is a tree: nested lists, tuples or dicts, a NumPy array, a text in our notation, a
    built-in's name or a `Path`. Or it is a game: an object with the textbook's methods, an
    OpenSpiel state, or a python-chess `Board`.

    A game starts from `state`, if that is given, and whoever moves there is MAX. At the `depth`
    limit, `evaluate(state)` or `evaluate(state, player)` gives the estimate from MAX's side.
    """
    return Search(job("draw", source, state, evaluate, options))


@takes_options_of("solve")
def solve(
    source: Source,
    *,
    evaluate: Evaluation | None = None,
    state: State = None,
    **options: Unpack[_options.SolveOptions],
) -> Solution:
    """The answer alone. Nothing is recorded, so a game may be of any size."""
    return Solution(job("solve", source, state, evaluate, options))


@takes_options_of("draw")
def draw(
    source: Source,
    *,
    evaluate: Evaluation | None = None,
    state: State = None,
    **options: Unpack[_options.DrawOptions],
) -> Figure:
    """A still picture. With `blank=True`, the tree may have unknown leaves, as `x: ?`."""
    drawing = job("draw", source, state, evaluate, options)
    return Figure(drawing if options.get("blank") else drawing.searched())


@takes_options_of("explain")
def explain(
    source: Source,
    *,
    evaluate: Evaluation | None = None,
    state: State = None,
    **options: Unpack[_options.ExplainOptions],
) -> Explanation:
    """The search in numbered sentences, or as a trace table."""
    return Explanation(job("explain", source, state, evaluate, options).searched())


@takes_options_of("compare")
def compare(
    source: Source,
    *,
    evaluate: Evaluation | None = None,
    state: State = None,
    **options: Unpack[_options.CompareOptions],
) -> Comparison:
    """Searches `source` in several ways, side by side."""
    return Comparison(job("compare", source, state, evaluate, options))


@takes_options_of("draw")
def quiz(source: Source, **options: Unpack[_options.DrawOptions]) -> Quiz:
    """A tree on which the reader marks the cutoffs, and is told why an answer is wrong."""
    return Quiz(Job("draw", subject(source, None, None), dict(options), switches=["quiz"]))


@takes_options_of("vary")
def vary(source: Source, leaf: str, **options: Unpack[_options.VaryOptions]) -> Variation:
    """What each value of `leaf` would prune. That is the leaf's name or its path."""
    return Variation(Job("vary", subject(source, None, None), {"leaf": leaf, **options}))


@takes_options_of("lesson")
def lesson(markdown: FileName, **options: Unpack[_options.LessonOptions]) -> Lesson:
    """A lesson: a Markdown file, a text of several lines, or "alpha-beta" for the built-in one."""
    is_text = isinstance(markdown, str) and "\n" in markdown
    return Lesson(Job("lesson", markdown, dict(options), name="lesson.md" if is_text else None))
