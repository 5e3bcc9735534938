"""What an examination has found."""

from __future__ import annotations

import base64
import html
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ._core import say
from ._errors import Error
from ._outputs import FileName

PAGE = """<!doctype html>
<html lang="{lang}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<body style="max-width:70rem;margin:2rem auto;padding:0 1rem;font:1.1rem/1.5 system-ui,sans-serif">
<h1>{title}</h1>
{body}
</body>
</html>
"""


def page(title: str, body: str, lang: str) -> str:
    return PAGE.format(lang=lang, title=html.escape(title), body=body)


def paragraphs_html(paragraphs: Sequence[str]) -> str:
    """A paragraph of several lines is a board."""
    tags = ["pre" if "\n" in it else "p" for it in paragraphs]
    return "".join(f"<{tag}>{html.escape(it)}</{tag}>" for tag, it in zip(tags, paragraphs))


def picture_html(title: str, svg: str) -> str:
    address = f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}"
    style = "flex:1 1 20rem;min-width:0;max-width:max-content"
    return f'<img alt="{html.escape(title)}" style="{style}" src="{address}">'


class Report(str):
    """The verdict on a search function. It is its own text, so that pytest prints all of it."""

    #: "right", "wasteful", "wrong" or "crashed".
    verdict: str
    #: The smallest tree that shows the fault, as nested lists.
    tree: list[Any] | None
    #: The same in our notation, with its players and estimates.
    notation: str | None
    #: With `game=`, the position that shows it.
    state: Any
    #: The name that `mark` has for the mistake, such as "missed-deep-cutoff".
    misconception: str | None
    #: Whether it has passed on its answers alone, since its pruning could not be seen.
    is_pruning_unseen: bool = False
    _html: str
    _lang: str

    @classmethod
    def of(
        cls,
        lang: str,
        verdict: str,
        paragraphs: Sequence[str],
        drawing: str = "",
        pictures: Sequence[tuple[str, str]] = (),
        **fields: Any,
    ) -> Report:
        report = cls("\n".join([*paragraphs, "", drawing]).rstrip())
        vars(report).update(dict.fromkeys(("tree", "notation", "state", "misconception")), **fields)
        report.verdict = verdict
        report._lang = lang
        pictures_html = "".join(picture_html(*it) for it in pictures)
        row = f'<div style="display:flex;flex-wrap:wrap;align-items:start">{pictures_html}</div>'
        report._html = f'<div class="prunetree">{paragraphs_html(paragraphs)}{row}</div>'
        return report

    @property
    def passed(self) -> bool:
        return self.verdict == "right"

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return str(self)

    def _repr_html_(self) -> str:
        return self._html

    def save(self, file: FileName) -> None:
        """Writes it as a page."""
        if Path(file).suffix.lower() not in (".html", ".htm"):
            raise Error("a report is saved as .html")
        whole = page(say(self._lang, "examine.title"), self._html, self._lang)
        Path(file).write_text(whole, encoding="utf-8")
