"""A class's programs, from a course site's download to the gradebook."""

import csv
import inspect
import json
import shutil
import subprocess
import sys
from pathlib import Path

import programs
import pytest
from prunetree.grade._downloads import find_submissions

ASSIGNMENT = """
from prunetree import examine
from prunetree.grade import part

@part(points=6, wasteful=2.5)
def pruning(student):
    return examine(student.one_function)
"""
RIGHT = "from math import inf\n" + inspect.getsource(programs.one_function).split("\n", 1)[1]
AWKWARD = "import sys, no_such_module\nsys.stdout.reconfigure(encoding='utf-8')\n"
ASKS_AGAIN = "while True:\n  try: input()\n  except Exception: pass\n"
NOTEBOOK = {"cells": [{"cell_type": "code", "source": it} for it in ("%pip list\n1 / 0", RIGHT)]}


def write(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")


def grade(*words):
    Path("week4.py").write_text(ASSIGNMENT)
    command = [sys.executable, "-m", "prunetree.grade", "week4.py", *words, "-o", "out"]
    return subprocess.run(command, capture_output=True, text=True)


def rows(name):
    return list(csv.reader(Path("out", name).read_text(encoding="utf-8-sig").splitlines()))


def test_each_submission_costs_only_its_own_author():
    cases = {
        "101.py": (RIGHT, "6", "Right"),
        "102.py": (RIGHT.replace("break", "pass"), "2.5", "no pruning at all"),
        "103.py": ("print('<b>' * 9999)\n" + RIGHT + "input()", "6", "waited for input"),
        "104.py": ("def one_function(game, state):\n  while True: pass", "0", "stopped after"),
        "105.py": ("import os\nos._exit(3)", "0", "status 3"),
        "106.py": ("exit()\n" + RIGHT, "6", "called exit"),
        "107.py": ("hog = bytearray(3 << 30)\n" + RIGHT, "0", "MB of memory"),
        "108.py": ("def one_function(:", "0", "SyntaxError"),
        "109.ipynb": (json.dumps(NOTEBOOK), "6", "ZeroDivisionError"),
        "111.py": (AWKWARD + RIGHT + ASKS_AGAIN, "6", "no_such_module"),
        "110/deep/search.py": (RIGHT, "6", "Right"),
    }
    write({f"class/{name}": case[0] for name, case in cases.items()})
    write({"class/110/random.py": "raise SystemExit"})
    ran = grade("class", "--time-limit", "20")
    assert (ran.returncode, ran.stdout) == (0, ""), ran.stderr
    assert "11/11" in ran.stderr
    assert [row[-1] for row in rows("gradebook.csv")[1:]] == [cases[it][1] for it in sorted(cases)]
    for name, (_, _, message) in cases.items():
        assert message in Path(f"out/feedback/{name[:3]}.html").read_text(encoding="utf-8")
    assert ["pruning", "wasteful", "no pruning at all", "1"] in rows("misconceptions.csv")


@pytest.mark.parametrize(
    ("names", "student_id", "name", "files"),
    [
        (["onestudent_LATE_4711_99_search-1.py", "onestudent_4711_98_game.py"], "4711",
         "onestudent", ["game.py", "search.py"]),
        (["Student 1_555_assignsubmission_file_/search.py"], "", "Student 1", [""]),
        (["Week 4_s001_attempt_2027-01-02-09-00-00_new.py",
          "Week 4_s001_attempt_2027-01-01-10-00-00_old.py"], "s001", "", ["new.py"]),
        (["12-34 - Student 1 - Jan 2, 2027 905 AM - new.py",
          "12-34 - Student 1 - Jan 2, 2027 1205 AM - old.py", "index.html"], "", "Student 1",
         ["new.py"]),
        (["2027001_学生一.py", ".DS_Store"], "2027001", "学生一", ["2027001_学生一.py"]),
    ],
)  # fmt: skip
def test_each_sites_names_give_one_student(names, student_id, name, files):
    write({f"class/{it}": "" for it in names})
    [found] = find_submissions(Path("class"))
    assert (found.id, found.name, sorted(found.files)) == (student_id, name, files)


def test_the_gradebook_takes_the_form_of_the_export():
    header = "Student,ID,SIS User ID,Section\n    Points Possible,,,\n"
    members = "".join(f'"{n}, Student",471{n},00{n},A\n' for n in (1, 2))
    write({"export.csv": header + members, "class/student_4711_9_a.py": RIGHT})
    shutil.make_archive("download", "zip", "class")
    assert grade("download.zip", "--like", "export.csv").returncode == 0
    assert [row[-1] for row in rows("gradebook.csv")] == ["week4", "6", "6", "0"]

    write({"class/somebody.py": ""})
    ran = grade("class", "--like", "export.csv")
    assert "nobody's in the export: somebody" in ran.stderr
    assert [row[-1] for row in rows("gradebook.csv")] == ["week4", "6", "6", ""]


def test_one_submission_gives_gradescopes_file():
    write({"one/search.py": RIGHT.replace("max(best", "min(best"), "one/notes.py": ""})
    assert grade("one", "--gradescope").returncode == 0
    results = json.loads(Path("out/results.json").read_text())
    [test] = results["tests"]
    assert (results["score"], test["max_score"], test["status"]) == (0, 6, "failed")
    assert "Wrong, on this tree" in test["output"]
    assert grade("nowhere").returncode == 2
