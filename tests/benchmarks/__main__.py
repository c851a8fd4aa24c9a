"""python -m tests.benchmarks: the installed program beside its peers, as a Markdown table."""

import os
import platform
import tempfile
from pathlib import Path

import click

from tests.benchmarks import commands, crowd, keys, motion
from tests.benchmarks.bench import SIZE, Bench
from tests.benchmarks.rows import HEADING

MEASURES = {
    "keys": keys.one_view,
    "views": keys.views,
    "steps": keys.lesson_steps,
    "large": keys.large_tables,
    "start": commands.start_up,
    "fit": commands.fit,
    "light": commands.light,
    "slow-link": motion.slow_link,
    "ssh": motion.over_ssh,
    "frames": motion.frame_rate,
    "long-run": motion.long_run,
    "idle": motion.idle,
    "crowd": crowd.crowd,
}


@click.command()
@click.option("--only", multiple=True, type=click.Choice(list(MEASURES)), help="Run just this group. Repeat for more.")
@click.option("--quick", is_flag=True, help="Small inputs and few repeats: it shows that the benchmark runs, no more.")
@click.option(
    "--peers-python",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A Python with textual-plotext, textual-plot, pandas and scikit-learn. Otherwise one is made and cached.",
)
def main(only: tuple[str, ...], quick: bool, peers_python: Path | None) -> None:
    """Time the tutor that is installed beside this Python. A ratio is to the best of what it is compared with."""
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}"
    click.echo(f"{machine}, Python {platform.python_version()}, {SIZE[0]}×{SIZE[1]}{', quick run' * quick}\n")
    click.echo(HEADING)
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder), quick, peers_python)
        for name in dict.fromkeys(only or MEASURES):
            for row in MEASURES[name](bench):
                click.echo(row)


if __name__ == "__main__":
    main()
