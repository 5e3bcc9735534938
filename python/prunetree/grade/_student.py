"""A submission's functions and classes, as the attributes of one object."""

from __future__ import annotations

import json
import re
import sys
import tokenize
import types
from pathlib import Path
from typing import Any

from .._core import say
from .._trials import described

#: A line that only a notebook understands.
MAGIC = re.compile(r"^(\s*)[%!].*$", re.MULTILINE)


class Absent(AttributeError):
    """The submission has nothing to examine. The message is for the student."""


def pieces_of(file: Path) -> list[str]:
    """The code of each cell of a notebook, or else of the whole file."""
    if file.suffix != ".ipynb":
        with tokenize.open(file) as source:
            return [source.read()]
    cells = json.loads(file.read_bytes())["cells"]
    code = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    return [MAGIC.sub(r"\1pass", it) for it in code]


def defines(file: Path, name: str) -> bool:
    definition = re.compile(rf"^(?:(?:def|class)\s+{name}\b|{name}\s*=)", re.MULTILINE)
    try:
        return any(definition.search(piece) for piece in pieces_of(file))
    except (ValueError, SyntaxError, KeyError, TypeError):
        return False


class Student:
    """A file is run once something in it is asked for."""

    def __init__(self, folder: Path, lang: str) -> None:
        programs = [it for it in sorted(folder.rglob("*")) if it.suffix in (".py", ".ipynb")]
        is_hidden = re.compile(r"(^|/)(\.|__MACOSX)").search
        self._files = [it for it in programs if not is_hidden(it.relative_to(folder).as_posix())]
        self._modules: dict[Path, types.ModuleType] = {}
        self._lang = lang
        #: What went wrong as the files were run.
        self._notes: list[str] = []

    def __getattr__(self, name: str) -> Any:
        files = [it for it in self._files if defines(it, name)]
        if len(files) > 1:
            listed = ", ".join(it.name for it in files)
            raise Absent(say(self._lang, "grade.twice", name=name, files=listed))
        for file in files or self._files:
            if name in (found := vars(self._load(file))):
                return found[name]
        raise Absent(say(self._lang, "grade.missing", name=name))

    def _load(self, file: Path) -> types.ModuleType:
        """What a file has defined before it fails is examined all the same."""
        if file in self._modules:
            return self._modules[file]
        module = self._modules[file] = types.ModuleType(f"submission_{len(self._modules)}")
        module.__file__ = str(file)
        sys.modules[module.__name__] = module
        sys.path.append(str(file.parent))
        pieces: list[str] = []
        self._guarded(file, lambda: pieces.extend(pieces_of(file)))
        for piece in pieces:
            self._guarded(file, lambda code=piece: exec(compiled(code, file), vars(module)))
        return module

    def _guarded(self, file: Path, work: Any) -> None:
        try:
            work()
        except MemoryError:
            raise
        except EOFError:
            self._notes.append(say(self._lang, "grade.input", file=file.name))
        except SystemExit:
            self._notes.append(say(self._lang, "grade.exits", file=file.name))
        except BaseException as error:  # noqa: BLE001
            told = described(error)
            self._notes.append(say(self._lang, "grade.loading", file=file.name, error=told))


def compiled(code: str, file: Path) -> types.CodeType:
    return compile(code, str(file), "exec", dont_inherit=True)
