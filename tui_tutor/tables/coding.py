"""The last step for a column: dates become days, and two labels become 0 and 1."""

import numpy as np

from tui_tutor.errors import TutorError
from tui_tutor.tables.dates import date_text
from tui_tutor.tables.naming import quoted
from tui_tutor.tables.readers import DateReader, LabelReader
from tui_tutor.tables.scan import Chosen, Floats


def code(values: Floats, column: Chosen, classes: bool) -> tuple[Floats, list[str]]:
    """The column as a fit should see it, with notes that say what was done."""
    reader, name = column.reader, column.name
    if isinstance(reader, LabelReader):
        return _two_classes(values, name, {at: reader.labels[int(at)] for at in np.unique(values)}, by_label=True)
    if classes:
        return _two_classes(values, name, {value: f"{value:g}" for value in np.unique(values)}, by_label=False)
    if isinstance(reader, DateReader):
        lowest = values.min()
        order = {"dmy": ", read day first", "mdy": ", read month first", None: ""}[reader.order]
        return (values - lowest) / 86400, [f"{name} holds dates{order}, counted in days since {date_text(lowest)}."]
    return values, reader.notes


def _two_classes(values: Floats, name: str, labels: dict[float, str], by_label: bool) -> tuple[Floats, list[str]]:
    if len(labels) != 2:
        shown = ", ".join(map(quoted, list(labels.values())[:4])) + ", …" * (len(labels) > 4)
        raise TutorError(
            f"{name} needs exactly two values to serve as classes, but has {len(labels):,} in the usable rows: "
            f"{shown}. Correct it or choose another column."
        )
    # Alphabetical order gives 1 to yes, true and pass.
    zero, one = sorted(labels, key=lambda value: labels[value].casefold() if by_label else value)
    note = f"In {name}, {quoted(labels[one])} counts as 1 and {quoted(labels[zero])} as 0."
    return (values == one).astype(np.float64), [note]
