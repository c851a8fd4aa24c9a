import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests import pictures
from tui_tutor.display.keys import all_keys

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r'(?:\]\(|src=")(?!http|#)([^)#"]+)', page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in PAGES[0].read_text("utf-8")] == []


def test_every_key_is_documented_as_help_describes_it():
    page = (ROOT / "docs/using.md").read_text("utf-8").lower()
    assert [key for _, keys in all_keys() for key, about in keys if f"`{key}` | {about.lower()}" not in page] == []


def test_the_commands_for_own_data_run(tmp_path):
    script = "\n".join(re.findall(r"```sh\n(.*?)```", (ROOT / "docs/own-data.md").read_text("utf-8"), re.DOTALL))
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    ran = subprocess.run(
        ["sh", "-ec", script], cwd=tmp_path, env=os.environ | {"PATH": path}, capture_output=True, text=True
    )
    assert ran.returncode == 0, ran.stderr
    assert "score = 7 × hours + 42.5" in ran.stdout


def test_the_pictures_can_be_generated_from_the_app():
    assert "Measuring the miss" in pictures.screenshot()
    assert "converged" in pictures.recording()
