import ast
import subprocess
import sys
from pathlib import Path

import pytest

import tui_tutor

PACKAGE = Path(tui_tutor.__file__).parent
LAYERS = [
    *("errors", "text", "decoding", "files", "regression", "tables", "progress", "runner"),
    *("lab", "plots", "course", "display", "authoring", "ui", "plain", "cli", "__main__"),
]
CONFINED = {"textual": "ui", "rich": "ui", "plotext": "plots", "click": "cli"}


def imports():
    for path in PACKAGE.rglob("*.py"):
        layer = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                yield from ((layer, alias.name) for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield layer, node.module


def test_imports_point_one_way():
    inner = {(layer, module.split(".")[1]) for layer, module in imports() if module.startswith("tui_tutor.")}
    assert len(inner) > 20
    assert [(layer, used) for layer, used in inner if LAYERS.index(used) > LAYERS.index(layer)] == []


def test_each_library_stays_in_its_layer():
    found = {(module.split(".")[0], layer) for layer, module in imports() if module.split(".")[0] in CONFINED}
    assert found == {*CONFINED.items()}


def test_nothing_imports_a_way_onto_the_network():
    assert not {module.split(".")[0] for _, module in imports()} & {"socket", "urllib", "http", "ssl", "requests"}


@pytest.mark.parametrize("arguments", [["--help"], ["list"], ["progress"]])
def test_light_commands_load_no_heavy_library(arguments):
    ran = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "tui_tutor", *arguments], capture_output=True, text=True
    )
    loaded = {line.rpartition("|")[2].strip() for line in ran.stderr.splitlines()}
    assert (ran.returncode, "click" in loaded) == (0, True)
    assert not loaded & {"textual", "plotext", "numpy"}
