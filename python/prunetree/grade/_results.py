"""The files that grading makes."""

from __future__ import annotations

import html
import json
import re
from collections import Counter
from dataclasses import dataclass
from typing import Callable

from .._core import gradebook, say, spreadsheet
from .._report import page, paragraphs_html
from ._assignment import Part
from ._downloads import Submission
from ._worker import Outcome


@dataclass(frozen=True)
class Results:
    title: str
    parts: list[Part]
    #: Each submission, with an outcome for each part.
    graded: list[tuple[Submission, list[Outcome]]]
    lang: str

    def scores(self, outcomes: list[Outcome]) -> list[float]:
        return [part.score(it.verdict) for part, it in zip(self.parts, outcomes)]

    def gradebook(self, like: bytes | None) -> tuple[bytes, list[str]]:
        """The CSV, and what the marker should look at."""
        parts = [(part.name, part.points) for part in self.parts]
        rows = [((who.id, who.name), self.scores(outcomes)) for who, outcomes in self.graded]
        sheet, warnings = gradebook(self.title, parts, rows, like, self.lang)
        ids = Counter(who.id for who, _ in self.graded if who.id)
        doubts: dict[str, Callable[[Submission, Outcome], bool]] = {
            "grade.same-id": lambda who, _: ids[who.id] > 1,
            "grade.crashed": lambda _, outcome: outcome.verdict == "crashed",
            "grade.unseen": lambda _, outcome: outcome.is_pruning_unseen,
        }
        for key, holds in doubts.items():
            found = [who.label for who, own in self.graded if any(holds(who, it) for it in own)]
            warnings += [say(self.lang, key, who=", ".join(map(repr, found)))] if found else []
        return sheet, warnings

    def misconceptions(self) -> bytes:
        keys = ("grade.part", "grade.verdict", "class.misconception", "class.count")
        rows = [[say(self.lang, key) for key in keys]]
        for nth, part in enumerate(self.parts):
            found = Counter((it[nth].verdict, it[nth].misconception) for _, it in self.graded)
            for (verdict, cause), count in found.most_common():
                name = say(self.lang, f"misconception.{cause}") if cause else ""
                rows.append([part.name, verdict, name, str(count)])
        return spreadsheet(rows)

    def feedback(self) -> dict[str, str]:
        """Each student's page, by a file name that no other has, in any letter case."""
        pages = {}
        taken: Counter[str] = Counter()
        for submission, outcomes in self.graded:
            stem = re.sub(r"\W+", "-", f"{submission.id} {submission.name}").strip("-")[:60]
            taken[stem.lower()] += 1
            suffix = f"~{taken[stem.lower()]}" if taken[stem.lower()] > 1 else ""
            body = "\n".join(map(self.section, self.parts, outcomes))
            title = f"{self.title}: {submission.label}"
            pages[f"{stem or 'student'}{suffix}.html"] = page(title, body, self.lang)
        return pages

    def section(self, part: Part, outcome: Outcome) -> str:
        score = part.score(outcome.verdict)
        heading = say(self.lang, "grade.score", name=part.name, score=score, points=part.points)
        return f"<h2>{html.escape(heading)}</h2>{paragraphs_html(outcome.notes)}{outcome.html}"

    def for_gradescope(self) -> str:
        [(_, outcomes)] = self.graded
        tests = [
            {
                "name": part.name,
                "score": float(part.score(outcome.verdict)),
                "max_score": float(part.points),
                "status": "passed" if outcome.verdict == "right" else "failed",
                "output": "\n".join([*outcome.notes, outcome.text]),
                "output_format": "text",
            }
            for part, outcome in zip(self.parts, outcomes)
        ]
        return json.dumps({"score": float(sum(self.scores(outcomes))), "tests": tests}, indent=2)
