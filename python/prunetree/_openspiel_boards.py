"""The boards of OpenSpiel's games, from the text that their states print."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Callable

from . import _chess
from ._rules import Layout, downward, from_zero, letters, upward

Reader = Callable[[str], Sequence[Sequence[str]]]


def cells(printed: str, drawn: str) -> Reader:
    """Reads the lines that have only the cells `printed`, beside their coordinates."""
    row = re.compile(rf"^[ \d]*([{re.escape(printed)}][{re.escape(printed)} ]*)\d*$", re.MULTILINE)
    table = str.maketrans(printed, drawn, " ")
    return lambda text: [found.translate(table) for found in row.findall(text)]


def numbers(text: str) -> list[list[str]]:
    return [re.findall(r"\d+", line) for line in text.splitlines()]


def mancala(text: str) -> list[list[str]]:
    top, stores, bottom = numbers(text)[:3]
    return [["", *top], [stores[0], *[""] * len(top), stores[1]], ["", *bottom]]


def oware(text: str) -> list[list[str]]:
    (_, upper_score), top, bottom, (_, lower_score) = filter(None, numbers(text))
    return [[upper_score, "", *top], ["", "", *bottom, "", lower_score]]


def checkers(text: str) -> list[str]:
    # A white king prints as 8, so the number of a row can only be told by its place.
    *rows, columns = text.splitlines()
    men = str.maketrans("+o*8", "●○♚♔")
    return [row[-len(columns.strip()) :].translate(men) for row in rows]


def tiles(text: str) -> list[list[str]]:
    return [["" if tile == "0" else tile for tile in row] for row in numbers(text)]


def heaps(text: str) -> list[str]:
    return ["●" * int(count) for count in numbers(text)[0][1:]]


def go_columns(count: int) -> list[str]:
    return [letter for letter in letters(count + 1) if letter != "i"]


LIKE_CHESS = Layout(rows=upward, columns=letters)
FROM_THE_TOP = Layout(rows=downward, columns=letters)
NOUGHTS_AND_CROSSES = cells(".xo", ".XO")

#: A game that is not here is drawn with plain nodes.
BOARDS: dict[str, tuple[Reader, Layout]] = {
    "2048": (tiles, Layout(downward, downward)),
    "amazons": (cells(".XO#", ".●○#"), Layout(downward, downward)),
    "antichess": (_chess.rows_of_fen, _chess.LAYOUT),
    "breakthrough": (cells(".bw", ".●○"), LIKE_CHESS),
    "checkers": (checkers, _chess.LAYOUT),
    "chess": (_chess.rows_of_fen, _chess.LAYOUT),
    "clobber": (cells(".xo", ".●○"), LIKE_CHESS),
    "connect_four": (cells(".xo", ".●○"), Layout(columns=from_zero, surface="holes")),
    "go": (cells("+XO", ".●○"), Layout(upward, go_columns, "crossings", crop=True)),
    "gomoku": (cells(".bw", ".●○"), Layout(from_zero, from_zero, "crossings", crop=True)),
    "hex": (cells(".xyzXopqO", ".●●●●○○○○"), FROM_THE_TOP),
    "lines_of_action": (cells(".xo", ".●○"), LIKE_CHESS),
    "mancala": (mancala, Layout()),
    "mnk": (NOUGHTS_AND_CROSSES, Layout(from_zero, from_zero, crop=True)),
    "nim": (heaps, Layout(rows=downward)),
    "othello": (cells("-xo", ".●○"), FROM_THE_TOP),
    "oware": (oware, Layout()),
    "tic_tac_toe": (NOUGHTS_AND_CROSSES, Layout(from_zero, from_zero, winning_length=3)),
}
