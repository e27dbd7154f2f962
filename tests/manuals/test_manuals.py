"""Runs the commands and the code in the README and the manuals.

A `console` block holds `$ handfoot ...` lines, each followed by what it prints: `...` stands for
anything, and white space is folded. A block with a `title` is first saved under that name, and a
`pycon` block is a doctest.
"""

import doctest
import os
import re
import shlex
import sys
from pathlib import Path

import pytest

from handfoot_cli import app
from handfoot_cli.output import console, error_console

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs" / "pages").glob("*.md"))]
BLOCK = re.compile(r'^```(\w+)(?: title="(.+?)")?\n(.*?)^```$', re.MULTILINE | re.DOTALL)


def blocks(page):
    return BLOCK.findall(page.read_text(encoding="utf-8"))


def matches(shown, printed):
    pattern = r".*?".join(re.escape(" ".join(part.split())) for part in shown.split("..."))
    return re.fullmatch(pattern, " ".join(printed.split()))


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page)], ids=lambda page: page.name)
def test_what_a_page_shows_is_what_happens(page, handfoot, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    for each in (console, error_console):
        monkeypatch.setattr(each, "_width", 200)  # so that a table's cell is not wrapped
    names = {}
    for language, title, text in blocks(page):
        if title:
            Path(title).write_text(text, encoding="utf-8")
        elif language == "pycon":
            test = doctest.DocTestParser().get_doctest(text, names, page.name, None, 0)
            assert doctest.DocTestRunner().run(test, clear_globs=False).failed == 0
            names = test.globs
        elif language == "console":
            for entry in re.split(r"^\$ ", text.replace("\\\n", ""), flags=re.MULTILINE)[1:]:
                line, _, shown = entry.partition("\n")
                program, *args = shlex.split(line)
                assert program == "handfoot"
                result = handfoot(*args)
                assert matches(shown, result.output), f"{line}\n{result.output}"
                assert result.exit_code != 2 or "error" in shown, f"{line}\n{result.output}"


def test_a_wrong_output_is_noticed():
    assert matches("a\n...\nc  d", "a b\nc d")
    assert not matches("a\n...\nc", "a b c d")


def test_the_manual_lists_every_command():
    manual = (ROOT / "docs" / "pages" / "commands.md").read_text(encoding="utf-8")
    commands = [command.name or command.callback.__name__ for command in app.registered_commands]
    assert [name for name in commands if f"`{name}`" not in manual] == []


def test_the_readme_links_to_files_that_exist():
    links = re.findall(r"\]\(([^)#]+)", (ROOT / "README.md").read_text(encoding="utf-8"))
    assert links
    assert [link for link in links if not (ROOT / link).exists()] == []
