"""The changes that make up saved progress. Replaying them in order gives the learner's state.

Of the changes that share a key only the latest matters, so files merge in any order and any number of times.
"""

from collections.abc import Iterable

from msgspec import Struct

from tui_tutor.progress.records import Result

Key = tuple[str, ...]


class _Change(Struct, frozen=True, kw_only=True, tag_field="change", tag=str.lower):
    tick: int = 0  # its place in the order of all changes, given when it is saved


class Finished(_Change, frozen=True):
    id: str
    result: Result

    @property
    def key(self) -> Key:
        return ("finished", self.id)


class Restarted(_Change, frozen=True):
    id: str
    lesson: str

    @property
    def key(self) -> Key:
        return ("restarted", self.id)


class Moved(_Change, frozen=True):
    lesson: str
    step: str

    @property
    def key(self) -> Key:
        return ("moved", self.lesson)


class Drafted(_Change, frozen=True):
    lesson: str
    step: str
    draft: str  # JSON as text, because a line that has diverged holds infinities and strict JSON has none

    @property
    def key(self) -> Key:
        return ("drafted", self.lesson, self.step)


class Chose(_Change, frozen=True):
    name: str
    value: str

    @property
    def key(self) -> Key:
        return ("chose", self.name)


Change = Finished | Restarted | Moved | Drafted | Chose


def merge(kept: dict[Key, Change], changes: Iterable[Change]) -> None:
    for change in changes:
        if kept.setdefault(change.key, change).tick < change.tick:
            kept[change.key] = change


def in_order(kept: dict[Key, Change]) -> list[Change]:
    return sorted(kept.values(), key=lambda change: (change.tick, change.key))
