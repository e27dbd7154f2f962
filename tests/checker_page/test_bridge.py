"""The page's Python, run natively."""

import json

import pytest

from checker.bridge import call
from checker.bridge.answers import answers
from checker.bridge.editing import edit
from checker.bridge.findings import check
from handfoot import load, loads
from handfoot.data import built_in_sheets

START = 'name = "Ours"\nextends = "biegames"\n'
SEVENS = {"rank": "7", "clean_only": True, "bonus": 1500, "counts_as": "own"}


def answer(key, value):
    return {"do": "answer", "key": key, "value": value}


def undo(key):
    return {"do": "undo", "key": key}


def edited(text, *edits):
    result = edit(text, list(edits))
    assert result["refusals"] == []
    return result["text"]


@pytest.mark.parametrize("name", ["frenzy", "pennies-from-heaven", "rising-quota", "sevens-family"])
def test_another_sheets_answers_go_in_and_come_out_again(name):
    ours, theirs = answers(load("biegames")), answers(load(name, allow_conflicts=True))
    changes = {key: value for key, value in theirs.items() if value not in (None, ours.get(key))}
    text = edited(START, *(answer(*change) for change in changes.items()))
    assert answers(loads(text)).items() >= changes.items()
    assert edited(text, *map(undo, reversed(changes))) == START


def test_changing_your_mind_leaves_no_litter():
    assert edited(START, answer("draw.cards", 3), answer("draw.cards", 4)) == START + "draw.cards = 4\n"
    assert edited(START, answer("draw.cards", 3), answer("draw.cards", 2)) == START


def test_a_comment_outlives_the_answer_that_it_was_beside():
    text = START + "draw.cards = 3  # Nan's way\n"
    for change in (answer("draw.cards", 4), undo("draw.cards")):
        assert "# Nan's way" in edited(text, change)
    assert "# ours" in edited('name = "A"  # ours\n', {"do": "heading", "key": "name", "value": "B"})


def test_one_card_of_a_range_changes_alone():
    values = loads(edited(START + 'values = { "4-7" = 1 }\n', answer("values.5", 2), undo("values.6"))).rules().values
    assert [values[card] for card in "4567"] == [1, 2, 5, 1]


def test_removing_a_rule_takes_only_that_rule():
    rule = '\n[[rule]]\nsays = "Like so."\nexample = {{ meld = "{}", legal = true }}\n'
    text = START + rule.format("K K K") + "# Between\n" + rule.format("9 9 9")
    first = edit(text, [])["view"]["statements"][0]
    left = edited(text, {"do": "remove", "says": "Like so.", "means": first["meaning"]})
    assert "# Between" in left and [each.example.meld for each in loads(left).statements] == ["9 9 9"]


@pytest.mark.parametrize(
    ("text", "change", "reason"),
    [
        (
            edited(START, answer("books.special.sevens", SEVENS), answer("going_out.books", {"sevens": 1})),
            undo("books.special.sevens"),
            "no kind of book",
        ),
        (
            START + "".join(f'[[rule]]\nsays = "{each}"\n' for each in "ABCD") + 'overrules = ["rule-2"]\n',
            {"do": "remove", "says": "A"},
            "Other lines of the sheet depend on this one",
        ),
    ],
)
def test_an_edit_that_would_break_other_lines_is_refused(text, change, reason):
    result = edit(text, [change])
    assert result["text"] == text and reason in result["refusals"][0]


def test_windows_line_endings_are_kept():
    assert edited(START.replace("\n", "\r\n"), answer("draw.cards", 3)).count("\r\n") == 3


@pytest.mark.parametrize("name", list(built_in_sheets())[4::5])
def test_a_whole_sheet_is_shown_and_checked(name):
    arguments = json.dumps({"text": built_in_sheets()[name].read_text(encoding="utf-8")})
    view, report = (json.loads(call(job, arguments))["answer"] for job in ("view", "check"))
    assert view["name"] == report["name"] and all(len(each["lines"]) >= 2 for each in view["statements"])


def test_a_conflict_shows_both_sides_and_cannot_be_played():
    text = START + 'draw.cards = 3\n[[rule]]\nsays = "Draw one."\nset.draw.cards = 1\n'
    conflict = check(text)["findings"][0]
    assert [each["says"] for each in conflict["shown"]["statements"]] == ["Cards drawn: 3 cards.", "Draw one."]
    assert (
        "two answers" in json.loads(call("meld", json.dumps({"text": text, "cards": "K K K", "round": 1})))["refusal"]
    )


@pytest.mark.parametrize("base", ["tournament", "rising-quota", "knee-and-foot-scoring"])
def test_each_repair_of_an_inherited_conflict_removes_it(base):
    text = f'extends = "{base}"\n'
    conflict = check(text)["findings"][0]
    assert conflict["code"] == "conflict" and "ine " not in conflict["shown"]["detail"]
    assert len(conflict["shown"]["repairs"]) == 2
    for repair in conflict["shown"]["repairs"]:
        mended = edited(text, *(answer(each["key"], each["value"]) for each in repair))
        assert conflict["message"] not in [finding["message"] for finding in check(mended)["findings"]]
