import shlex

import pytest


@pytest.mark.parametrize(
    ("arguments", "code"),
    [(["biegames", "--strict"], 0), (["remastered", "--as-printed"], 1), (["cabin"], 0), (["cabin", "--strict"], 1)],
)
def test_exit_codes(handfoot, arguments, code):
    assert handfoot("check", *arguments).exit_code == code


def test_a_sheet_that_cannot_be_read_is_bad_input(handfoot, sheet):
    assert handfoot("check", sheet("melds.max_wild = 2")).exit_code == 2


def test_json_has_what_a_page_needs(handfoot):
    data = handfoot("check", "remastered", "--as-printed", "--json").data
    (example,) = (finding for finding in data["findings"] if finding["code"] == "broken-example")
    assert (data["verdict"], example["severity"]) == ("contradictory", "error")
    assert [set(statement) for statement in example["statements"]] == [{"id", "says", "file", "line"}] * 2
    assert example["witness"]["cards"] == [{"label": "Meld", "groups": [["8"] * 4 + ["2"] * 3]}]
    assert example["repairs"][0] == {"books.max_wilds": 3}


def test_a_witness_replays_as_printed_and_despite_conflicts(handfoot):
    findings = handfoot("check", "remastered", "--as-printed", "--json").data["findings"]
    (command,) = (each["witness"]["command"] for each in findings if each["code"] == "broken-example")
    assert handfoot(*shlex.split(command)[1:], "--json").data["results"][0]["rule"] == "R5.3"
    assert handfoot(*shlex.split(command.replace(" --allow-conflicts", ""))[1:]).exit_code == 2


def test_a_short_sheet_does_not_drown_in_questions(handfoot, sheet):
    path = sheet('[[rule]]\nsays = "The youngest deals."\n')
    brief, whole = handfoot("check", path).stdout, handfoot("check", path, "--all").stdout
    gaps = sum(each["code"] == "gap" for each in handfoot("check", path, "--json").data["findings"])
    assert brief.count("The rules do not say") <= 5
    assert f"the other {gaps - 5} questions" in brief
    assert f"{gaps}. " in whole
    assert "1 text-only rule (line 2)" in brief
    assert "The youngest deals." in whole


def test_a_sentence_is_shown_as_typed(handfoot, sheet):
    text = '[[rule]]\nsays = "[red]Two[/red] \\u001b[2J"\nset.draw.cards = 2\n[[rule]]\nsays = "3"\nset.draw.cards = 3'
    assert "2 | [red]Two[/red] ?[2J" in handfoot("check", sheet(text)).stdout
