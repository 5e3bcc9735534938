"""The command line of the grader."""

from __future__ import annotations

import argparse
import os
import shutil
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from .._errors import Error
from ._assignment import read_parts
from ._downloads import Submission, find_submissions
from ._results import Results
from ._running import Runner
from ._worker import Outcome

DESCRIPTION = """Examines each student's program, and writes gradebook.csv, misconceptions.csv and
a page of feedback for each. THE STUDENTS' CODE RUNS WITH YOUR RIGHTS: use a container."""


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m prunetree.grade", description=DESCRIPTION)
    add = parser.add_argument
    add("assignment", type=Path, help="a Python file whose functions have @part(points=N)")
    add("submissions", type=Path, help="a course site's download: a folder or its zip")
    add("-o", "--output", type=Path, required=True, help="the folder for the results")
    add("--like", type=Path, metavar="EXPORT", help="give the gradebook the form of this export")
    add("--gradescope", action="store_true", help="it is one submission; write results.json")
    add("--time-limit", type=float, default=30, metavar="SECONDS", help="for each part (30)")
    add("--memory", type=int, default=1000, metavar="MB", help="for each part, on Linux (1000)")
    add("--jobs", type=int, default=os.cpu_count(), help="how many run at once (one a core)")
    add("--lang", choices=["en", "zh"], default=os.environ.get("PRUNETREE_LANG") or "en")
    given = parser.parse_args()
    if min(given.time_limit, given.memory, given.jobs or 1) <= 0:
        parser.error("--time-limit, --memory and --jobs must be positive")
    return given


def submissions_in(path: Path, is_one: bool, scratch: Path) -> list[Submission]:
    if not path.exists():
        raise Error(f"there is no {path}")
    if is_one or path.suffix in (".py", ".ipynb"):
        return [Submission("", path.stem, {"" if path.is_dir() else path.name: path})]
    if path.is_file():
        shutil.unpack_archive(path, scratch)
    found = find_submissions(scratch if path.is_file() else path)
    if not found:
        raise Error(f"there is nothing in {path}")
    return found


def grade(given: argparse.Namespace, scratch: Path) -> None:
    parts = read_parts(given.assignment)
    like = given.like.read_bytes() if given.like else None
    results = Results(given.assignment.stem, parts, [], given.lang)
    # A fault in the export is better found before the long part.
    results.gradebook(like)
    if given.submissions.resolve() in (given.output.resolve(), *given.output.resolve().parents):
        raise Error("the results cannot go among the submissions")
    if given.like and given.like.resolve() == (given.output / "gradebook.csv").resolve():
        raise Error("the gradebook would replace the export")
    submissions = submissions_in(given.submissions, given.gradescope, scratch)
    runner = Runner(given.assignment, given.time_limit, given.memory, given.lang)

    def run_all_parts(submission: Submission) -> list[Outcome]:
        return [runner.run(submission, part) for part in range(len(parts))]

    pool = ThreadPoolExecutor(given.jobs)
    try:
        for submission, outcomes in zip(submissions, pool.map(run_all_parts, submissions)):
            results.graded.append((submission, outcomes))
            verdicts = ", ".join(it.verdict for it in outcomes)
            count = f"{len(results.graded)}/{len(submissions)}"
            print(f"{count}  {submission.label!r}: {verdicts}", file=sys.stderr)
    finally:
        pool.shutdown(cancel_futures=True)
    write(results, like, given.output, given.gradescope)


def write(results: Results, like: bytes | None, folder: Path, for_gradescope: bool) -> None:
    (folder / "feedback").mkdir(parents=True, exist_ok=True)
    gradebook, warnings = results.gradebook(like)
    (folder / "gradebook.csv").write_bytes(gradebook)
    (folder / "misconceptions.csv").write_bytes(results.misconceptions())
    for name, page in results.feedback().items():
        (folder / "feedback" / name).write_text(page, encoding="utf-8", errors="replace")
    if for_gradescope:
        (folder / "results.json").write_text(results.for_gradescope())
    for warning in warnings:
        print(f"warning: {warning}", file=sys.stderr)


def main() -> None:
    given = arguments()
    try:
        with tempfile.TemporaryDirectory(prefix="prunetree-") as scratch:
            grade(given, Path(scratch))
    except (Error, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2)


if __name__ == "__main__":
    main()
