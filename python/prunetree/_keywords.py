"""The command's options in a function's signature and its help, from their one definition."""

from __future__ import annotations

import inspect
import textwrap
from typing import Any, Callable, TypeVar

from ._core import keywords

Function = TypeVar("Function", bound=Callable[..., Any])


def takes_options_of(command: str) -> Callable[[Function], Function]:
    """Spells out a function's `**options`."""

    def spell_out(function: Any) -> Any:
        signature = inspect.signature(function)
        # The types are in the source for editors. In `help()` they would only be noise.
        *own, _ = (it.replace(annotation=it.empty) for it in signature.parameters.values())
        lines = [inspect.getdoc(function) or "", "", "Keywords:"]
        for keyword, _, choices, default, text in keywords(command):
            if keyword in signature.parameters:
                continue
            own.append(inspect.Parameter(keyword, inspect.Parameter.KEYWORD_ONLY, default=None))
            text += f" [{', '.join(choices)}]" if choices else ""
            text += f" [default: {default}]" if default else ""
            lines += textwrap.wrap(f"  {keyword}: {text}", 88, subsequent_indent=" " * 6)
        function.__signature__ = signature.replace(parameters=own)
        function.__doc__ = "\n".join(lines)
        return function

    return spell_out
