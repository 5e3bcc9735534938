"""The process that examines one part of one submission, in a copy of its folder."""

from __future__ import annotations

import builtins
import contextlib
import io
import json
import os
import shutil
import sys
from dataclasses import asdict, dataclass, field
from pathlib import Path

from .._core import say
from .._report import Report, paragraphs_html
from .._trials import described
from ._assignment import read_parts
from ._student import Absent, Student, WaitsForInput


@dataclass
class Outcome:
    verdict: str
    text: str
    html: str
    misconception: str | None = None
    is_pruning_unseen: bool = False
    #: What else the student should know.
    notes: list[str] = field(default_factory=list)

    @classmethod
    def of_crash(cls, message: str) -> Outcome:
        return cls("crashed", message, paragraphs_html([message]))


class Printed(io.TextIOWrapper):
    """Drops what is written, and notes that there was something."""

    is_used = False

    def write(self, text: str) -> int:
        self.is_used = True
        return len(text)


def refuse_input(prompt: object = "") -> str:
    raise WaitsForInput("it waits for input")


def limit_memory(megabytes: int) -> None:
    # Windows has no such limit, and macOS refuses it.
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (megabytes << 20, megabytes << 20))


def examine_part(assignment: Path, index: int, megabytes: int, lang: str) -> Outcome:
    part = read_parts(assignment)[index]
    limit_memory(megabytes)
    printed = Printed(io.BytesIO())
    builtins.input = refuse_input
    notes: list[str] = []
    try:
        for archive in Path().glob("*.[zZ][iI][pP]"):
            shutil.unpack_archive(archive, format="zip")
        student = Student(Path.cwd(), lang)
        notes = student._notes
        with contextlib.redirect_stdout(printed):
            report = part.examine(student)
        if not isinstance(report, Report):
            raise TypeError(f"the part {part.name} must return what `examine` returns")
        outcome = Outcome(report.verdict, str(report), report._repr_html_(), report.misconception)
        outcome.is_pruning_unseen = report.is_pruning_unseen
    except Absent as absent:
        outcome = Outcome.of_crash(str(absent))
    except MemoryError:
        outcome = Outcome.of_crash(say(lang, "grade.memory", megabytes=megabytes))
    except BaseException as error:  # noqa: BLE001
        outcome = Outcome.of_crash(say(lang, "grade.raised", error=described(error)))
    outcome.notes = [*dict.fromkeys(notes)][:5] + [say(lang, "grade.prints")] * printed.is_used
    return outcome


def main() -> None:
    assignment, index, megabytes, lang, result = sys.argv[1:]
    del sys.argv[1:]
    outcome = examine_part(Path(assignment), int(index), int(megabytes), lang)
    Path(result).write_text(json.dumps(asdict(outcome)))
    # A thread that the student has started must not keep the process alive.
    os._exit(0)


if __name__ == "__main__":
    main()
