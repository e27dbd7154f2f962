"""A family's rulebook is in the family's words, and never says the opposite of them."""

import re

import pytest

from handfoot import BadSheet, load, loads
from handfoot.data import rulebook_names
from handfoot.numbered import numbered_rules
from handfoot.rulebook import escaped, glossary, in_own_words, quick_reference, rule_text, rulebook_markdown

NEW_DECK = '[[rule]]\nsays = "When the stock is gone, Grandpa decides."\nsee = ["R3.7"]\n'


@pytest.mark.parametrize("name", ["cabin", "vegas-style", "family-with-runs", "sevens-family"])
def test_every_sentence_of_a_family_is_printed(name):
    ruleset = load(name)
    text = rulebook_markdown(ruleset)
    assert [each.says for each in ruleset.statements if not each.short_form and escaped(each.says) not in text] == []


def test_a_sentence_is_printed_with_the_option_that_it_sets():
    ruleset = loads('[[rule]]\nsays = "Nana draws three"\nset.draw.cards = 3')
    assert rule_text(ruleset, "R3.2").startswith("**At this table:** Nana draws three.\n\nTo draw, take three cards")


def test_an_inherited_sentence_is_printed_until_it_is_changed(sheet):
    sheet('[[rule]]\nsays = "Nana draws three."\nset.draw.cards = 3', "nana.toml")
    assert "Nana" in rule_text(load(sheet('extends = "nana.toml"')), "R3.2")
    assert "Nana" not in rule_text(load(sheet('extends = "nana.toml"\ndraw.cards = 2')), "R3.2")


@pytest.mark.parametrize("base", ["", 'extends = "biegames"\n', 'draw.short_stock = "end_round"\n'])
@pytest.mark.parametrize("replaces", [True, False])
def test_a_text_only_rule_comes_first_and_stands_alone_if_the_sheet_says_so(base, replaces):
    ruleset = loads(base + NEW_DECK + "replaces = true" * replaces)
    row = next(line for line in quick_reference(ruleset).splitlines() if line.startswith("| **No stock**"))
    for printed in (rule_text(ruleset, "R3.7"), row):
        theirs, _, ours = printed.partition("Apart from that")
        assert "Grandpa decides" in theirs
        assert ("the round ends" in theirs, "the round ends" in ours) == (False, not replaces)
    assert ("stands in place of R3.7" in rulebook_markdown(ruleset)) == replaces


def test_a_remark_never_costs_the_rule_that_it_is_under():
    remarks = "".join(f'[[rule]]\nsays = "Wait 20 seconds."\nsee = ["{id}"]\n' for id in numbered_rules())
    plain, remarked = loads(""), loads(remarks)
    assert [id for id in numbered_rules() if rule_text(plain, id)[-80:] not in rule_text(remarked, id)] == []


@pytest.mark.parametrize(
    ("rule", "gone", "kept"),
    [
        ("R5.1", "Seven cards", "Add naturals only"),
        ("R5.4", "Add naturals only", "Seven cards"),
        ("R5.2", "lean book 700", "Wild book"),
        ("R5.5", "Wild book", "lean book 700"),
        ("R7.5", "on top", "a rank that you have melded"),
        ("R7.3", "a rank that you have melded", "on top"),
        ("R8.1", "Lay at once", "Replace each"),
        ("R8.2", "Replace each", "Lay at once"),
    ],
)
def test_the_quick_reference_loses_the_rule_that_is_replaced_and_no_other(rule, gone, kept):
    text = f'extends = "remastered"\n[[rule]]\nsays = "Ask Nana."\nsee = ["{rule}"]\n'
    assert gone in quick_reference(loads(text))
    page = quick_reference(loads(text + "replaces = true"))
    assert (gone in page, kept in page, "Ask Nana." in page) == (False, True, True)


def test_a_condition_outlives_the_rule_that_lists_it():
    rules = '{ says = "No wilds.", every_meld = "wilds == 0" }, { says = "Ask Nana.", see = "R4.7", replaces = true }'
    ruleset = loads(f"rule = [{rules}]")
    assert all("No wilds." in printed for printed in (rule_text(ruleset, "R4.7"), quick_reference(ruleset)))


def test_an_inherited_sentence_does_not_replace_what_a_later_sheet_states(sheet):
    sheet(NEW_DECK + "replaces = true", "nana.toml")
    assert "Grandpa" in rule_text(load(sheet('extends = "nana.toml"\ndraw.cards = 3')), "R3.7")
    text = rule_text(load(sheet('extends = "nana.toml"\ndraw.short_stock = "reshuffle"')), "R3.7")
    assert "shuffle the pile" in text
    assert "Grandpa" not in text


@pytest.mark.parametrize("more", ["", 'see = "R3.2", set.draw.cards = 3,'])
def test_replaces_is_refused_where_it_would_do_nothing(more):
    with pytest.raises(BadSheet, match="for a text-only rule that names"):
        loads(f'rule = [{{ says = "Draw three.", {more} replaces = true }}]')


def test_a_text_only_rule_never_costs_a_figure_and_always_reaches_the_quick_reference():
    ruleset = loads('rule = [{ says = "Say down.", see = "R6.1" }, { says = "No singing." }]')
    assert "120 points" in rule_text(ruleset, "R6.1")
    assert all(words in quick_reference(ruleset) for words in ("Say down.", "No singing.", "**120**"))


def test_nothing_is_allowed_in_print_that_a_condition_forbids():
    limit = '[[rule]]\nsays = "A dirty meld stops at seven."\nevery_meld = "wilds == 0 or size <= 7"'
    ruleset = loads(f'books.additions = "keep_clean"\n{limit}')
    assert "A clean book takes more naturals only. A dirty book takes no more cards." in rule_text(ruleset, "R5.4")
    assert "no wild on a clean book" not in quick_reference(ruleset)
    assert "A dirty meld stops at seven." in quick_reference(ruleset)
    assert "any value" not in rulebook_markdown(loads('every_meld = "points >= 30"'))


def test_a_limit_on_laying_is_told_where_books_are_added_to():
    limit = '{ says = "Dirty books close.", every_lay = "size <= 7 or wilds == 0" }'
    ruleset = loads(f'books.additions = "any"\nrule = [{limit}]')
    assert "Dirty books close." in rule_text(ruleset, "R5.4")
    assert "You may add more (unless" in quick_reference(ruleset)


def test_a_red_3_is_never_both_replaced_and_not():
    text = rule_text(loads('red_threes.replace = ["deal", "foot"]'), "R8.2")
    assert "each red 3 that you are dealt or find in your foot. Take none for a red 3 that you draw." in text


@pytest.mark.parametrize(
    ("name", "theirs", "ours"),
    [
        ("frenzy", "A **clean canasta** has", r"\bbooks?\b"),
        ("hf-canasta", "two red books, two black books", r"\b(clean|dirty)\b"),
        ("remastered", "is a **perfect deal**", r"\bstock\b|exact cut|discard discard|\bsides?\b"),
    ],
)
def test_a_source_has_its_own_names_back(name, theirs, ours):
    text = rulebook_markdown(load(name))
    assert theirs in text
    assert re.findall(ours, text.replace("side by side", ""), re.IGNORECASE) == []


def test_names_keep_their_grammar_and_leave_a_familys_sentences_alone():
    ruleset = loads("""
        name = "Book club"
        words = { book = "pile", pile = "discard heap", dirty_book = "ugly", "Clean Book" = "match" }
        rule = [{ says = "Keep each book by the pile." }]
    """)
    ours = "Books and the pile: a dirty book, a **dirty book**, two clean books. Keep each book by the pile. Book club."
    theirs = "Piles and the discard heap: an ugly, an **ugly**, two matches. Keep each book by the pile. Book club."
    assert in_own_words(ruleset, ours) == theirs


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('words.bok = "pile"', 'Did you mean "book"'),
        ('words.book = "<b>"', "letters only"),
        ('words.book = ""', "letters only"),
        ("words.book = 7", "words in quotes"),
        ('words = "canasta"', "a table"),
    ],
)
def test_a_bad_name_is_refused_with_its_line(line, cause):
    with pytest.raises(BadSheet, match=cause) as error:
        loads(f"\n{line}")
    assert error.value.mistakes[0].line == 2


def test_score_takes_and_gives_a_rulebooks_own_names(handfoot):
    line = ("score", "--rules", "hf-canasta", "--books", "red=2,black=2", "--melded-points", 300)
    assert handfoot(*line, "--json").data["total"] == 1900
    assert "2 red books" in handfoot(*line).stdout
    assert handfoot("score", "--rules", "hf-canasta", "--books", "red=2,clean=2").exit_code == 2


def test_players_read_american_spelling_and_no_notation():
    books = [rulebook_markdown(load(name)) for name in rulebook_names()]
    sheets = [f"{s.says} {s.why}" for name in rulebook_names() for s in load(name).sheet.statements]
    common = [*(f"{rule.title} {rule.summary}" for rule in numbered_rules().values()), *(t.means for t in glossary())]
    odd = (
        r"\w+our(?:s|ed)?\b(?<![YyFfh]our)(?<!yours)(?<!fours)|\w{3,}is(?:e|ed|ing)\b(?<!wise)|\dv\d|meld new|\b\w+x\d"
    )
    assert re.findall(odd, " ".join([*books, *sheets, *common])) == []


@pytest.mark.parametrize(
    ("line", "rule", "words"),
    [
        ('every_meld = "wilds == 0 or size <= 7"', "R4.7", "is 0, or the number of cards in it is at most 7."),
        ('every_meld = "2 * (twos + jokers) < naturals"', "R4.7", "2 times (the number of 2s in it plus"),
        (
            "every_discard = \"rank not in ['3B', 'K'] or not in_foot\"",
            "R3.3",
            "none of black 3 and king, or it is not the case",
        ),
    ],
)
def test_a_condition_with_no_sentence_is_read_out_in_words(line, rule, words):
    text = rule_text(loads(line), rule)
    assert words in text
    assert re.findall(r"[=<>_]|&#", text) == []


def test_a_sentence_that_a_qr_code_left_out_is_not_printed():
    assert rule_text(loads('rule = [{ says = "…", set.draw.cards = 3 }]'), "R3.2").startswith("To draw, take three")
