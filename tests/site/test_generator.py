"""What the pages say. Expected values come from the sources, in the order of `NAMES`."""

import re

import pytest

from handfoot.numbered import numbered_rules
from handfoot.options import OPTIONS
from handfoot_site import compare, errata, text
from handfoot_site.library import variants
from handfoot_site.questions import answer, answers, questions

NAMES = ("biegames", "frenzy", "hf-canasta", "remastered")
VARIANTS = {variant.slug: variant for variant in variants()}
QUESTIONS = {question.id: question for question in questions()}

EXPECTED = {
    "drew-a-red-3": "Lay it, Keep it, Lay it, Lay it",
    "caught-with-a-red-3": "lose 100, lose 100, lose 500, lose 100",
    "red-3s-never-melded": "score 100, cannot happen, lose 100, score 100",
    "many-red-3s": "score 600, score 600, score 1,000, score 600",
    "meld-black-3s": "No, No, No, No",
    "caught-with-a-black-3": "lose 5, Nothing, lose 5, lose 100",
    "how-many-from-the-pile": "7 cards, 4 cards, whole pile, 3 cards",
    "short-pile": "Yes, Yes, Yes, Yes",
    "pickup-with-a-wild": "No, No, No, No",
    "pickup-without-a-pair": "No, Yes, Yes, No",
    "pickup-rank-melded": "Yes, Yes, Yes, No",
    "pickup-to-open": "Yes, Yes, Yes, Yes",
    "black-3-on-top": "No, No, No, No",
    "wild-in-the-pile": "Yes, Yes, Yes, Yes",
    "two-and-two": "No, Yes, No, No",
    "all-wild": "No, No, Yes, Yes",
    "second-meld": "Yes, No, Yes, No",
    "three-wilds-in-a-book": "Yes, Yes, Yes, Yes",
    "add-to-a-book": "No, Yes, No, Yes",
    "fifty-to-open": "Yes, No, Yes, Yes",
    "meld-into-the-foot": "play on, play on, play on, play on",
    "discard-into-the-foot": "next turn, next turn, next turn, next turn",
    "one-clean-one-dirty": "No, Yes, No, No",
    "out-without-a-discard": "Yes, No, Yes, Yes",
    "out-with-a-discard": "Yes, Yes, Yes, No",
    "partner-not-in-foot": "No, Yes, Yes, No",
    "out-without-asking": "Yes, Yes, No, No",
    "stock-runs-out": "round ends, new stock, round ends, round ends",
}


@pytest.mark.parametrize("id", QUESTIONS)
def test_the_engine_answers_as_the_sources_do(id):
    question = QUESTIONS[id]
    for name, expected in zip(NAMES, EXPECTED[id].split(", "), strict=True):
        given = answer(question, VARIANTS[name])
        assert expected in given.headline, name
        # A refusal for some other cause would answer another question.
        assert given.rule in ("", question.rule, *(OPTIONS[key].rule for key in question.options)), name


def test_questions_have_ids_of_their_own_and_real_rules():
    assert len(QUESTIONS) == len(questions())
    assert {question.rule for question in questions()} <= set(numbered_rules())


def test_an_answer_that_rests_on_a_ruling_says_so():
    marks = [mark for shared in answers(QUESTIONS["three-wilds-in-a-book"]) for mark in shared.marks]
    assert ("remastered", "third-wild") in [(mark.variant.slug, mark.ruling.id) for mark in marks]


def test_a_cell_marks_just_the_part_that_is_not_stated():
    cell = compare.cell(VARIANTS["biegames"], "opening.minimum")
    assert [line.words for line in cell.lines] == ["50 points", "90 points", "120 points", "150 points"]
    assert [where for where, mark in cell.marks if mark.ruling.kind == "assumed"] == ["round 2, round 4"]
    assert compare.cell(VARIANTS["frenzy"], "opening.minimum").marks == ()
    ((_, disputed),) = compare.cell(VARIANTS["frenzy"], "pickup.freeze_lasts").marks
    assert disputed.ruling.id == "freeze-lasts"


@pytest.mark.parametrize(
    ("key", "shades"),
    [
        ("books.size", [0, 0, 0, 0]),
        ("values", [0, 0, 0, 0]),
        ("books.clean", [0, 0, 0, 1]),
        ("melds.wild_melds", [1, 1, 2, 2]),
        ("pickup.cards", [1, 2, 3, 4]),
        ("pickup.short_pile", [0, 0, 0, 0]),
    ],
)
def test_differences_are_shaded(key, shades):
    row = compare.comparison(key)
    assert [row.shade(compare.cell(VARIANTS[name], key)) for name in NAMES] == shades
    assert row.differs == any(shades)


@pytest.mark.parametrize(
    ("sentence", "drawn"),
    [
        ('You hold K K 2. You play "discard 7".', ["two kings, one 2"]),
        ("You have Kx7 / 9 9 9, and 3B.", ["seven kings", "three 9s", "one black 3"]),
        ('my hand is "10"', ["one 10"]),
        ("A book of 7 cards in round 2 earns 1,500, or 10 less (R4.2).", []),
    ],
)
def test_cards_in_a_sentence_are_drawn_and_numbers_are_not(sentence, drawn):
    assert re.findall(r'aria-label="(.*?)"', text.with_cards(sentence)) == drawn


def test_a_sentence_stays_text():
    assert text.with_cards("<b>K</b> & more") == "&lt;b&gt;K&lt;/b&gt; &amp; more"


def test_a_term_is_linked_once_and_never_inside_a_tag():
    page = text.html("`3R` Wild or not, wild cards are wild cards.", "../", set())
    assert re.findall(r'<a class="term" href="(.*?)">(.*?)</a>', page) == [
        ("../rules/glossary/#wild-card", "wild cards")
    ]


def test_each_contradiction_is_shown_with_the_ruling_that_settles_it():
    found = {each.ruling.id: each for each in errata.of(VARIANTS["remastered"]) if each.errors}
    assert set(found) == {"third-wild", "wild-melds", "minimum-per-team"}
    assert [statement.id for statement in found["third-wild"].printed] == ["wild-cap", "dirty-book-example"]
    assert found["minimum-per-team"].title == "Who has to reach the minimum?"
