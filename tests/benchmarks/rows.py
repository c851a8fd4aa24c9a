"""A measurement, its target, and its line in the table."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import inf

HEADING = "| measure | tutor | compared with | ratio | target | met |\n|---|---|---|---|---|---|"


@dataclass(frozen=True)
class Row:
    """The target is to be `better` times below the lowest rival, `within` so many times it, or inside a bound."""

    name: str
    value: float
    unit: str
    rivals: Mapping[str, float] | None = None
    better: float | None = None
    within: float | None = None
    at_most: float | None = None
    at_least: float | None = None

    def __str__(self) -> str:
        rivals = sorted((self.rivals or {}).items(), key=lambda rival: rival[1])
        beside = ", ".join(f"{name} {self._amount(value)}" for name, value in rivals)
        ratio = target = ""
        met = None
        if rivals:
            best = rivals[0][1]
            gain, share = best / self.value if self.value else inf, self.value / best if best else inf
            ratio = f"{share:.2f}× as much" if self.within else f"{gain:.1f}× less"
            if self.better:
                target, met = f"{self.better:g}× less", gain >= self.better
            elif self.within:
                target, met = f"at most {self.within:g}×", share <= self.within
        if self.at_most is not None:
            target, met = f"at most {self._amount(self.at_most)}", self.value <= self.at_most
        elif self.at_least is not None:
            target, met = f"at least {self._amount(self.at_least)}", self.value >= self.at_least
        verdict = "" if met is None else "yes" if met else "**no**"
        return f"| {self.name} | {self._amount(self.value)} | {beside} | {ratio} | {target} | {verdict} |"

    def _amount(self, value: float) -> str:
        return f"{value:,.{int(value < 100 and value % 1 > 0)}f} {self.unit}"
