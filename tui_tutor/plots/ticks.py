"""Round, short labels for an axis."""

import math
from functools import lru_cache
from typing import NamedTuple

from tui_tutor.lab.data import Span
from tui_tutor.lab.rounding import tidy


class Ticks(NamedTuple):
    labels: tuple[tuple[float, str], ...]
    offset: str = ""  # what the labels leave out, when the values are large and close together


@lru_cache(maxsize=64)
def ticks(span: Span, most: int, log: bool = False, whole: bool = False) -> Ticks:
    low, high = span
    if not 1e-305 < high - low < math.inf:
        return Ticks(())
    if log and high - low <= 2.5:
        return _within_a_few_powers(span, most)
    rough = (high - low) / max(most, 2)
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(size * power for size in (1, 2, 5, 10) if size * power >= rough)
    if step * 2 > high - low:  # two ticks at least, or there is no scale
        step = max(size * power for size in (0.5, 1, 2, 5) if size * power * 2 <= high - low)
    step = max(step, 1) if whole or log else step
    values = [count * step for count in range(math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9) + 1)]
    if log:
        return Ticks(tuple((power, _short(10.0**power, 10.0**power)) for power in values if power <= 308))
    base = values[0] if values and abs(values[0]) > 1e5 * step else 0.0
    labels = tuple((value, _short(tidy(round((value - base) / step) * step), step)) for value in values)
    return Ticks(labels, f" {'−' if base > 0 else '+'} {abs(tidy(base)):,.15g}" if base else "")


def _within_a_few_powers(span: Span, most: int) -> Ticks:
    """On a log scale too short to show only powers of ten."""
    low, high = (10.0 ** min(end, 307) for end in span)
    if high < 5 * low:
        labels, offset = ticks((low, high), most)
        return Ticks(tuple((math.log10(value), text) for value, text in labels), offset)
    rungs = [digit * 10.0**power for power in range(math.floor(span[0]), math.ceil(span[1])) for digit in (1, 2, 5)]
    inside = [tidy(rung) for rung in rungs if low <= rung <= high]
    return Ticks(tuple((math.log10(rung), _short(rung, rung)) for rung in inside[:: 1 + len(inside) // (most + 2)]))


def _short(value: float, step: float) -> str:
    if value == 0:
        return "0"
    if not 1e-3 <= abs(value) < 1e12:
        mantissa, exponent = f"{value:.5e}".split("e")
        return f"{float(mantissa):g}e{int(exponent)}"
    for size, suffix in ((1e9, "bn"), (1e6, "M"), (1e3, "k")):
        if abs(value) >= size and step >= max(size / 10, 2000):
            return f"{value / size:g}{suffix}"
    return f"{value:.10g}"
