"""Writing a file that a user asked for."""

from collections.abc import Iterable
from pathlib import Path

from tui_tutor.errors import TutorError


def write_file(path: Path, parts: Iterable[bytes], replace: bool, otherwise: str, make_folders: bool = False) -> None:
    """Write all of it or nothing. An existing file stays unless `replace` is set; `otherwise` says how to ask."""
    try:
        if path.exists() and not path.is_file():
            if path.is_dir():
                raise TutorError(f"{path} is a folder. Give a file name.")
            path.write_bytes(b"".join(parts))  # a pipe or a device, such as /dev/stdout
            return
        if path.exists() and not replace:
            raise TutorError(f"{path} already exists. {otherwise}")
        target = path.resolve()
        if make_folders:
            target.parent.mkdir(parents=True, exist_ok=True)
        partial = target.with_name(f".{target.name}.part")
        try:
            with partial.open("wb") as file:
                file.writelines(parts)
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise TutorError(f"{path} cannot be written: {error.strerror}.") from None
