"""`handfoot rulebook`."""

import pytest


def said(result):
    return " ".join(result.stdout.split())


def test_the_rulebook_is_printed_or_written(handfoot, tmp_path):
    printed = handfoot("rulebook", "frenzy").stdout
    assert printed.startswith("# Hand and Foot: Frenzy\n")
    for name in ("rules.md", "rules.HTML"):
        assert handfoot("rulebook", "frenzy", "-o", tmp_path / name).exit_code == 0
    assert (tmp_path / "rules.md").read_text(encoding="utf-8") == printed
    assert (tmp_path / "rules.HTML").read_text(encoding="utf-8").startswith("<!DOCTYPE html>")


def test_a_file_is_replaced_only_when_asked_and_never_by_a_failure(handfoot, tmp_path):
    path = tmp_path / "rules.md"
    path.write_text("mine")
    refused = handfoot("rulebook", "frenzy", "-o", path)
    assert (refused.exit_code, "--force" in refused.stderr) == (2, True)
    assert handfoot("rulebook", "no-such-sheet", "-o", path, "--force").exit_code == 2
    assert path.read_text() == "mine"
    assert handfoot("rulebook", "frenzy", "-o", path, "--force").exit_code == 0
    assert "Frenzy" in path.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("rules.pdf", "must end in .md or .html"),
        ("missing/rules.md", "there is no folder"),
        ("folder.md", "is a folder"),
        ("file/rules.md", "cannot be written"),
    ],
)
def test_a_path_that_cannot_be_written(handfoot, tmp_path, name, message):
    (tmp_path / "folder.md").mkdir()
    (tmp_path / "file").touch()
    result = handfoot("rulebook", "frenzy", "-o", tmp_path / name)
    assert result.exit_code == 2
    assert message in result.stderr


def test_a_sheet_with_a_conflict_has_no_rulebook(handfoot, sheet):
    result = handfoot("rulebook", sheet('draw.cards = 2\n[[rule]]\nsays = "Draw three."\nset.draw.cards = 3'))
    assert (result.exit_code, result.stdout) == (2, "")
    assert "conflicts" in result.stderr
