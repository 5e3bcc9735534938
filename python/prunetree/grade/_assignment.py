"""The lecturer's file, which says what is examined and what it is worth."""

from __future__ import annotations

import runpy
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Callable

from .._errors import Error
from .._report import Report


@dataclass(frozen=True)
class Part:
    examine: Callable[[Any], Report]
    points: float
    wasteful: float

    @property
    def name(self) -> str:
        return self.examine.__name__

    def score(self, verdict: str) -> float:
        return {"right": self.points, "wasteful": self.wasteful}.get(verdict, 0)


def part(*, points: float, wasteful: float = 0) -> Callable[[Callable[[Any], Report]], Part]:
    """Makes a function a part of the assignment. It gets the submission, and returns a report.

    A right program earns `points`, one that only prunes too little earns `wasteful`.
    """
    if not 0 <= wasteful <= points:
        raise Error("`wasteful` must be from 0 to `points`", keyword="wasteful")
    return lambda examine: Part(examine, points, wasteful)


def read_parts(file: Path) -> list[Part]:
    # It may import a game that stands beside it.
    sys.path.insert(0, str(file.parent))
    names = runpy.run_path(str(file))
    parts = [it for it in names.values() if isinstance(it, Part)]
    if not parts:
        raise Error(f"{file} has no part\nhint: Put @part(points=…) on a function of the student.")
    return parts
