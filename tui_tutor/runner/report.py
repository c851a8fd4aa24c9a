"""What goes to the child process, and what comes back. Both travel as JSON that allows NaN and infinity."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Job:
    code: str
    function: str
    calls: list[list[Any]]
    seconds: float


@dataclass(frozen=True)
class Report:
    """How a run ended. There are no results when there is an error."""

    results: list[list[float | list[Any]]] = field(default_factory=list)  # for each call, the values it returned
    error: str = ""
    line: int | None = None  # in the learner's own code
    output: str = ""  # what it printed
    missing: str = ""  # the package that it tried to import, if that is not installed
