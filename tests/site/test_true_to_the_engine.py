"""Compare, the pages of changes and Questions say what the engine does, and on whose word."""

import re
from itertools import combinations, permutations, product

import pytest

from handfoot import BadInput, Position, judge_moves
from handfoot.rulebook.moves import without_notation
from handfoot.sheets import summary
from handfoot_site import compare, errata, moving, text
from handfoot_site.library import chapters, variants
from handfoot_site.questions import answer, answers, listed_under, questions

VARIANTS = {variant.slug: variant for variant in variants()}
QUESTIONS = {question.id: question for question in questions()}


def shown_by_diff(old, new):
    return {each.option for each in moving._differences(old, new)[0] if each.witness}


def changes(old, new):
    found = moving.changes(VARIANTS[old], VARIANTS[new])
    return found, {change.comparison.option.key: change for group in found.values() for change in group}


@pytest.mark.parametrize(("old", "new"), list(permutations(VARIANTS, 2)))
def test_whatever_diff_has_a_witness_for_is_on_the_page_of_changes(old, new):
    _, listed = changes(old, new)
    assert shown_by_diff(VARIANTS[old], VARIANTS[new]) <= set(listed)
    told = " ".join(without_notation(words) for each in listed.values() for shown in each.examples for words in shown)
    assert re.findall(r'"|\dv\d|\bmeld new\b|\bpickup [\dAKQJ]', told) == []


def test_no_row_that_agrees_has_a_witness():
    witnessed = set().union(*(shown_by_diff(*pair) for pair in combinations(variants(), 2)))
    assert len(witnessed) > 20
    assert [key for key in witnessed if compare.comparison(key).unanimous] == []


def test_a_table_shows_what_an_option_does_and_not_its_value(handfoot):
    row = compare.comparison("going_out.concealed")
    assert {cell.variant.slug for cell in row.cells if cell.lines[0].words == "no"} == {"remastered"}
    assert compare.comparison("melds.min_naturals").unanimous
    assert (
        handfoot("show", "remastered", "--json").data["options"]["going_out.concealed"]["in_effect"]["value"] is False
    )


def test_from_biegames_to_remastered():
    found, listed = changes("biegames", "remastered")
    assert [listed[key].after.lines[0].words for key in ("going_out.concealed", "going_out.yes_binds")] == ["no", "no"]
    most = {change.comparison.option.key for change in moving.most_important(found)}
    assert {"going_out.final_discard", "opening.short_penalty", "going_out.books"} <= most
    assert "setup.seatings" not in most
    assert "no-table-talk" in [statement.id for statement in moving.customs(VARIANTS["remastered"])]


@pytest.mark.parametrize(
    ("name", "key", "marked"),
    [
        ("remastered", "pickup.blocked_by", [("a wild card, a red 3", "chosen")]),
        ("biegames", "pickup.blocked_by", [("a red 3", "inferred")]),
        ("hf-canasta", "pickup.frozen_by", []),
        ("hf-canasta", "red_threes.replace", [("the deal, the foot", "chosen")]),
        ("hf-canasta", "red_threes.set_points", []),
        ("remastered", "going_out.partner", [("", "chosen")]),
        ("frenzy", "going_out.final_discard", []),
        ("frenzy", "pickup.cards", []),
    ],
)
def test_each_member_of_a_list_is_marked_on_its_own(name, key, marked):
    assert [(part, mark.ruling.kind) for part, mark in compare.cell(VARIANTS[name], key).marks] == marked


@pytest.mark.parametrize(("id", "names"), [("black-3-on-top", set()), ("fifty-to-open", set(VARIANTS) - {"frenzy"})])
def test_an_answer_is_marked_only_for_a_ruling_that_it_rests_on(id, names):
    assert {mark.variant.slug for shared in answers(QUESTIONS[id]) for mark in shared.marks} == names


def refusals_with_other_cards(question, variant):
    """The same moves with a longer meld and a frozen pile; and, for a card added, with a wild card."""
    scene, rank = question.position, question.moves[0].split()[-1]
    tables = [f"{rank}x{size}" for size in range(3, 8)] if scene.get("table") == "9 9 9" else [scene.get("table", "")]
    piles = [scene["pile"], f"2 {scene['pile']}"] if "pile" in scene else [None]
    plays = [question.moves, *([[f"meld 2 on {rank}"]] if question.moves == [f"meld {rank}"] else [])]
    for table, pile, moves in product(tables, piles, plays):
        try:
            cards = {"table": table, "pile": pile, "hand": scene["hand"] + " 2"}
            refusal = judge_moves(Position.arrange(variant.ruleset, **scene | cards), moves).refusal
        except BadInput:
            continue
        if refusal:
            yield refusal.rule


@pytest.mark.parametrize("name", VARIANTS)
def test_a_yes_states_its_exceptions(name):
    variant, tried = VARIANTS[name], 0
    for question in questions():
        reply = answer(question, variant)
        if reply.headline == "Yes" and question.moves and not question.position.get("in_foot"):
            stated = {
                answer(question.varied(each), variant).rule for each in question.unless if each.when in reply.detail
            }
            found = set(refusals_with_other_cards(question, variant))
            assert found <= stated, question.id
            tried += len(found)
    assert tried


def test_a_question_is_listed_wherever_it_would_be_looked_for():
    assert QUESTIONS["black-3-on-top"] in listed_under("Threes")


def test_a_publisher_is_charged_only_with_real_contradictions():
    charged = {each.ruling.id for each in errata.of(VARIANTS["frenzy"]) if each.printed}
    assert charged == {"freeze-lasts", "discard-into-foot"}


def test_no_row_shows_a_default_as_a_rulebooks_word():
    rows = [row for chapter in chapters() for row in compare.in_chapter(chapter)]
    shown = [
        (cell.variant.ruleset, row.option.key) for row in rows for cell in row.cells if cell.lines and not cell.because
    ]
    assert [
        (sheet.name, key)
        for sheet, key in shown
        for row in summary.rows(sheet, key)
        if row.setting.origin == "default" and row.parts != ("3B",)
    ] == []


def test_a_rulebooks_own_name_leads_to_the_glossary():
    page = text.html("Make a canasta.", "", set(), VARIANTS["frenzy"].ruleset.words)
    assert '<a class="term" href="rules/glossary/#book">canasta</a>' in page
