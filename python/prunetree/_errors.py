"""Errors and warnings."""

from __future__ import annotations

import difflib
import sys
import warnings

#: What other programs call some of our keywords.
OTHER_NAMES = {
    "eval_fn": "evaluate",
    "value_function": "evaluate",
    "d": "depth",
    "alpha": "window",
    "beta": "window",
    "maximizing": "root",
}


class Error(ValueError):
    """A tree, a game or an option is refused. The message says why, and what to do."""

    __module__ = "prunetree"

    def __init__(
        self,
        message: str,
        code: str | None = None,
        keyword: str | None = None,
        place: tuple[int, int] | None = None,
    ) -> None:
        super().__init__(message)
        #: A name for the error that does not depend on the language.
        self.code = code
        #: The keyword that it is about.
        self.keyword = keyword
        #: Its line and its column in a text.
        self.place = place


class InputWarning(UserWarning):
    """Something may not be what was meant."""

    __module__ = "prunetree"


def warn(message: str) -> None:
    """Warns at the line of the program that called the package."""
    level = 1
    while sys._getframe(level - 1).f_globals.get("__package__") == __package__:
        level += 1
    warnings.warn(message, InputWarning, stacklevel=level)


def unknown_keyword(keyword: str, known: list[str]) -> Error:
    meant = OTHER_NAMES.get(keyword)
    nearest = [meant] if meant else difflib.get_close_matches(keyword, known, n=1)
    hint = f"Did you mean `{nearest[0]}`?" if nearest else "help() lists the keywords."
    return Error(f"there is no keyword `{keyword}` here\nhint: {hint}", "usage.unknown", keyword)


def note_moves(error: BaseException, moves: list[str]) -> None:
    """Adds the way to the position at which a game has raised `error`."""
    where = f"after the moves {' → '.join(moves)}" if moves else "at the starting position"
    note = f"prunetree: this happened {where}"
    vars(error).setdefault("__notes__", []).append(note)
    # Only later Pythons print notes.
    if sys.version_info < (3, 11) and error.__context__ is None:
        error.__context__ = Exception(note)
