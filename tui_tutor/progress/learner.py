"""One learner's progress, as the rest of the program sees it."""

import getpass
import json
import os
from collections import Counter
from pathlib import Path
from typing import Any

from tui_tutor.progress.changes import Change, Chose, Drafted, Finished, Key, Moved, Restarted
from tui_tutor.progress.records import Outcome, Result, best
from tui_tutor.progress.store import Store, unique_id


class Progress:
    """What was saved under `home` when this login began, plus its own work. With no home, nothing is saved.

    `record` and `restart` save at once. The `set_` methods are cheap enough for every key press, and wait for `save`.
    """

    def __init__(self, home: Path | None) -> None:
        self.results: list[Result] = []  # all history, oldest first
        self.last_lesson: str | None = None
        self._outcomes: dict[str, dict[str, Outcome]] = {}
        self._restarts: Counter[str] = Counter()
        self._places: dict[str, str] = {}
        self._drafts: dict[str, dict[str, str]] = {}
        self._settings: dict[str, str] = {}
        self._unsaved: dict[Key, Change] = {}
        self._warnings: list[str] = []
        self._warnings_taken = 0
        self._store = None if home is None else Store(home / "progress", self._warn)
        for change in self._store.load() if self._store else ():
            self._apply(change)

    @classmethod
    def open(cls) -> "Progress":
        """The progress under TUTOR_HOME, or else in the platform's user state folder."""
        if home := os.environ.get("TUTOR_HOME"):
            return cls(Path(os.path.expanduser(home)).absolute())  # noqa: PTH111 (Path's raises on an unknown ~user)
        from platformdirs import user_state_path

        return cls(user_state_path("tui-tutor"))

    def record(self, result: Result) -> None:
        self._change(Finished(unique_id(), result))
        self.save()

    def outcomes(self, lesson: str) -> dict[str, Outcome]:
        """The best outcome of each step since the lesson was last restarted."""
        return dict(self._outcomes.get(lesson, {}))

    def restart(self, lesson: str) -> None:
        """Clear the lesson's outcomes, place and drafts. Its results stay, for review."""
        self._change(Restarted(unique_id(), lesson))
        self.save()

    def restarts(self, lesson: str) -> int:
        return self._restarts[lesson]

    def place(self, lesson: str) -> str | None:
        return self._places.get(lesson)

    def set_place(self, lesson: str, step: str) -> None:
        if (lesson, step) != (self.last_lesson, self.place(lesson)):
            self._change(Moved(lesson, step))

    def draft(self, lesson: str, step: str) -> dict[str, Any]:
        try:
            draft = json.loads(self._draft_text(lesson, step))
        except (ValueError, RecursionError):
            return {}
        return draft if isinstance(draft, dict) else {}

    def set_draft(self, lesson: str, step: str, draft: dict[str, Any]) -> None:
        if (text := json.dumps(draft)) != self._draft_text(lesson, step):
            self._change(Drafted(lesson, step, text))

    def setting(self, name: str) -> str | None:
        return self._settings.get(name)

    def set_setting(self, name: str, value: str) -> None:
        if value != self.setting(name):
            self._change(Chose(name, value))

    def save(self) -> None:
        """Write whatever is not on disk yet. A failure becomes a warning, and the next call tries again."""
        if self._store:
            self._store.save(list(self._unsaved.values()))
        self._unsaved.clear()

    def take_warning(self) -> str | None:
        """The next storage problem that the learner has not been told about."""
        if self._warnings_taken == len(self._warnings):
            return None
        self._warnings_taken += 1
        return self._warnings[self._warnings_taken - 1]

    def _warn(self, warning: str) -> None:
        if warning not in self._warnings:
            self._warnings.append(warning)

    def _draft_text(self, lesson: str, step: str) -> str:
        return self._drafts.get(lesson, {}).get(step, "{}")

    def _change(self, change: Change) -> None:
        self._apply(change)
        self._unsaved.pop(change.key, None)  # so that it goes to the end of the order
        self._unsaved[change.key] = change

    def _apply(self, change: Change) -> None:
        match change:
            case Finished(result=result):
                self.results.append(result)
                if not result.review:
                    outcomes = self._outcomes.setdefault(result.lesson, {})
                    outcomes[result.step] = best([result.outcome, outcomes.get(result.step, "skipped")])
            case Restarted(lesson=lesson):
                self._restarts[lesson] += 1
                for by_lesson in (self._outcomes, self._places, self._drafts):
                    by_lesson.pop(lesson, None)
            case Moved(lesson=lesson, step=step):
                self._places[lesson] = step
                self.last_lesson = lesson
            case Drafted(lesson=lesson, step=step, draft=draft):
                self._drafts.setdefault(lesson, {})[step] = draft
            case Chose(name=name, value=value):
                self._settings[name] = value


def login_name() -> str:
    try:
        return getpass.getuser()
    except (OSError, KeyError):  # a user id with no name, as in some containers
        return "learner"
