"""Starting a process for one part of one submission, and stopping it."""

from __future__ import annotations

import contextlib
import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from .._core import say
from ._downloads import Submission
from ._worker import Outcome


@dataclass(frozen=True)
class Runner:
    assignment: Path
    seconds: float
    megabytes: int
    lang: str

    def run(self, submission: Submission, part: int) -> Outcome:
        """It works on a copy, so what it writes there harms nobody."""
        scratch = Path(tempfile.mkdtemp(prefix="prunetree-"))
        try:
            copy_files(submission, scratch / "submission")
            return self.run_in(scratch, part)
        except OSError as error:
            return Outcome.of_crash(say(self.lang, "grade.raised", error=error))
        finally:
            shutil.rmtree(scratch, ignore_errors=True)

    def run_in(self, scratch: Path, part: int) -> Outcome:
        result = scratch / "outcome.json"
        arguments = [self.assignment.resolve(), part, self.megabytes, self.lang, result]
        # `-m` would let a student's file called random.py take the place of Python's.
        start = "import sys; del sys.path[0]; from prunetree.grade._worker import main; main()"
        process = subprocess.Popen(
            [sys.executable, "-c", start, *map(str, arguments)],
            cwd=scratch / "submission",
            env={
                **os.environ,
                "PRUNETREE_LANG": self.lang,
                "PYTHONHASHSEED": "0",
                "MPLBACKEND": "Agg",
            },
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        try:
            status = process.wait(self.seconds)
        except subprocess.TimeoutExpired:
            return Outcome.of_crash(say(self.lang, "grade.time", seconds=f"{self.seconds:g}"))
        finally:
            stop(process)
        try:
            return Outcome(**json.loads(result.read_text()))
        except (OSError, ValueError, TypeError):
            return Outcome.of_crash(say(self.lang, "grade.died", status=status))


def copy_files(submission: Submission, folder: Path) -> None:
    folder.mkdir()
    for name, source in submission.files.items():
        if source.is_dir():
            shutil.copytree(source, folder / name, symlinks=True, dirs_exist_ok=True)
        else:
            shutil.copyfile(source, folder / name)


def stop(process: subprocess.Popen[bytes]) -> None:
    """Ends it, and whatever it has started."""
    if sys.platform != "win32":
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    process.wait()
