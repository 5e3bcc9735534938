"""A python-chess `Board` as a game. Positions that repeat are not counted as draws."""

from __future__ import annotations

from typing import Any

from ._errors import Error
from ._rules import Evaluation, Layout, Rules, for_max, letters, numbering, upward

LAYOUT = Layout(rows=upward, columns=letters, surface="chequers")
#: From the first field of a FEN to rows of chessmen.
FROM_FEN = str.maketrans(
    {
        **dict(zip("KQRBNPkqrbnp", "♔♕♖♗♘♙♚♛♜♝♞♟")),
        **{str(count): "." * count for count in range(1, 9)},
        "~": None,
    }
)
#: The worth in pawns of python-chess's piece types 1 to 5.
MATERIAL = {1: 1, 2: 3, 3: 3, 4: 5, 5: 9}
WHITE = ("White", "白方")
BLACK = ("Black", "黑方")
#: A mate scores this, less its plies. Someone else's evaluation may count in hundredths of a pawn.
MATE = 1000
MATE_BESIDE_AN_EVALUATION = 1_000_000


def is_board(source: Any) -> bool:
    return all(hasattr(source, name) for name in ("board_fen", "legal_moves", "san"))


def rows_of_fen(fen: str) -> list[str]:
    return fen.split()[0].split("[")[0].translate(FROM_FEN).split("/")[:8]


def rules(start: Any, evaluate: Evaluation | None) -> Rules:
    if not is_board(start):
        raise Error("`state` must be a chess.Board", keyword="state")
    if start.was_into_check():
        raise Error("the side that is not to move is in check\nhint: See whose turn the FEN gives.")
    side = start.turn
    first_ply = start.ply()
    mate = MATE_BESIDE_AN_EVALUATION if evaluate else MATE

    def result(board: Any, move: Any) -> Any:
        after = board.copy(stack=False)
        after.push(move)
        return after

    def utility(board: Any, player: bool) -> int:
        winner = board.outcome().winner
        score: int = mate - (board.ply() - first_ply)
        return 0 if winner is None else score if winner == player else -score

    def material(board: Any) -> int:
        def count(kind: int) -> int:
            return len(board.pieces(kind, side)) - len(board.pieces(kind, not side))

        return sum(worth * count(kind) for kind, worth in MATERIAL.items())

    return Rules(
        initial=start.copy(stack=False),
        max_player=side,
        to_move=lambda board: board.turn,
        is_terminal=lambda board: board.is_game_over(),
        actions=lambda board: board.legal_moves,
        result=result,
        utility=utility,
        evaluate=for_max(evaluate, side) or material,
        name=lambda board, move: board.san(move),
        names_depend_on_state=True,
        key=numbering(lambda board: board.fen()),
        board=lambda board: rows_of_fen(board.board_fen()),
        layout=LAYOUT,
        sides=[WHITE, BLACK] if side else [BLACK, WHITE],
        depth=3,
        is_zero_sum=True,
        wins=(mate - 512, mate),
        extremes=None if evaluate else (-mate, mate),
    )
