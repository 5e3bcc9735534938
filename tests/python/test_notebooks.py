"""What a notebook stores. tests/browser/notebook.test.js steps through it."""

import io
import json
import re
import runpy
from pathlib import Path

import nbclient
import nbformat
import PIL.Image
import prunetree
import pytest
from conftest import TOP


def executed(notebook):
    return nbclient.NotebookClient(notebook, kernel_name="python3").execute()


def outputs(notebook):
    return [it for cell in notebook.cells for it in cell.get("outputs", [])]


def test_the_lab_runs():
    shown = outputs(executed(nbformat.read(TOP / "examples/lab.ipynb", 4)))
    assert [it for it in shown if it.get("name") == "stderr"] == []
    assert sum("<iframe" in it.get("data", {}).get("text/html", "") for it in shown) >= 6


def test_ten_small_searches_add_under_a_megabyte_and_each_stands_alone():
    code = "import prunetree; prunetree.search([[3, 12, 8], [2, 4, 6], [14, 5, {}]])"
    cells = [nbformat.v4.new_code_cell(code.format(nth)) for nth in range(10)]
    notebook = executed(nbformat.v4.new_notebook(cells=cells))
    assert len(json.dumps(notebook)) < 1_000_000
    assert len(outputs(notebook)) == 10
    for output in outputs(notebook):
        assert set(output.data) == {"text/html", "image/png", "text/plain"}
        assert re.findall(r'src="(\w+):', output.data["text/html"]) == ["data"]


def test_the_small_picture_is_the_full_one_but_for_its_edges():
    search = prunetree.search("bags")
    small, full = (
        PIL.Image.open(io.BytesIO(png)).convert("RGB").tobytes()
        for png in (search._repr_png_(), search.render("png", scale=1))
    )
    differences = [abs(one - other) for one, other in zip(small, full)]
    assert len(small) == len(full)
    assert max(differences) < 60
    assert sum(differences) < len(full)


def test_everything_shows_itself_and_text_stays_text():
    name = '<img src=x onerror="1">'
    tree = {name: [3, 5], "B": [2, 9]}
    for shown in (
        prunetree.search(tree, title=name),
        prunetree.search(tree).figure(step=2),
        prunetree.quiz(tree),
        prunetree.explain(tree),
        prunetree.compare(tree),
        prunetree.vary(tree, "2.1"),
        prunetree.lesson(f"# A\n\n{name}\n"),
        prunetree.search(list(range(1000)), branching=10),
    ):
        html = shown._repr_html_()
        assert html.startswith('<div class="prunetree"')
        assert name not in html
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize(("page", "last_name"), [("python", "run"), ("programs", "report")])
def test_the_manuals_examples_run(page, last_name):
    manual = (TOP / f"docs/{page}.md").read_text(encoding="utf-8")
    Path("manual.py").write_text("".join(re.findall(r"```python\n(.*?)```", manual, re.DOTALL)))
    assert last_name in runpy.run_path("manual.py")
