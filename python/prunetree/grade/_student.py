"""A submission's functions and classes, as the attributes of one object."""

from __future__ import annotations
import __future__

import ast
import contextlib
import json
import re
import sys
import types
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from .._core import say
from .._trials import described

#: A line that only a notebook understands.
MAGIC = re.compile(r"^(\s*)(?:%+|!)[A-Za-z].*$", re.MULTILINE)


class Absent(AttributeError):
    """The submission has nothing to examine. The message is for the student."""


class WaitsForInput(BaseException):
    """It is no `Exception`, so that a loop which asks again does not catch it."""


def pieces_of(file: Path) -> list[str]:
    """The code of each cell of a notebook, or else of the whole file."""
    text = file.read_text(encoding="utf-8-sig", errors="replace")
    if file.suffix.lower() != ".ipynb":
        return [text]
    cells = json.loads(text)["cells"]
    return [as_python("".join(it["source"])) for it in cells if it["cell_type"] == "code"]


def as_python(cell: str) -> str:
    try:
        ast.parse(cell)
    except SyntaxError:
        return MAGIC.sub(r"\1pass", cell)
    return cell


def defines(file: Path, name: str) -> bool:
    definition = re.compile(rf"^(?:(?:def|class)\s+{name}\b|{name}\s*=)", re.MULTILINE)
    try:
        return any(definition.search(piece) for piece in pieces_of(file))
    except (ValueError, SyntaxError, KeyError, TypeError):
        return False


class Student:
    """A file is run once something in it is asked for."""

    def __init__(self, folder: Path, lang: str) -> None:
        programs = [
            it for it in sorted(folder.rglob("*")) if it.suffix.lower() in (".py", ".ipynb")
        ]
        is_hidden = re.compile(r"(^|/)(\.|__MACOSX)").search
        self._files = [it for it in programs if not is_hidden(it.relative_to(folder).as_posix())]
        self._modules: dict[Path, types.ModuleType] = {}
        self._folder = folder
        self._lang = lang
        #: What went wrong as the files were run.
        self._notes: list[str] = []

    def __getattr__(self, name: str) -> Any:
        files = [it for it in self._files if defines(it, name)]
        # A notebook may come with its own export.
        scripts = {it.with_suffix("") for it in files if it.suffix == ".py"}
        files = [it for it in files if it.suffix == ".py" or it.with_suffix("") not in scripts]
        if len(files) > 1:
            listed = ", ".join(it.name for it in files)
            raise Absent(say(self._lang, "grade.twice", name=name, files=listed))
        for file in files or self._files:
            if name in (found := vars(self._load(file))):
                return found[name]
        raise Absent(say(self._lang, "grade.missing", name=name))

    def _load(self, file: Path) -> types.ModuleType:
        """A statement that fails does not keep the others from defining what is examined."""
        if file in self._modules:
            return self._modules[file]
        module = self._modules[file] = types.ModuleType(f"submission_{len(self._modules)}")
        module.__file__ = str(file)
        sys.modules[module.__name__] = module
        sys.path += [str(file.parent), str(self._folder)]
        with self._noting(file):
            for piece in pieces_of(file):
                with self._noting(file):
                    for statement in ast.parse(piece, file.name).body:
                        with self._noting(file):
                            exec(compiled(statement, file), vars(module))
        return module

    @contextlib.contextmanager
    def _noting(self, file: Path) -> Iterator[None]:
        try:
            yield
        except MemoryError:
            raise
        except (EOFError, WaitsForInput):
            self._notes.append(say(self._lang, "grade.input", file=file.name))
        except SystemExit:
            self._notes.append(say(self._lang, "grade.exits", file=file.name))
        except BaseException as error:  # noqa: BLE001
            told = described(error)
            self._notes.append(say(self._lang, "grade.loading", file=file.name, error=told))


def compiled(statement: ast.stmt, file: Path) -> Any:
    # A statement alone would not know whether its file has postponed the annotations.
    postponed = __future__.annotations.compiler_flag
    return compile(ast.Module([statement], []), str(file), "exec", postponed, dont_inherit=True)
