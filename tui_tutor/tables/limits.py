"""How large a table may be."""

from tui_tutor.errors import TutorError

MAX_BYTES = 512 * 2**20
MAX_LINES = 5_000_000
MAX_COLUMNS = 2_000
MAX_SHEET_CELLS = 50_000_000


def check_limit(amount: float, limit: int, unit: str, subject: str = "The file") -> None:
    if amount > limit:
        raise TutorError(f"{subject} is over the limit of {limit:,} {unit}. Save a smaller part of it and open that.")


def check_size(size: int, subject: str = "The file") -> None:
    check_limit(size / 2**20, MAX_BYTES // 2**20, "MB", subject)
