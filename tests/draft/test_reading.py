"""What the reader makes of the many ways in which people say a rule."""

import re

import pytest
from draft_scores import figures, outcomes, sayings, stated, texts

from handfoot import load, loads
from handfoot.data import built_in_sheets
from handfoot.draft import draft
from handfoot.draft.by_gist import gists
from handfoot.draft.entries import phrasings
from handfoot.draft.gists import split
from handfoot.draft.misread import misstated
from handfoot.draft.patterns import pattern, vocabulary
from handfoot.draft.readings import Firmness
from handfoot.facts import CONDITIONS
from handfoot.kinds import Choice
from handfoot.options import OPTIONS
from handfoot_verify.checker import check


def states(text):
    return {line for each in draft(text).sentences for reading in each.readings for line in reading.lines()}


def findings(text, code):
    return [each for each in check(draft(text).ruleset).findings if each.code == code]


def test_each_saying_states_what_it_means():
    misread = []
    for means, text in sayings():
        found = set(outcomes(stated(loads(means).statements), stated(draft(text).ruleset.statements)).values())
        if found - {"right", "unconfirmed"} if means else found:
            misread.append(text)
    assert misread == []


def test_whole_texts_are_read_with_nothing_wrong():
    found = [(name, *each) for name, key, read in texts() for each in outcomes(key, read).items()]
    assert len(found) > 100
    assert [each for each in found if each[2] != "right"] == []


def test_harder_texts_are_mostly_read_and_never_wrongly():
    found = [
        (name, outcome, option, key.get(option))
        for name, key, read in texts("texts/harder")
        for option, outcome in outcomes(key, read).items()
    ]
    assert len(found) > 500
    assert [each for each in found if each[1] == "wrong"] == []
    assert figures([each[1:] for each in found])[0] >= 0.85


def test_practice_texts_are_mostly_read_and_seldom_wrongly():
    results = [
        (*each[::-1], key.get(each[0]))
        for _, key, read in texts("texts/practice")
        for each in outcomes(key, read).items()
    ]
    recall, _, precision = figures(results)
    assert recall >= 0.94
    assert precision >= 0.99


def test_every_option_and_kind_of_condition_has_phrasings():
    assert phrasings().keys() == OPTIONS.keys() | CONDITIONS.keys()


def test_every_choice_but_a_later_default_can_be_said():
    for key, option in OPTIONS.items():
        if isinstance(option.kind, Choice):
            said = {entry.value for entry in phrasings()[key]}
            assert option.kind.choices.keys() - {option.default} <= said, key


def test_each_phrasing_reads_its_own_example():
    unread = []
    for entry in (entry for entries in phrasings().values() for entry in entries):
        found = [r for s in draft(entry.like).sentences for r in (*s.readings, *s.candidates) if r.key == entry.key]
        is_fixed = isinstance(entry.value, str | int) and "$" not in str(entry.value) and entry.key != "setup.seatings"
        if not any(each.value == entry.value or not is_fixed for each in found):
            unread.append(entry.like)
    assert unread == []


def test_each_rewrite_captures_what_it_puts_back():
    lines = [line for stage in vocabulary()["rewrites"].values() for line in stage.splitlines() if "=>" in line]
    for source, _, meaning in (line.partition("=>") for line in lines):
        captured = pattern(source.partition("&")[0].strip()).regex.groups
        assert all(int(place) <= captured for place in re.findall(r"\$(\d)", meaning)), source


def test_no_gist_has_a_phrase_that_lacks_its_brackets():
    """A space would cut it in two, which shows as a term that is wanted after one that is not."""
    for _, gist in (*gists(Firmness.GIST), *gists(Firmness.HINT)):
        unwanted = [term.startswith("!") for term in split(gist.source, " ")]
        assert unwanted == sorted(unwanted), gist.source


def test_each_sentence_has_its_line_and_status():
    text = "Our rules\n\nWe love it.\n\n\nUse five or six decks.\nDraw two.\nThe dealer must sing.\n"
    found = [(each["line"], each["status"], each["options"]) for each in draft(text).as_json()["sentences"]]
    assert found[0] == (1, "no-rule", [])
    assert found[-3:] == [(6, "unsure", ["setup.decks"]), (7, "read", ["draw.cards"]), (8, "unread", [])]


def test_a_rule_keeps_the_authors_words_and_the_sheet_extends_nothing():
    text = 'We use 6 decks, the "big" \\ box <b>.\nThe dealer must sing.'
    sheet = loads(draft(text).sheet).sheet
    assert sheet.extends is None
    assert [(each.says, each.lines, each.text_only) for each in sheet.statements] == [
        (text.split("\n")[0], (1,), False),
        ("The dealer must sing.", (2,), True),
    ]


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("A clean book is 500.\nDraw two.\nScore 700 for each clean book.", [1, 3]),
        ("You take the top six cards of the discard pile.\nPicking up the pile means taking five cards.", [1, 2]),
        ("To open:\n0-3,000: 50\n3,000-5,995: 90\n6,000 and up: 120", [2]),
    ],
)
def test_a_contradiction_is_carried_through_to_check(text, lines):
    (conflict,) = findings(text, "conflict")
    assert [each.line for each in conflict.statements] == lines


def test_a_worked_example_is_held_against_the_rules():
    text = "A meld cannot have more than 2 wild cards.\nA dirty book has wilds (e.g., four 8s and three wild cards)."
    (broken,) = findings(text, "broken-example")
    assert [each.line for each in broken.statements] == [1, 2]


@pytest.mark.parametrize(
    ("text", "example"),
    [
        ("Three kings are worth 30.", '{ meld = "K K K", points = 30 }'),
        ("Three 9s and a 2 are enough to open in round 1.", '{ opening = "9 9 9 2", round = 1, legal = true }'),
        ("Two queens and two jokers is not a meld.", '{ meld = "Q Q JK JK", legal = false }'),
        ("Three decks (162 cards) for two players.", '{ seating = "1v1", cards = 162 }'),
    ],
)
def test_worked_examples(text, example):
    assert f"example = {example}" in states(text)


def test_each_band_of_scores_has_its_own_minimum():
    (line,) = states("To open: up to 2000 you need 50, from 2005 to 4000 you need 90, and above that 120.")
    bands = loads(line.removeprefix("set.")).statements[0].claims
    assert [(each.when.high_score, each.value) for each in bands] == [(2000, 50), (4000, 90), (None, 120)]


def test_a_loose_reading_that_disagrees_with_an_exact_one_is_a_question():
    made = draft("A book is eight cards.\n\nSeven cards closes it up.")
    assert [each.status for each in made.sentences] == ["read", "unsure"]


def test_a_hint_counts_only_where_the_text_says_nothing_firmer():
    hint = "When you have seven together, stack them."
    assert states(hint) == {"set.books.size = 7"}
    assert states(f"A book is eight cards.\n\n{hint}") == {"set.books.size = 8"}


def test_a_list_given_in_part_is_added_to():
    assert states("A black 3 blocks the pile.") == {'add.pickup.blocked_by = ["black_three"]'}


def test_another_game_in_the_same_file_is_left_alone():
    text = (
        "# Card nights\n## Canasta\nDraw one card.\n## Hand and Foot\nDraw two cards.\n## Variations\nDraw three cards."
    )
    assert states(text) == {"set.draw.cards = 2"}


def test_an_exception_is_not_made_a_contradiction():
    made = draft("We use five decks.\nWith six players, use seven decks.")
    assert [each.status for each in made.sentences] == ["read", "unread"]


def test_a_kind_of_book_that_has_no_price_cannot_be_required():
    made = draft("To go out you need a clean book, a dirty book and a book of sevens.")
    assert [each.status for each in made.sentences] == ["unread"]


@pytest.mark.parametrize(
    ("says", "value", "warned"),
    [
        ("Going out earns 200.", "going_out.bonus = 100", True),
        ("Going out earns 200.", "going_out.bonus = 200", False),
        ("A red 3 in your hand costs 500.", "red_threes.caught = 500", True),
        ("Wild cards may not outnumber naturals.", 'melds.wild_ratio = "fewer_than_naturals"', True),
        ("You need 50, 90, 120 and 150 to open.", "opening.minimum = { by_round = [50, 90, 130, 150] }", True),
        ("Aces are worth 15.", "values.A = 20", True),
        ("Use five decks for four players.", 'setup.decks = "players + 1"', False),
        ("Some people give 200 for going out.", "going_out.bonus = 100", False),
    ],
)
def test_a_sentence_that_disagrees_with_its_value(says, value, warned):
    (statement,) = loads(f'[[rule]]\nsays = "{says}"\nset.{value}').statements
    assert bool(list(misstated(statement))) is warned


def test_check_warns_of_a_misstated_rule():
    report = check(loads('extends = "biegames"\n[[rule]]\nsays = "Going out earns 200."\nset.going_out.bonus = 150'))
    (warning,) = report.warnings
    assert (warning.code, warning.options) == ("misstated", ("going_out.bonus",))
    assert "200 points" in warning.detail
    assert "150 points" in warning.detail


def test_no_built_in_sheet_is_called_misstated():
    statements = (each for name in built_in_sheets() for each in load(name, allow_conflicts=True).sheet.statements)
    assert [each.says for each in statements if any(misstated(each))] == []
