"""The page's Python, run natively."""

import json
import re
from base64 import b64encode

import pytest

from checker.bridge import call
from checker.bridge.answers import answers
from checker.bridge.differences import differences
from checker.bridge.editing import edit
from checker.bridge.findings import check
from checker.bridge.reading import view
from checker.bridge.wording import words
from handfoot import load, loads
from handfoot.data import built_in_sheets
from handfoot.draft import draft
from handfoot_verify.checker import apply_repair
from handfoot_verify.checker.conflicts import clashes, settlements
from handfoot_verify.checker.gaps import gaps
from handfoot_verify.checker.sheet import SheetUnderCheck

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
    assert edited(START, answer("draw.cards", 3), undo("draw.cards")) == START


def test_an_answer_is_kept_though_the_base_agrees_with_it():
    moved = {"do": "heading", "key": "extends", "value": "remastered"}
    text = edited(START, answer("books.clean", 700), answer("books.clean", 500), moved)
    assert (load("remastered").rules().books.clean, loads(text).rules().books.clean) == (700, 500)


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


def test_rules_in_one_list_and_an_editors_first_line_survive_edits():
    text = '#:schema ./sheet.json\nrule = [{ says = "A." }, { says = "B." }]\n'
    named = {"do": "heading", "key": "name", "value": "Ours"}
    after = edited(text, {"do": "remove", "says": "A."}, {"do": "add", "rule": {"says": "C."}}, named)
    assert after.startswith("#:schema") and [each.says for each in loads(after).statements] == ["B.", "C."]


def test_a_sentence_is_corrected_in_place_and_beats_a_usual_answer():
    text = 'books.clean = 500\ndraw.cards = 2\n\n[[rule]]\nid = "s1"\nsays = "A."\n\n[[rule]]\nid = "s2"\nsays = "B."\n'
    rule = {"id": "s1", "says": "A.", "set.books.clean": 700, "set.values.4_7": 10, "add.pickup.frozen_by": ["wild"]}
    result = edit(text, [{"do": "restate", "id": "s1", "rule": rule}])
    assert [each.id for each in loads(result["text"]).statements] == ["draw.cards", "s1", "s2"]
    named = result["view"]["named"]["s1"]
    assert named["rule"] == rule and [part["words"] for part in named["parts"]] == [
        "Clean book: 700 points",
        "Card values: 10 points for 4s, 5s, 6s and 7s",
        "What freezes the pile: including a wild card",
    ]


def restated(text, stated):
    rule = {"id": "s1", "says": "A."}
    text = edited(text, {"do": "add", "rule": rule}, {"do": "restate", "id": "s1", "rule": rule | stated})
    return loads(text, allow_conflicts=True)


@pytest.mark.parametrize(
    ("text", "stated", "played"),
    [
        ("books = { clean = 600, dirty = 250 }", {"set.books.clean": 700}, {"books.clean": 700, "books.dirty": 250}),
        ('values = { "4-7" = 1, A = 15 }', {"set.values.5": 10}, {"values.4": 1, "values.5": 10, "values.A": 15}),
        ("game.rounds = 4", {"set.game.target": 9000}, {"game.rounds": None, "game.target": 9000}),
    ],
)
def test_a_corrected_sentence_replaces_the_answers_that_it_contradicts_and_no_others(text, stated, played):
    ruleset = restated(text, stated)
    assert answers(ruleset).items() >= played.items() and not any(ruleset.conflicts())


def test_a_sentence_about_one_member_of_a_list_does_not_take_the_list_away():
    ruleset = restated('discard.banned = ["wild"]', {"add.discard.banned": ["red_three"]})
    assert [each.id for each in ruleset.statements] == ["discard.banned", "s1"]


def test_a_rising_answer_goes_in_comes_out_and_is_put_in_words():
    rising = {"by_round": [60, 100], "then_add": 30}
    shown = edit(START, [answer("opening.minimum", rising)])["view"]
    assert shown["answers"]["opening.minimum"] == rising
    assert words("opening.minimum", rising) == "60 and 100 points, round by round, then 30 more each round"
    assert shown["statements"][0]["words"].endswith("100 points in round 2, then 30 more each round.")


def test_a_pasted_text_is_shown_in_plain_words_with_a_table_as_one_reading():
    text = "Minimum meld\nRound 1: 50\nRound 2: 90\n\nNo wild cards on sevens. Use five or six decks.\n"
    opened = json.loads(call("paste", json.dumps({"text": text, "file": "Ours"})))["answer"]
    heading, table, limit, hedge = opened["sentences"]
    assert heading["heading"] and (table["text"], table["status"]) == ("Round 1: 50\nRound 2: 90", "read")
    assert [part["words"] for part in view(opened["text"])["named"][limit["id"]]["parts"]] == ["No wild cards on 7s"]
    assert [each["words"] for each in hedge["candidates"]] == ["Decks: 5 decks", "Decks: 6 decks"]
    (rule,) = hedge["candidates"][1]["rules"]
    assert loads(edited(opened["text"], {"do": "restate", "id": rule["id"], "rule": rule})).rules().setup.decks == 6


def test_the_page_asks_what_the_terminal_asks():
    drafted = draft("A clean book is worth 700 points. Draw two cards.")
    report = check(drafted.sheet)
    asked = report["shown"]["interview"]
    assert asked == [question.option for question in drafted.questions()]
    assert set() < set(asked) < {each["options"][0] for each in report["findings"] if each["code"] == "gap"}


@pytest.mark.parametrize("content", [b" \r\n", "".encode("utf-8-sig"), "\n".encode("utf-16"), b"# Ours\n"])
def test_a_file_with_nothing_in_it_is_refused(content):
    opened = call("open_file", json.dumps({"content": b64encode(content).decode(), "file": "ours.toml"}))
    assert json.loads(opened) == {"refusal": "It is empty."}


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
    assert [each["words"] for each in conflict["shown"]["statements"]] == ["Cards drawn: 3 cards.", "Draw one."]
    kept = [conflict["shown"]["repairs"][each["wins"]][0]["value"] for each in conflict["shown"]["statements"]]
    assert kept == [3, 1]
    assert "two answers" in json.loads(call("rulebook", json.dumps({"text": text, "table": ""})))["refusal"]


@pytest.mark.parametrize("base", ["tournament", "rising-quota", "knee-and-foot-scoring"])
def test_each_repair_of_an_inherited_conflict_removes_it(base):
    text = f'extends = "{base}"\n'
    conflict = check(text)["findings"][0]
    assert conflict["code"] == "conflict" and "ine " not in conflict["shown"]["detail"]
    assert len(conflict["shown"]["repairs"]) == 2
    for repair in conflict["shown"]["repairs"]:
        mended = edited(text, *(answer(each["key"], each["value"]) for each in repair))
        assert conflict["message"] not in [finding["message"] for finding in check(mended)["findings"]]


@pytest.mark.parametrize(
    "base", [name for name in built_in_sheets() if any(load(name, allow_conflicts=True).conflicts())]
)
def test_a_mended_start_can_be_compared_with_the_original(base):
    text = f'extends = "{base}"\n'
    contested = clashes(loads(text, allow_conflicts=True))
    for clash in contested:
        text = apply_repair(text, next(settlements(loads(text, allow_conflicts=True), clash)))
    found = differences(text)
    assert {each["option"] for each in found} >= {clash.option for clash in contested}
    assert any("gives two answers" in each["note"] for each in found)


def test_edits_made_together_fail_together_and_name_the_rule_in_the_way():
    example = {"do": "add", "rule": {"says": "Seven 7s.", "example": {"meld": "7x7", "book": "sevens"}}}
    text = edited(START, answer("books.special.sevens", SEVENS), answer("going_out.books", {"sevens": 1}), example)
    result = edit(text, [{"do": "all", "edits": [undo("going_out.books"), undo("books.special.sevens")]}])
    assert result["text"] == text and "Seven 7s." in result["refusals"][0]
    assert result["refusals"][0].endswith('There is no kind of book called "sevens".')


def test_rewording_a_rule_keeps_the_rest_of_it():
    rule = '\n[[rule]]\nid = "deal"\nsays = "{}"\nsee = ["R2.5"]\n'
    assert edited(START + rule.format("Old."), {"do": "reword", "says": "Old.", "to": "New."}) == START + rule.format(
        "New."
    )


@pytest.mark.parametrize(
    "slip", ["books.cleen = 600\n", 'draw.cards = "lots"\n', "opening.minimom = [\n  50,\n]\n", "what?\n"]
)
def test_a_slip_hides_no_answer_and_outlives_an_edit(slip):
    result = edit(f"{START}{slip}books.dirty = 250\n", [answer("books.dirty", 200)])
    assert result["text"] == f"{START}{slip}books.dirty = 200\n"
    assert (len(result["view"]["mistakes"]), result["view"]["answers"]["books.dirty"]) == (1, 200)


@pytest.mark.parametrize(
    ("text", "change"),
    [
        ('draw.cards = "lots"\n', answer("draw.cards", 3)),
        ("name = 3\n", {"do": "heading", "key": "name", "value": "Ours"}),
        ('[[rule]]\nsays = "A."\n[[rule]]\nsays = "B."\nset.books.cleen = 1\n', {"do": "remove", "says": "B."}),
        ('[[rule]]\nsays = "B."\nset.draw.cards = 1\nset.books.cleen = 1\n', answer("draw.cards", 3)),
    ],
)
def test_no_edit_repeats_the_key_of_a_slip_or_parts_it_from_its_rule(text, change):
    result = edit(text, [change])
    assert result["text"] == text and "Mend it under" in result["refusals"][0]


@pytest.mark.parametrize(
    "text", ["format = 2\n", 'extends = "nobody"\n', "[books\nclean = 1\n", "[[rule]]\nsays = 3\n"]
)
def test_a_slip_that_could_change_what_other_lines_mean_shows_no_answers(text):
    assert list(view(text)) == ["mistakes"]


def test_the_usual_answers_are_stated_and_change_no_play():
    text = "values = { A = 15 }\nbooks.clean = 700\ngame.target = 8500\n"
    asked = [gap.options[0] for gap in gaps(SheetUnderCheck(loads(text)))]
    after = loads(edited(text, {"do": "usual", "options": asked}))
    assert len(asked) > 30 and not list(gaps(SheetUnderCheck(after)))
    assert answers(after) == answers(loads(text))


@pytest.mark.parametrize(
    "said",
    [
        'melds.max_wilds = 2\n[[rule]]\nsays = "So."\nexample = { meld = "8x4 2 2 JK", legal = true }',
        "setup.decks = 1\nsetup.packets = [20, 20]",
        "going_out.books = { clean = 1, dirty = 30 }",
        'every_meld = "size > 1"\nbooks.wild = 900\nmelds.wild_melds = false',
        'setup.seatings = ["1v1v1v1"]\n[[rule]]\nsays = "Pairs."\nset.setup.seatings = ["2v2"]',
        'opening.minimum.by_players.4 = 50\n[[rule]]\nsays = "So."\nexample = { seating = "2v2", cards = 9 }',
    ],
)
def test_a_finding_names_no_line_key_or_formula(said):
    report = check(START + said)
    told = [report["shown"]["checked"], *report["shown"]["undecided"]]
    for shown in (finding["shown"] for finding in report["findings"]):
        told += [shown["title"], shown["detail"], *(each["words"] for each in shown["statements"])]
        told += [each["words"] for repair in shown["repairs"] for each in repair]
    assert report["findings"] and not re.findall(r"(?i)\blines? \d|shoe|sheet|statement|[=<>_]|1v1v", " ".join(told))


def test_a_condition_is_compared_as_its_sentence():
    (found,) = differences(START + '[[rule]]\nsays = "Pure 7s."\nevery_meld = "rank != 7 or wilds == 0"\n')
    assert found["words"] == ["no such rule", "Pure 7s."]
