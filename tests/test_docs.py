"""The examples in the manual are run."""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from support import FIXTURES, ROOT

PAGES = {
    str(p.relative_to(ROOT)): p.read_text() for p in (ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md")))
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "fixtures").symlink_to(FIXTURES)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)


@pytest.mark.parametrize("page", [name for name, text in PAGES.items() if ">>> " in text])
def test_python_examples(page):
    examples = doctest.DocTestParser().get_doctest(PAGES[page], {}, page, page, 0)
    assert doctest.DocTestRunner().run(examples).failed == 0


@pytest.mark.parametrize("page", [name for name, text in PAGES.items() if "```console" in text])
def test_commands(page):
    for name, text in re.findall(r"```(?:yaml|text)\n# (\S+)\n(.*?)```", PAGES[page], re.DOTALL):
        Path(name).write_text(text)
    for block in re.findall(r"```console\n(.*?)```", PAGES[page], re.DOTALL):
        for command, expected in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE):
            result = subprocess.run(command, shell=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
            assert result.stdout.decode() == expected, command


def test_ci_runs_the_readmes_test_command():
    (command,) = re.findall(r"^python3 .*pytest$", PAGES["README.md"], re.MULTILINE)
    assert command in (ROOT / ".ci" / "run").read_text()


@pytest.mark.parametrize("page", PAGES)
def test_links(page):
    for target, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", PAGES[page]):
        path = (ROOT / page).parent / target if target else ROOT / page
        assert path.exists(), target
        text = path.read_text() if heading else ""
        headings = [
            re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in re.findall(r"(?m)^#+ (.*)", text)
        ]
        assert heading in ("", *headings), (target, heading)
