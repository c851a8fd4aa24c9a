"""The process in which the learner's code runs."""

import builtins
import faulthandler
import json
import math
import os
import resource
import signal
import sys
import tempfile
import traceback
from collections.abc import Callable
from contextlib import suppress
from types import ModuleType
from typing import Any, NoReturn

from tui_tutor.runner import limits
from tui_tutor.runner.report import Job, Report
from tui_tutor.runner.values import Converter, UnusableError

FILENAME = "<your code>"
IMPORTING, RUNNING = b"importing", b"running"  # messages to the warden; the only other one is the report
STOP_SIGNALS = (signal.SIGUSR1, signal.SIGTERM)  # in the order that the warden tries them
EXITED = "Your code called exit(). Use return to hand back the answer."


class Refusal(BaseException):
    """Ends the run with this message. Not an Exception, so that a learner's `except Exception` lets it through."""


def work(job: Job, folder: str, printed: int, messages: int, stack: int) -> None:
    """Run the job. The last three arguments are pipes to the warden."""

    def send(message: bytes) -> None:
        with open(messages, "wb", closefd=False) as pipe:
            pipe.write(message + b"\n")

    _move_in(folder, printed)
    _tell_line_when_stopped(stack)
    usual_memory = resource.getrlimit(resource.RLIMIT_AS)
    _set_limits(job.seconds)
    try:
        report = Report(results=_results(job, send))
    except BaseException as error:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_AS, usual_memory)  # explaining a MemoryError takes memory
        report = _explain(error)
    for stream in (sys.stdout, sys.stderr):
        with suppress(Exception):  # the learner may have closed or replaced it
            stream.flush()
    send(json.dumps(vars(report)).encode())


def _move_in(folder: str, printed: int) -> None:
    os.setsid()
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    os.chdir(folder)
    os.environ["TMPDIR"] = tempfile.tempdir = folder
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(printed, 1)
    os.dup2(printed, 2)
    sys.stdout = sys.stderr  # line-buffered, so what was printed before a crash is kept, and in order
    sys.argv = [FILENAME]


def _tell_line_when_stopped(stack: int) -> None:
    """A Python handler cannot interrupt C. Faulthandler's can, but may crash on a half-built frame, so it is second."""

    def tell(*_: object) -> NoReturn:
        faulthandler.dump_traceback(stack, all_threads=False)
        os._exit(0)

    in_python, in_c = STOP_SIGNALS
    signal.signal(in_python, tell)
    faulthandler.register(in_c, stack, all_threads=False, chain=True)
    faulthandler.enable(stack, all_threads=False)


def _set_limits(seconds: float) -> None:
    for kind, most in (
        (resource.RLIMIT_CORE, 0),
        (resource.RLIMIT_AS, limits.MEMORY_GB * 2**30),
        (resource.RLIMIT_FSIZE, limits.FILE_BYTES),
        (resource.RLIMIT_CPU, math.ceil(seconds + limits.IMPORT_SECONDS)),  # in case the warden itself is killed
    ):
        with suppress(ValueError, OSError):  # the machine's own limit is already lower
            resource.setrlimit(kind, (most, resource.getrlimit(kind)[1]))


def _results(job: Job, send: Callable[[bytes], None]) -> list[list[Any]]:
    import numpy as np

    code = compile(job.code, FILENAME, "exec", dont_inherit=True)
    module = sys.modules["learner"] = ModuleType("learner")
    vars(builtins).update(input=_no_input, __import__=_untimed_import(send))
    send(RUNNING)
    exec(code, vars(module))
    function = vars(module).get(job.function)
    if not callable(function):
        raise Refusal(f"Your code has no function named {job.function}. Define it with: def {job.function}(...):")
    converter = Converter()
    results = []
    for call in job.calls:
        returned = function(*(np.array(value, dtype=float) if isinstance(value, list) else value for value in call))
        try:
            results.append(converter.entries(returned))
        except UnusableError as error:
            raise Refusal(f"{job.function}() returned {error}") from None
    return results


def _no_input(prompt: object = "") -> NoReturn:
    raise Refusal("input() is not available here. Your function gets its values as arguments.")


def _untimed_import(send: Callable[[bytes], None]) -> Callable[..., ModuleType]:
    """An `__import__` that stops the warden's clock, but only once for each import: it may be in an endless loop."""
    real_import = builtins.__import__
    seen = set()
    importing = False

    def untimed(name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0) -> ModuleType:
        nonlocal importing
        statement = (name, *(fromlist or ()))
        if importing or statement in seen:
            return real_import(name, globals, locals, fromlist, level)
        seen.add(statement)
        importing = True
        send(IMPORTING)
        try:
            return real_import(name, globals, locals, fromlist, level)
        finally:
            importing = False
            send(RUNNING)

    return untimed


def _explain(error: BaseException) -> Report:
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILENAME]
    line = lines[-1] if lines else None
    message = f"{type(error).__name__}: {error}".removesuffix(": ")
    match error:
        case Refusal():
            message = str(error)
        case SystemExit():
            message = EXITED
        case MemoryError():
            message = limits.TOO_MUCH_MEMORY
        case SyntaxError() if error.filename == FILENAME:
            message, line = f"{type(error).__name__}: {error.msg}", error.lineno
    return Report(error=message, line=line, missing=_missing_package(error))


def _missing_package(error: BaseException) -> str:
    """What there is to install. A misspelt part of a package that did load does not count."""
    package = (error.name or "").partition(".")[0] if isinstance(error, ModuleNotFoundError) else ""
    return "" if sys.modules.get(package) else package
