"""`handfoot rule` and `handfoot rulebook`."""

import pytest

from handfoot.numbered import numbered_rules
from handfoot.rulebook import glossary
from handfoot.rulebook.lookup import look_up


def said(result):
    return " ".join(result.stdout.split())


@pytest.mark.parametrize(
    ("query", "first"),
    [
        *((id, "R4.2") for id in ("R4.2", "r4.2", " 4.2 ", "Rule 4.2")),
        *((words, "R8.1") for words in ("red three", "red 3s", "RED THREES", "red 3's")),
        *((words, "R7.6") for words in ("frozen", "freeze", "is the pile frozen?")),
        *((words, "R10.1") for words in ("go out", "going out", "went out")),
        ("canasta", "R5.1"),
        ("natural canasta", "R5.2"),
        ("black threes", "R8.6"),
        ("how many decks", "R1.2"),
        ("how many wilds in a meld", "R4.2"),
        ("how many books to go out", "R10.2"),
        ("do I need to discard to go out", "R10.3"),
        ("ask my partner", "R10.5"),
        ("can I add to a book", "R5.4"),
        ("what is a joker worth", "R1.4"),
        ("the stock runs out", "R3.7"),
        ("pick up the foot", "R9.1"),
        ("picking up the pile", "R7.1"),
        ("can I discard a wild card", "R3.3"),
        ("can I move a joker", "R4.6"),
        ("how much is a red three worth", "R8.3"),
        ("tie", "R11.4"),
    ],
)
def test_rules_are_found_as_players_ask(query, first):
    assert look_up(query).rules[0].id == first


def test_every_title_and_every_name_in_the_glossary_is_found():
    for rule in numbered_rules().values():
        assert all(rule in look_up(words).rules for words in (rule.title, *rule.also)), rule.id
    for term in glossary():
        assert all(term in look_up(name).terms for name in (term.term, *term.also)), term.term


def test_rulebooks_that_agree_are_folded_and_each_is_cited(handfoot):
    result = handfoot("rule", "r10.3")
    assert result.exit_code == 0
    assert "BieGames and Hand and Foot Canasta You may meld your last card or discard it." in said(result)
    assert "Source, BieGames: “Going out”, line 105" in said(result)
    assert "Frenzy To go out you must discard your last card" in said(result)


def test_folding_never_hides_a_guess(handfoot):
    text = said(handfoot("rule", "R8.5"))
    assert "never picked up costs 100 points.ᵃ A mark here may hold for only some" in text
    assert "Source, Remastered: a ruling (assumed)" in text


def test_one_sheet_with_the_glossary(handfoot):
    text = said(handfoot("rule", "frozen", "pile", "--rules", "biegames"))
    assert text.startswith("Frozen pile: A pile that can be taken only with a pair")
    assert "BieGames No such rule." in text
    assert "Frenzy" not in text


def test_a_house_sheet_is_cited_by_line_and_its_text_stays_text(handfoot, sheet):
    path = sheet('[draw]\ncards = 3\n[[rule]]\nsays = "[bold]*Slowly*[/] <b> {{ x }}"\nsee = ["R3.2"]')
    text = said(handfoot("rule", "R3.2", "--rules", path))
    assert "take three cards" in text
    assert "At this table: [bold]*Slowly*[/] <b> {{ x }}" in text
    assert "lines 2 and " in text


def test_json(handfoot):
    (rule,) = handfoot("rule", "R2.3", "--json").data["rules"]
    (version,) = (version for version in rule["versions"] if version["applies"])
    assert (rule["id"], version["rules"]) == ("R2.3", "remastered")
    assert "100 points" in version["text"]
    assert version["statements"][0]["kind"] == "stated"


@pytest.mark.parametrize(
    ("query", "code", "message"),
    [
        ("trumps", 1, "Try a word"),
        ("canata", 1, 'Did you mean "canasta"?'),
        ("???", 1, "Try a word"),
        ("R4.99", 2, "Chapter 4 runs from R4.1 to R4.8"),
        ("r12.1", 2, "The rules run from R1.1 to R11.5"),
        (" ", 2, "Give a rule number"),
    ],
)
def test_nothing_found(handfoot, query, code, message):
    result = handfoot("rule", query)
    assert result.exit_code == code
    assert message in " ".join(result.output.split())
    assert handfoot("rule", query, "--json").exit_code == code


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
