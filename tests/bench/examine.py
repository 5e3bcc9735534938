"""Every mutant of the right programs, the time of one examination, and that of a class.

Usage: python tests/bench/examine.py, with a release wheel.
"""

import inspect
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from prunetree import examine

sys.path.append(str(Path(__file__).parents[1] / "python"))
import programs
from mutants import answers_rightly, leaf_count, mutants, reads_needlessly, small_trees

ASSIGNMENT = """
from prunetree import examine
from prunetree.grade import part

@part(points=1)
def pruning(student):
    return examine(student.one_function)
"""


def timed(work):
    start = time.perf_counter()
    return work(), time.perf_counter() - start


def all_mutants():
    verdicts = Counter()
    sizes = []
    slowest = 0
    missed = 0
    trees = list(small_trees())
    for source, function, keywords in mutants():
        report, seconds = timed(lambda: examine(function, **keywords))  # noqa: B023
        slowest = max(slowest, seconds)
        verdicts[report.verdict] += 1
        sizes += [leaf_count(report.tree)] if report.tree else []
        is_cleared = report.verdict in ("right", "wasteful")
        if is_cleared and not all(answers_rightly(function, keywords, it) for it in trees):
            missed += 1
            print(f"missed:\n{source}")
        is_waste_in_a_game = report.verdict == "wasteful" and "form" not in keywords
        if is_waste_in_a_game and not reads_needlessly(function, keywords, report.tree):
            missed += 1
            print(f"not wasteful:\n{source}")
    print(f"{sum(verdicts.values())} mutants: {dict(verdicts)}; {missed} misjudged")
    print(f"leaves: {sorted(Counter(sizes).items())}; the slowest took {slowest:.2f} s")
    return missed == 0 and slowest < 1


def class_of(size, folder):
    right = "from math import inf\n" + inspect.getsource(programs.one_function).split("\n", 1)[1]
    kinds = [right, right.replace("break", "pass"), right.replace("max(best", "min(best")]
    (folder / str(size)).mkdir()
    (folder / "assignment.py").write_text(ASSIGNMENT)
    for nth in range(size):
        (folder / str(size) / f"{1000 + nth}.py").write_text(kinds[nth % 3])
    command = [sys.executable, "-m", "prunetree.grade", "assignment.py", str(size), "-o", "out"]
    return timed(lambda: subprocess.run(command, cwd=folder, check=True, capture_output=True))[1]


with tempfile.TemporaryDirectory() as scratch:
    few, many = (class_of(size, Path(scratch)) for size in (12, 120))
print(f"120 submissions / 12: {many / few:.1f} ({many:.0f} s)")
sys.exit(not all_mutants() or many / few > 12)
