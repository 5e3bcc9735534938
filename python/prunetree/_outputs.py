"""What can be shown in a notebook, printed and saved."""

from __future__ import annotations

import os
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Union

from ._core import Job
from ._errors import Error
from ._numbers import from_json

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._options import DrawOptions

FileName = Union[str, "os.PathLike[str]"]


class Output:
    #: Whether a notebook shows more than a picture.
    _is_live = True

    def __init__(self, job: Job) -> None:
        self._job = job

    def save(self, *files: FileName, **options: Unpack[DrawOptions]) -> None:
        """Writes each file, in the format of its extension, as the command's `-o` does."""
        if not files:
            raise Error('`save` needs the name of a file, such as "tree.pdf"')
        _, written = self._job.run(dict(options), outputs=files)
        self._job.save(written)

    def render(self, extension: str, **options: Unpack[DrawOptions]) -> bytes:
        """What `save` would write to a file with this `extension`, such as "svg"."""
        _, written = self._job.run(dict(options), outputs=[f"out.{extension.lstrip('.')}"])
        if len(written) > 1:
            raise Error(f"that makes {len(written)} files\nhint: Use `save`.")
        return written[0][1]

    def __str__(self) -> str:
        """What the command would print."""
        text, _ = self._job.run({})
        return text.decode().rstrip("\n")

    def __repr__(self) -> str:
        return f"<prunetree.{type(self).__name__}>"

    @cached_property
    def _cell(self) -> tuple[str, bytes | None]:
        return self._job.cell(self._is_live)

    def _repr_html_(self) -> str:
        return self._cell[0]

    def _repr_png_(self) -> bytes | None:
        return self._cell[1]

    def _json(self) -> dict[str, Any]:
        text, _ = self._job.run({}, switches=["json"])
        return from_json(text)


class Figure(Output):
    """A still picture."""

    _is_live = False

    def __init__(self, job: Job) -> None:
        super().__init__(job)
        #: The picture as SVG.
        self.svg: str = self.render("svg").decode()


class Quiz(Output):
    """A tree on which the reader marks the cutoffs. It is saved as HTML."""

    def __init__(self, job: Job) -> None:
        super().__init__(job)
        # What cannot be asked is refused now, and not once it is shown.
        self._cell = job.cell(True)

    __str__ = Output.__repr__


class Lesson(Output):
    """A lesson. It is saved as .pdf, .pptx, .tex, .html or .md."""

    __str__ = Output.__repr__


class Explanation(Output):
    """A search in numbered sentences, or as a trace table."""

    def __init__(self, job: Job) -> None:
        super().__init__(job)
        self._text, _ = job.run({})

    def save(self, *files: FileName, **options: Unpack[DrawOptions]) -> None:
        """Writes sentences to a .txt file, or the trace table to a .md, .tex or .csv file."""
        self._job.save([(it, self.render(Path(it).suffix, **options)) for it in files])

    def render(self, extension: str, **options: Unpack[DrawOptions]) -> bytes:
        forms = {"txt": None, "md": "markdown", "tex": "latex", "csv": "csv"}
        extension = extension.lstrip(".").lower()
        if extension not in forms:
            raise Error("an explanation is saved as .txt, .md, .tex or .csv")
        return self._job.run({"format": forms[extension], **options})[0]

    def __repr__(self) -> str:
        return self._text.decode().rstrip("\n")


class Comparison(Output):
    """Searches side by side."""

    def __init__(self, job: Job) -> None:
        super().__init__(job.searched())
        fields = self._json()
        #: A dict for each search, as in `compare --json`. Against MCTS, alpha-beta's is first.
        self.rows: list[dict[str, Any]] = fields.get("rows") or list(fields.values())
        #: The fewest leaves that any order can read, if the tree is uniform.
        self.knuth_moore: int | None = fields.get("knuth_moore")

    __repr__ = Output.__str__


class Variation(Output):
    """What each value of one leaf would prune."""

    def __init__(self, job: Job) -> None:
        super().__init__(job)
        #: A dict for each range of the leaf's values, as in `vary --json`.
        self.ranges: list[dict[str, Any]] = self._json()["ranges"]

    __repr__ = Output.__str__
