"""Writes prunetree/_options.pyi, so that editors know the keywords. After an option has changed,
run it with `python -I` and the package installed. A test fails until that is done."""

from __future__ import annotations

import json
from pathlib import Path

from prunetree._core import keywords

STUB = Path(__file__).parent / "prunetree" / "_options.pyi"
COMMANDS = ("draw", "explain", "solve", "compare", "vary", "lesson")
HEAD = '''"""The keywords of each function. python/write_options.py writes this file."""

from typing import Any, Literal, TypedDict
'''


def fields(command: str) -> list[str]:
    written = []
    for keyword, kind, choices, _, text in keywords(command):
        types = {"switch": "bool | None", "choice": f"Literal{json.dumps(choices)} | None"}
        if keyword != "leaf":
            written.append(f'    {keyword}: {types.get(kind, "Any")}\n    """{text} """\n')
    return written


def stub() -> str:
    common = [it for it in fields("draw") if all(it in fields(other) for other in COMMANDS)]
    classes = [f"class CommonOptions(TypedDict, total=False):\n{''.join(common)}"]
    for command in COMMANDS:
        own = "".join(it for it in fields(command) if it not in common)
        classes.append(f"class {command.title()}Options(CommonOptions, total=False):\n{own}")
    return "\n".join([HEAD, *classes])


if __name__ == "__main__":
    STUB.write_text(stub(), encoding="utf-8")
