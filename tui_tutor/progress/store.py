"""A folder of changes that many logins share without locks, which hang or fail on NFS.

Two rules make that safe. A file never changes once it has its name. A file is deleted only after everything in
it is on disk in another one.
"""

import os
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from tui_tutor.progress import versioned
from tui_tutor.progress.changes import Change, Key, in_order, merge

MOST_FILES = 32  # more than this are combined, since each costs a round trip to the file server at every start
MOST_LISTINGS = 50
ABANDONED_AFTER = 24 * 3600  # seconds


class Saved(versioned.Document, frozen=True):
    changes: list[Change]


def unique_id() -> str:
    return os.urandom(8).hex()


class Store:
    """One login's access to the folder. Trouble with the disk goes to `warn` and is never raised."""

    def __init__(self, folder: Path, warn: Callable[[str], None]) -> None:
        self._folder = folder
        self._warn = warn
        self._everything: dict[Key, Change] = {}
        self._merged: set[str] = set()  # the files whose changes are all in _everything
        self._refused: set[str] = set()
        self._mine: dict[Key, Change] = {}
        self._my_file: str | None = None
        self._behind = False
        self._obstacle = ""  # why saving first failed

    def load(self) -> list[Change]:
        self._catch_up()
        return in_order(self._everything)

    def save(self, changes: list[Change]) -> None:
        """Write these changes, and any that an earlier call could not write."""
        if changes:
            self._add(changes)
        if not self._behind:
            return
        try:
            written = self._write(self._mine)
        except OSError as error:
            self._obstacle = self._obstacle or _cause(error)  # one wording, so one warning, though the cause may vary
            self._warn(
                f"Progress cannot be saved ({self._obstacle}). "
                "Carry on: it saves when it can. TUTOR_HOME picks another folder."
            )
            return
        replaced, self._my_file, self._behind = self._my_file, written, False
        with suppress(OSError):  # the work is safe by now, and the next save tidies again
            if replaced:
                self._delete([replaced])
            if len(self._merged) > MOST_FILES:
                self._combine()

    def _add(self, changes: list[Change]) -> None:
        # Ticks start above every tick on disk, so a slow or reset clock cannot put new work behind old.
        self._catch_up()
        newest = max((change.tick for change in self._everything.values()), default=0)
        first = max(newest + 1, int(time.time() * 1e6))
        stamped = [replace(change, tick=tick) for tick, change in enumerate(changes, first)]
        merge(self._mine, stamped)
        merge(self._everything, stamped)
        self._behind = True

    def _catch_up(self) -> None:
        """Merge the files not seen before. One that vanishes has been replaced, so look again."""
        for _ in range(MOST_LISTINGS):
            names = self._listing()
            self._merged &= names
            found = [self._read(name) for name in names - self._merged - self._refused]
            if all(found):
                return

    def _listing(self) -> set[str]:
        try:
            return {path.name for path in self._folder.iterdir() if path.suffix == ".json"}
        except (FileNotFoundError, NotADirectoryError):
            return set()
        except OSError as error:
            self._warn_unreadable(error)
            return set()

    def _read(self, name: str) -> bool:
        """Merge or refuse one file. False if it is no longer there."""
        path = self._folder / name
        try:
            merge(self._everything, versioned.load(path.read_bytes(), Saved).changes)
        except OSError as error:
            if name not in self._listing():
                return False
            self._warn_unreadable(error)
        except versioned.NewerFormatError:
            self._warn("Some progress was saved by a newer version of tutor and is left alone. Upgrade to see it.")
        except versioned.DamagedError:
            with suppress(OSError):
                path.rename(path.with_suffix(f".{unique_id()}.damaged"))
            self._warn("A damaged progress file was set aside, not deleted. The rest of your work is loaded.")
        else:
            self._merged.add(name)
            return True
        self._refused.add(name)
        return True

    def _warn_unreadable(self, error: OSError) -> None:
        self._warn(f"Some saved progress cannot be read ({_cause(error)}). It is left alone for the next start.")

    def _write(self, changes: dict[Key, Change]) -> str:
        """Put the changes on disk in a new file, all or nothing, and return its name."""
        for folder in (self._folder.parent, self._folder):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        partial = self._folder / f"{unique_id()}.partial"
        try:
            with open(partial, "xb", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
                file.write(versioned.dump(Saved(versioned.FORMAT, in_order(changes))))
                file.flush()
                os.fsync(file.fileno())
            name = partial.rename(partial.with_suffix(".json")).name
        except OSError:
            partial.unlink(missing_ok=True)
            raise
        _sync_folder(self._folder)
        self._merged.add(name)
        return name

    def _delete(self, names: Iterable[str]) -> None:
        for name in names:
            (self._folder / name).unlink(missing_ok=True)
            self._merged.discard(name)

    def _combine(self) -> None:
        combined = list(self._merged)
        for _ in range(2):  # two copies, so that one damaged file cannot cost a whole term
            self._write(self._everything)
        self._delete(combined)
        stale = time.time() - ABANDONED_AFTER
        self._delete(path.name for path in self._folder.glob("*.partial") if path.stat().st_mtime < stale)


def _sync_folder(folder: Path) -> None:
    """Make a rename outlast a power cut, on the file systems that offer this."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _cause(error: OSError) -> str:
    return (error.strerror or "disk error").lower()[:50]
