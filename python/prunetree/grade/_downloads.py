"""Whose each file is, from the names that course sites give their downloads."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

#: Each site's form of a name. `when` tells attempts apart, and `file` is the student's own name.
SITES = [
    # Moodle. Its number is not the student's id.
    r"(?P<name>.+?)_(?P<only_here>\d+)_assignsubmission_file_?(?P<file>.*)",
    # Blackboard
    r".+_(?P<id>[^_]+)_attempt_(?P<when>\d{4}(?:-\d\d){5})(?:_(?P<file>.+)|\.txt)?",
    # Brightspace
    r"(?P<only_here>\d+)-\d+ - (?P<name>.+?) - (?P<when>\w{3} \d+, \d{4} \d+ [AP]M)"
    r"(?: - (?P<file>.+))?",
    # Canvas. It numbers a file that is handed in again.
    r"(?P<name>[^_]+)_(?:LATE_|late_)?(?P<id>\d+)_\d+_(?P<file>.+?)(?:-\d+)?(?P<extension>\.\w+)",
]
#: Any other name is taken for an id and a name, in either order.
ID = re.compile(r"[A-Za-z]?\d{3,}")
CLUTTER = re.compile(r"\..*|__MACOSX|__pycache__|index\.html|.*_assignsubmission_(?!file).*")


@dataclass
class Submission:
    id: str
    name: str
    #: Each file or folder, by the name that it is to have when it runs. A folder's may be empty.
    files: dict[str, Path] = field(default_factory=dict)

    @property
    def label(self) -> str:
        return f"{self.name} {self.id}".strip()


def time_of(when: str | None) -> datetime:
    if not when:
        return datetime.min
    if when.endswith("M"):
        day, clock, half = when.rsplit(" ", 2)
        return datetime.strptime(f"{day} {clock:0>4} {half}", "%b %d, %Y %I%M %p")
    return datetime.strptime(when, "%Y-%m-%d-%H-%M-%S")


def fields_of(entry: Path) -> dict[str, str]:
    for site in SITES:
        if found := re.fullmatch(site, entry.name):
            return found.groupdict(default="")
    stem = entry.name if entry.is_dir() else entry.stem
    number = ID.search(stem)
    name = re.sub(r"[\s_+-]+", " ", ID.sub(" ", stem, count=1)).strip()
    # Such a name says too little to take two files for one student's.
    fields = {"id": number.group() if number else "", "name": name, "only_here": entry.name}
    return {**fields, "file": "" if entry.is_dir() else entry.name}


def by_numbers(entry: Path) -> str:
    """Sorts 9 before 10, so that Canvas's later copy of a file comes last."""
    return re.sub(r"\d+", lambda digits: digits.group().zfill(20), entry.name)


def find_submissions(folder: Path) -> list[Submission]:
    """One for each student. Of several attempts, the last counts."""
    attempts: dict[tuple[str, ...], dict[datetime, Submission]] = {}
    for entry in sorted(folder.iterdir(), key=by_numbers):
        if CLUTTER.fullmatch(entry.name):
            continue
        fields = fields_of(entry)
        student_id, name = fields.get("id", ""), fields.get("name", "")
        own = attempts.setdefault((student_id, name, fields.get("only_here", "")), {})
        attempt = own.setdefault(time_of(fields.get("when")), Submission(student_id, name))
        file = fields["file"] + fields.get("extension", "")
        attempt.files[file if file or entry.is_dir() else entry.name] = entry
    return [own[max(own)] for own in attempts.values()]
