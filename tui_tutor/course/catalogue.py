"""Which lessons there are. This reads only their outlines, so listing them needs none of the maths."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from tui_tutor.course.document import read_document
from tui_tutor.errors import TutorError, near_match
from tui_tutor.progress import SOLVED, Outline, Progress
from tui_tutor.text import inert

SUFFIXES = (".yaml", ".yml")
USUAL_MINUTES = 10

_PACKAGE = Path(__file__).parents[1]
BUNDLED = _PACKAGE / "lessons" if (_PACKAGE / "lessons").is_dir() else _PACKAGE.parent / "lessons"


@dataclass(frozen=True)
class Listing:
    path: Path
    outline: Outline
    minutes: int
    glossary: dict[str, str]


def lesson_files(folder: Path) -> list[Path]:
    """The folder's lessons, with lesson2 before lesson10."""

    def order(path: Path) -> list[str]:
        return [part.zfill(12) if part.isdigit() else part for part in re.split(r"(\d+)", path.stem)]

    try:
        files = [path for path in folder.iterdir() if path.suffix.lower() in SUFFIXES and not path.name.startswith(".")]
    except OSError as error:
        raise TutorError(f"The lesson folder {folder} cannot be read: {error.strerror}.") from None
    return sorted(files, key=order)


def read_catalogue() -> tuple[list[Listing], list[str]]:
    """The bundled lessons and those in TUTOR_LESSONS, and a line for each that could not be listed."""
    entries: dict[str, Listing] = {}
    problems = []
    named = [os.path.expanduser(name) for name in os.getenv("TUTOR_LESSONS", "").split(os.pathsep) if name]  # noqa: PTH111
    for folder in map(Path, dict.fromkeys(map(os.path.realpath, [str(BUNDLED), *named]))):
        try:
            paths = lesson_files(folder)
        except TutorError as error:
            problems.append(f"{error} Check TUTOR_LESSONS.")
            continue
        for path in paths:
            try:
                entry = read_entry(path)
                if (first := entries.setdefault(entry.outline.id, entry)) is not entry:
                    raise TutorError(f"{path}: The id '{entry.outline.id}' is taken by {first.path}. Choose another.")
            except TutorError as error:
                problems.append(str(error))
    return list(entries.values()), problems


def read_entry(path: Path) -> Listing:
    match read_document(path).tree:
        case {"id": str(name), "title": str(title), "steps": list(steps)} as tree:
            ids = tuple(_one_line(step.get("id")) for step in steps if isinstance(step, dict))
            minutes, glossary = str(tree.get("minutes")), tree.get("glossary")
            terms = glossary.items() if isinstance(glossary, dict) else ()
            return Listing(
                path,
                Outline(_one_line(name), _one_line(title), ids),
                int(minutes) if re.fullmatch("[0-9]{1,4}", minutes) else USUAL_MINUTES,
                {_one_line(term): _one_line(text) for term, text in terms},
            )
    raise TutorError(f"{path}: A lesson needs an id, a title and steps. For details: tutor check {path}")


def _one_line(text: object) -> str:
    return inert(" ".join(str(text).split()))


def bundled_lesson(name: str) -> Path | None:
    """A bundled lesson's file is named after its id, so none has to be read."""
    return next((path for path in lesson_files(BUNDLED) if path.stem == name.lower()), None)


def find_lesson(name: str) -> Path:
    """The file for a lesson's id, its number, or a path."""
    if Path(name).suffix.lower() in SUFFIXES or os.sep in name:
        return Path(name)
    wanted = f"lesson{name.lstrip('0')}" if name.isdigit() else name
    if bundled := bundled_lesson(wanted):
        return bundled
    entries, problems = read_catalogue()
    paths = {entry.outline.id.lower(): entry.path for entry in entries}
    if found := paths.get(wanted.lower()) or paths.get(name.lower()):
        return found
    advice = near_match(wanted.lower(), [*paths, *(path.name for path in Path().glob("*.y*ml") if path.stem == name)])
    raise TutorError("\n".join([f"There is no lesson '{name}'.{advice} See: tutor list", *problems]))


def lesson_number(name: str) -> str:
    """'2' for lesson2, and '' for an id of any other form."""
    return name[6:] if re.fullmatch("lesson[0-9]+", name) else ""


def steps_done(entry: Listing, progress: Progress) -> int:
    outcomes = progress.outcomes(entry.outline.id)
    return sum(outcomes.get(step) in SOLVED for step in entry.outline.steps)


def next_lesson(entries: list[Listing], progress: Progress) -> Listing | None:
    """The lesson in hand, or the first after it that has not been gone through."""
    ids = [entry.outline.id for entry in entries]
    start = ids.index(progress.last_lesson) if progress.last_lesson in ids else 0
    ahead = entries[start:] + entries[:start]
    unseen = (entry for entry in ahead if not progress.outcomes(entry.outline.id).keys() >= {*entry.outline.steps[-1:]})
    return next(unseen, None) or next(
        (entry for entry in ahead if steps_done(entry, progress) < len(entry.outline.steps)), None
    )
