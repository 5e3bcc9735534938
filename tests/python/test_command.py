"""The package makes what the command makes, byte for byte, and brings the command along."""

import json
import signal
import subprocess
import sys
import time
from pathlib import Path

import prunetree
import pytest
from conftest import TOP

TREE = [[3, 12, 8], [2, 4, 6], [14, 5, 2]]
INSTALLED = Path(sys.executable).with_name("prunetree")


@pytest.mark.parametrize("extension", ["txt", "html", "svg", "pdf", "png", "tex", "pptx", "dot"])
def test_each_format_is_the_commands(command, extension):
    prunetree.search(TREE, ties="keep", lang="zh").save(f"a.{extension}", labels="interval")
    words = ["--ties", "keep", "--lang", "zh", "--labels", "interval"]
    command("draw", str(TREE), *words, "-o", f"b.{extension}")
    assert Path(f"a.{extension}").read_bytes() == Path(f"b.{extension}").read_bytes()


@pytest.mark.parametrize(
    ("make", "words", "extension"),
    [
        (lambda: prunetree.search("dice"), "draw dice", "json"),
        (lambda: prunetree.search("connect4", depth=3), "draw connect4 --depth 3", "html"),
        (lambda: prunetree.search("bags", slides=True), "draw bags --slides", "pdf"),
        (lambda: prunetree.search("bags").figure(step=9), "draw bags --step 9", "svg"),
        (lambda: prunetree.draw("[x:?,1]", blank=True), "draw [x:?,1] --blank", "svg"),
        (lambda: prunetree.quiz("bags", hand_in=True), "draw bags --quiz --hand-in", "html"),
        (lambda: prunetree.compare("pi", view="map"), "compare pi --view map", "svg"),
        (lambda: prunetree.vary("bags", "3.1"), "vary bags --leaf 3.1", "pptx"),
        (lambda: prunetree.lesson("a.md", ties="keep"), "lesson a.md --ties keep", "pptx"),
    ],
)
def test_each_function_is_its_command(command, make, words, extension):
    Path("a.md").write_text("# Week 4\n\n```prunetree draw bags\n```\n")
    command(*words.split(), "-o", f"b.{extension}")
    assert make().render(extension) == Path(f"b.{extension}").read_bytes()


def test_texts_and_fields_are_the_commands(command):
    for made, words in [
        (prunetree.search("bags", theme="dark"), "draw bags"),
        (prunetree.explain("bags", format="markdown"), "explain bags --format markdown"),
        (prunetree.search("bags", step=2).explain(), "explain bags"),
        (prunetree.compare("pi"), "compare pi"),
        (prunetree.vary("bags", "3.1"), "vary bags --leaf 3.1"),
    ]:
        assert f"{made}\n" == command(*words.split()).decode()
    fields = json.loads(command("solve", "tictactoe", "--json"))
    solution = prunetree.solve("tictactoe")
    for name in fields.keys() - {"conventions"}:
        assert getattr(solution, name) == fields[name]
    assert [row["leaves"] for row in prunetree.compare("russell-norvig").rows][:2] == [9, 7]
    assert prunetree.vary("[[3, 5], [x: ?, 4]]", "x").ranges[0]["high"] == 3


def test_the_installed_command_is_the_same_command(command):
    def installed(*words):
        return subprocess.run([INSTALLED, *words], capture_output=True)

    assert installed("draw", "bags").stdout == command("draw", "bags")
    assert installed("mark", "bags", "--pruned", "none").returncode == 1
    assert installed("draw", "[1").returncode == 2
    tracer = TOP / "python/prunetree/prunetrace.py"
    assert installed("tracer").stdout == tracer.read_bytes()


SPIEL = "import pyspiel; prunetree.solve(pyspiel.load_game('connect_four'))"


@pytest.mark.parametrize("search", ["prunetree.solve('gomoku', depth=20)", SPIEL])
def test_ctrl_c_stops_a_search_and_python_goes_on(search):
    program = f"""
import prunetree, pyspiel, signal
signal.signal(signal.SIGINT, signal.default_int_handler)
prunetree.search('bags').save('a.svg')
try:
    print(flush=True)
    {search}
except KeyboardInterrupt:
    print(prunetree.solve('bags').value)
"""
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE) as python:
        try:
            python.stdout.readline()
            time.sleep(0.3)
            python.send_signal(signal.SIGINT)
            assert python.communicate(timeout=60)[0] == b"6\n"
        finally:
            python.kill()
