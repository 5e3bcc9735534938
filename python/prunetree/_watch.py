"""Your own search, drawn and checked with no file."""

from __future__ import annotations

import atexit
import contextlib
import io
from collections.abc import Iterator
from dataclasses import dataclass, fields
from functools import cached_property
from typing import TYPE_CHECKING, Any

from . import prunetrace
from ._core import Job
from ._errors import Error
from ._numbers import from_json
from ._outputs import FileName
from ._search import Search

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._options import DrawOptions

#: What messages call the log.
LOG_NAME = "search.jsonl"


class KeptText(io.StringIO):
    def close(self) -> None:
        """The tracer closes its file after each search, but this one is read later."""


class MemoryLog(prunetrace.Log):
    def __init__(self) -> None:
        super().__init__()
        atexit.unregister(self.stop)
        self.text = KeptText()

    def open(self, header: prunetrace.Entry) -> None:
        self.file = self.text
        if not self.text.tell() or header != self.header:
            self.header = header
            self.write({"prunetree-log": 1, **header})


@dataclass(frozen=True)
class Finding:
    """One kind of fault, where it first shows. The fields are those of `check --json`."""

    #: "wrong", "waste" or "doubt".
    level: str
    kind: str
    search: int
    step: int
    node: str
    count: int
    cost: int | None
    text: str


class Run:
    """The calls that `watch` has gathered. A notebook shows the first search that has a finding."""

    def __init__(self, log: MemoryLog, language: str | None) -> None:
        self._log = log
        self._language = language

    @property
    def log(self) -> str:
        """The calls, as `prunetree check` reads them."""
        return self._log.text.getvalue()

    def _job(self, command: str, options: dict[str, Any]) -> Job:
        if not self.log:
            raise Error(
                "no search was run inside `with watch()`\n"
                "hint: Put @prunetree.traced on the search function, and call it inside the block."
            )
        return Job(command, self.log, {"lang": self._language, **options}, name=LOG_NAME)

    @cached_property
    def findings(self) -> list[Finding]:
        """What is wrong, wasteful or in doubt, the gravest first."""
        text, _ = self._job("check", {}).run({}, switches=["json"])
        found = from_json(text)["findings"]
        return [Finding(*(it[field.name] for field in fields(Finding))) for it in found]

    def search(self, number: int | None = None, **options: Unpack[DrawOptions]) -> Search:
        """One of the searches, counted from 1. By default, the first with a finding."""
        number = number or (self.findings[0].search if self.findings else 1)
        return Search(self._job("draw", {"search": number, **options}))

    def save(self, *files: FileName, **options: Unpack[DrawOptions]) -> None:
        """Saves that search."""
        self.search().save(*files, **options)

    def __repr__(self) -> str:
        """The verdict."""
        if not self.log:
            return "<prunetree.Run: no search yet>"
        text, _ = self._job("check", {}).run({})
        return text.decode().rstrip("\n")

    @cached_property
    def _shown(self) -> Search:
        return self.search(step=self.findings[0].step if self.findings else None)

    def _repr_html_(self) -> str:
        return self._shown._repr_html_()

    def _repr_png_(self) -> bytes | None:
        return self._shown._repr_png_()


@contextlib.contextmanager
def watch(*, lang: str | None = None) -> Iterator[Run]:
    """Gathers the calls of `@traced` functions inside a `with` block, and writes no file."""
    outer = prunetrace.LOG
    prunetrace.LOG = log = MemoryLog()
    run = Run(log, lang)
    try:
        yield run
    finally:
        prunetrace.LOG = outer
        # What was worked out inside the block did not know the later calls.
        for name in ("findings", "_shown"):
            vars(run).pop(name, None)
