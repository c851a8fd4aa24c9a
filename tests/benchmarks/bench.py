"""What every measure needs: tables to plot, the peers, and a fresh terminal for each run."""

import re
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from platformdirs import user_cache_path

from tests.pseudo_terminal import DEADLINE, TUTOR, Terminal

SIZE = 120, 36
WIDGETS = ("textual-plotext", "textual-plot")
PEERS = Path(__file__).with_name("peers")
PEER_PACKAGES = [*WIDGETS, "textual>=8.2,<9", "plotext<6", "pandas", "scikit-learn"]
_CODES = re.compile(rb"\x1b\[[0-?]*[ -/]*[@-~]")

Command = Sequence[str | Path]


@dataclass(frozen=True)
class Bench:
    folder: Path
    quick: bool
    peers_python: Path | None

    def amount(self, full, quick):
        return quick if self.quick else full

    def points(self, rows: int, features: int = 1) -> Path:
        path = self.folder / f"points-{rows}-{features}.csv"
        if not path.exists():
            chance = np.random.default_rng(rows)
            x = chance.uniform(0, 10, (rows, features))
            y = 3 * x.sum(axis=1) + 4 + chance.normal(0, 2, rows)
            header = ",".join([*"xuv"[:features], "y"])
            np.savetxt(path, np.column_stack([x, y]), "%.3f", ",", header=header, comments="")
        return path

    def explore(self, rows: int, *flags: str) -> Command:
        return [TUTOR, "explore", self.points(rows), *flags]

    def peer(self, script: str, *arguments: str | Path) -> Command:
        return [self.peers_python or _installed_peers(), PEERS / script, *arguments]

    def widgets(self, rows: int) -> dict[str, Command]:
        return {name: self.peer("line_fitter.py", name, self.points(rows)) for name in WIDGETS}

    def new_home(self) -> dict[str, str]:
        return {"TUTOR_HOME": tempfile.mkdtemp(dir=self.folder)}

    def open(self, command: Command, ready: str = "w = ", env=None, answers: bool = True) -> Terminal:
        """Start it, and return as soon as it has shown that text."""
        terminal = Terminal(command, SIZE, self.new_home() | (env or {}), answers=answers)
        while ready.encode() not in _CODES.sub(b"", terminal.output):
            if not terminal.read(DEADLINE):
                with terminal:
                    raise SystemExit(f"{command} never showed {ready!r}:\n{terminal.text}")
        return terminal


def _installed_peers() -> Path:
    """They need an environment of their own, since textual-plotext holds plotext at version 5."""
    home = user_cache_path("tui-tutor") / "benchmark-peers"
    python, finished = home / "bin" / "python", home / "finished"
    if not finished.exists():
        print(f"Installing the peers in {home}", file=sys.stderr)
        subprocess.run([sys.executable, "-m", "venv", "--clear", home], check=True)
        subprocess.run([python, "-m", "pip", "install", "--quiet", *PEER_PACKAGES], check=True, stdout=sys.stderr)
        finished.touch()
    return python
