import os
import subprocess
from pathlib import Path

import pytest

TOP = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PRUNETREE_LANG", raising=False)


@pytest.fixture
def command():
    """Runs the command that Cargo has built, and gives what it prints."""
    binary = os.environ.get("PRUNETREE", TOP / "target/debug/prunetree")
    return lambda *words: subprocess.run([binary, *words], check=True, capture_output=True).stdout
