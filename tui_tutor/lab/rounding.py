"""Round numbers for nudges and axes."""

import math

_RUNGS = (1, 1.5, 2, 3, 5, 7)


def tidy(value: float) -> float:
    """The value without floating-point dust: 0.3 for 0.1 + 0.2."""
    return float(f"{value:.14g}") + 0.0


def round_size(size: float) -> float:
    """The nearest of 1, 2, 5, 10, 20 and so on."""
    if not 1e-300 < size < 1e308:
        return 1.0
    power = 10.0 ** math.floor(math.log10(size))
    return tidy(power * min((1, 2, 5, 10), key=lambda digit: abs(math.log(digit * power / size))))


def next_multiple(value: float, size: float, direction: int) -> float:
    """The first multiple of `size` above the value, or below it when `direction` is -1."""
    if not abs(count := direction * value / size) < 1e13:
        return value + direction * size
    return tidy(direction * (math.floor(count + 1e-6) + 1) * size)


def next_rung(value: float, direction: int) -> float:
    """The next of 1, 1.5, 2, 3, 5, 7, 10, 15 and so on."""
    power = math.floor(math.log10(value))
    rungs = [tidy(rung * 10.0**exponent) for exponent in range(power - 1, power + 2) for rung in _RUNGS]
    return next(rung for rung in rungs[::direction] if direction * (rung - value) > value * 1e-9)
