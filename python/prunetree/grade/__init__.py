"""Grades a class's programs: `python -m prunetree.grade assignment.py submissions/ -o results`.

assignment.py has a function for each part:

    from prunetree import examine
    from prunetree.grade import part

    @part(points=6, wasteful=3)
    def alpha_beta(student):
        return examine(student.alpha_beta)

The students' code runs with your rights.
"""

from ._assignment import part

__all__ = ["part"]
