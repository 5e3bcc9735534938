"""What an assignment asks of a search function."""

from __future__ import annotations

from dataclasses import dataclass

from ._errors import Error


@dataclass(frozen=True)
class Asked:
    """`examine` describes the fields."""

    form: str
    returns: str
    expect: str
    root: str
    min_plies: int
    depth: int | None
    ties: str | None
    seed: int
    lang: str

    def check(self, has_game: bool) -> None:
        """Refuses a keyword that is out of range, or has no meaning beside another."""
        allowed = {
            "form": (self.form in ("game", "lists"), 'must be "game" or "lists"'),
            "returns": (self.returns in ("value", "move", "both"), "must be value, move or both"),
            "min_plies": (self.min_plies in range(1, 5), "must be from 1 to 4"),
            "depth": (self.depth in (None, *range(1, 9)), "must be from 1 to 8"),
            "seed": (self.seed in range(2**64), "must be a whole number that is not negative"),
        }
        for keyword, (is_allowed, reason) in allowed.items():
            if not is_allowed:
                raise Error(f"`{keyword}` {reason}", keyword=keyword)
        clashes = [
            ("depth", self.depth is not None and self.form == "lists", 'form="lists"'),
            ("ties", self.ties and self.expect != "alpha-beta", f'expect="{self.expect}"'),
            ("root", self.root != "max" and self.expect == "expectimax", 'expect="expectimax"'),
            ("form", has_game and self.form != "game", "game"),
            ("root", has_game and self.root != "max", "game"),
            ("min_plies", has_game and self.min_plies != 1, "game"),
            ("ties", has_game and self.ties, "game"),
            ("expect", has_game and self.expect == "expectimax", "game"),
        ]
        for keyword, clashes_here, other in clashes:
            if clashes_here:
                raise Error(f"`{keyword}` has no meaning with `{other}`", keyword=keyword)
