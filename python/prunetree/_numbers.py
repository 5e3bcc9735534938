"""Exact numbers."""

from __future__ import annotations

import functools
import json
from fractions import Fraction
from typing import Any, Union

#: A float is only ever an infinity.
Exact = Union[int, Fraction, float]

#: The fields of our JSON that hold scores, and where each has its fraction if it is rounded.
SCORES = {"value": "fraction", "low": "low_fraction", "high": "high_fraction"}
PAIRS_OF_SCORES = ("window", "bounds")
#: The fields that are not exact to begin with.
MEASURES = ("effective_branching", "average", "exploration", "wins")


def exact(text: str) -> Exact:
    if text.endswith("inf"):
        return float(text)
    number = Fraction(text)
    return number.numerator if number.denominator == 1 else number


def from_json(text: bytes) -> dict[str, Any]:
    """Our JSON, with every score exact."""

    def score(given: Any) -> Any:
        return float(given) if given in ("inf", "-inf") else given

    def mended(fields: dict[str, Any]) -> dict[str, Any]:
        for name, fraction in SCORES.items():
            if name in fields:
                is_rounded = fraction in fields
                fields[name] = exact(fields.pop(fraction)) if is_rounded else score(fields[name])
        for name in PAIRS_OF_SCORES:
            if fields.get(name):
                fields[name] = tuple(map(score, fields[name]))
        for name in MEASURES:
            if isinstance(fields.get(name), Fraction):
                fields[name] = float(fields[name])
        if "ucb" in fields:
            fields["ucb"] = {path: float(value) for path, value in fields["ucb"].items()}
        return fields

    data: dict[str, Any] = json.loads(text, parse_float=exact, object_hook=mended)
    return data


@functools.lru_cache(maxsize=1024)
def as_probability(given: Any) -> Any:
    """The fraction that a float such as 1/36 stands for, so that probabilities can sum to 1."""
    return Fraction(given).limit_denominator(10**7) if isinstance(given, float) else given
