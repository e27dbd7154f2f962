"""The words of a sheet's rulebook."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from option_values import in_use, samples

from handfoot import BadSheet, load, loads
from handfoot.data import built_in_sheets, rulebook_names
from handfoot.numbered import numbered_rules
from handfoot.options import OPTIONS
from handfoot.refusals import REFUSALS
from handfoot.rulebook import MARKS, glossary, quick_reference, rule_text, rulebook_html, rulebook_markdown, score_sheet
from handfoot.rulebook.family import is_borne_out
from handfoot.sheets.summary import applies
from handfoot.sheets.writer import toml_value


def values_of(key):
    return [toml_value(value) for value in samples(key)[:6]]


def switched_on(key):
    return {other: toml_value(value) for other, value in in_use(key).items()}


def house(options, more=""):
    return loads("\n".join(f"{key} = {value}" for key, value in options.items()) + "\n" + more)


def unmarked(text):
    return re.sub(f"[{''.join(MARKS.values())}]", "", text)


def assert_reads_cleanly(text):
    choices = {word for option in OPTIONS.values() for word in option.kind.choices if "_" in word}
    assert [key for key in (*OPTIONS, *choices) if key != "values" and key in text] == []
    assert re.findall(r"[{}]|\bNone\b|\bTrue\b|\bFalse\b|9,?999\b|\w_\w|Undefined|\.\.|,,| [,.;:]|\S  +\S", text) == []
    assert not re.search(r"^(### .*\n\n#|## .*\n\n## )", text, re.MULTILINE), "a heading with nothing under it"


@pytest.mark.parametrize("name", built_in_sheets())
def test_every_playable_sheet_reads_cleanly(name):
    if any(load(name, allow_conflicts=True).conflicts()):
        with pytest.raises(BadSheet):
            load(name)
        return
    ruleset = load(name)
    text = rulebook_markdown(ruleset)
    assert_reads_cleanly(text)
    assert text.count("> **Example") >= 4
    assert "**" not in rulebook_html(ruleset)
    for statement in ruleset.statements:
        if statement.text_only:
            assert text.partition("## Quick reference")[0].count(statement.says) == 1


@settings(max_examples=25)
@given(
    st.fixed_dictionaries(
        {}, optional={key: st.sampled_from(values_of(key)) for key in OPTIONS if key != "game.target"}
    )
)
def test_any_mix_of_options_reads_cleanly(options):
    assert_reads_cleanly(rulebook_markdown(house(options)))


@pytest.fixture(scope="module", params=OPTIONS)
def varied(request):
    """An option, and a sheet for each of its sample values."""
    key = request.param
    return key, [house(switched_on(key) | {key: value}) for value in values_of(key)]


def test_each_value_of_an_option_has_its_own_text(varied):
    key, sheets = varied
    assert any(applies(sheet, key) for sheet in sheets)
    texts = [unmarked(rule_text(sheet, OPTIONS[key].rule)) for sheet in sheets]
    assert len(set(texts)) == len(texts)


def test_each_option_shows_in_the_quick_reference_unless_its_rule_leaves_it_out(varied):
    """Give it a `brief` in its rule's template, or name it there in a `{# not in brief: ... #}`."""
    key, sheets = varied
    left_out = re.findall(r"\{# not in brief: (.*?) #\}", numbered_rules()[OPTIONS[key].rule].template)
    pages = (unmarked(quick_reference(sheet)) for sheet in sheets)
    first = next(pages)
    assert all(page == first for page in pages) == (key in ", ".join(left_out).split(", "))


@pytest.mark.parametrize("key", OPTIONS)
def test_a_ruling_on_any_option_is_marked(key):
    value = values_of(key)[-1]
    others = switched_on(key)
    ruleset = house(
        others | {"extends": '"biegames"'}, f'[[ruling]]\nsays = "We guess."\nkind = "assumed"\nset.{key} = {value}'
    )
    assert MARKS["assumed"] in rule_text(ruleset, OPTIONS[key].rule)


def test_marks_tell_a_guess_from_a_source_on_every_page():
    remastered = load("remastered")
    assert "It earns 700 points.\n" in rule_text(remastered, "R5.2")
    assert "It earns 300 points.ᵃ" in rule_text(remastered, "R5.2")
    assert all("Clean book 700, dirty book 300ᵃ" in page(remastered) for page in (quick_reference, score_sheet))
    assert all("ᵃ\xa0Assumed" in page(remastered) for page in (quick_reference, score_sheet))
    assert "ᵈ" in rule_text(house({}), "R3.2")
    assert not any("ᵈ" in rulebook_markdown(load(name)) for name in rulebook_names())


def test_rules_that_do_not_apply_are_left_out():
    text = rulebook_markdown(load("biegames"))
    assert [word for word in ("frozen", "wild book", "exact cut", "knee", "shuffle the pile") if word in text] == []
    assert rule_text(load("biegames"), "R7.6") == ""
    assert "frozen" in rule_text(load("frenzy"), "R7.6")


def test_players_without_partners_hear_nothing_of_them():
    text = rulebook_markdown(
        house({k: v for key in OPTIONS for k, v in switched_on(key).items()} | {"setup.seatings": '["1v1", "1v1v1"]'})
    )
    assert re.findall(r"(?i)\bsides?\b|permission|(?<!without )partner", text) == []


@pytest.mark.parametrize(
    ("options", "rule", "lines"),
    [
        (
            {"books.clean": "{ by_round = [500, 500, 500, 700] }", "books.dirty": "300"},
            "R5.2",
            [
                "- **In rounds 1 to 3:** A **clean book** has no wild card. It earns 500 points.",
                "- **In round 4:** A **clean book** has no wild card. It earns 700 points.",
                "- A **dirty book** has naturals and at least one wild card. It earns 300 points.",
            ],
        ),
        (
            {"going_out.bonus": "{ by_players = { 2 = 0, 4 = 200 } }"},
            "R10.8",
            [
                "**With two players:** Going out earns no bonus.",
                "**With four players:** The side that goes out earns 200 points.",
            ],
        ),
        (
            {"opening.minimum": "{ by_score = [{ to = 1495, value = 50 }, { from = 1500, value = 90 }] }"},
            "R6.1",
            ["| A score of 1,495 or less | 50 points |", "| A score of 1,500 or more | 90 points |"],
        ),
        (
            {"game.target": "5000", "opening.minimum": "{ by_round = [50, 90] }"},
            "R6.1",
            ["| Round 1 | 50 points |", "| Round 2 onward | 90 points |"],
        ),
        (  # the tie-break is a round too
            {"game.rounds": "2", "opening.minimum": "{ by_round = [50, 90, 200] }"},
            "R6.1",
            ["| Round 2 | 90 points |", "| Round 3 onward | 200 points |"],
        ),
    ],
)
def test_schedules_say_when_each_value_holds(options, rule, lines):
    assert [line for line in rule_text(house(options), rule).splitlines() if line in lines] == lines


def test_a_sheets_own_sentences_are_printed_where_they_belong():
    ruleset = loads("""
        [[rule]]
        says = "No wild cards on fours."
        every_meld = "rank != '4' or wilds == 0"
        [[rule]]
        says = "Draw three when behind."
        see = ["R3.2"]
        [[rule]]
        says = "The loser makes tea."
    """)
    assert "- No wild cards on fours." in rule_text(ruleset, "R4.7")
    assert "| `4 4 2` | No: it breaks a rule above |" in rule_text(ruleset, "R4.7", examples=True)
    assert rule_text(ruleset, "R3.2").startswith("**At this table:** Draw three when behind.")
    assert "## Other rules\n\n- The loser makes tea." in rulebook_markdown(ruleset)


def test_examples_follow_the_sheet():
    assert "| `4 4 2 2` | No: too many" in rule_text(load("biegames"), "R4.4", examples=True)
    assert "| `J J 2 Joker` | Yes" in rule_text(load("frenzy"), "R4.4", examples=True)
    assert "30 + 40 = 70 points: enough" in rule_text(load("frenzy"), "R6.3", examples=True)
    assert "70 points: too few" in unmarked(rule_text(house({"opening.minimum": "75"}), "R6.3", examples=True))
    assert "Now you hold `A 8 6 4`" in rule_text(load("remastered"), "R7.2", examples=True)
    # 700 + 300 for the books, 70 + 120 + 15 melded, 100 for the red 3, less 35 and a black 3's 100.
    assert "| **Total** | **1,170**ᵃ |" in rule_text(load("remastered"), "R11.2", examples=True)


def test_a_false_example_is_not_printed():
    ruleset = loads("""
        [[rule]]
        says = "Two fives will do."
        example = { meld = "5 5", legal = true }
        [[rule]]
        says = "Out with no books."
        example = { hand = "7", in_foot = true, drawn = true, table = "Kx3", moves = ["discard 7"], legal = true }
    """)
    assert not re.search("`5 5`|Out with no books", rulebook_markdown(ruleset))


@pytest.mark.parametrize(
    ("example", "true"),
    [
        ('opening = "Kx7", points = 70', False),
        ('opening = "Kx7", points = 0', True),
        ('meld = "7x7", book = "clean"', True),
        ('meld = "7x7", book = "dirty"', False),
    ],
)
def test_an_example_is_judged_by_the_sheets_own_rules(example, true):
    options = {"opening.book_cards_count": "false", "books.special.sevens": '{ rank = "7", bonus = 1500 }'}
    ruleset = house(options, f'[[rule]]\nsays = "So."\nexample = {{ {example} }}')
    assert is_borne_out(ruleset, ruleset.statements[-1]) is true


def test_every_rule_has_a_statement_and_every_reference_a_rule():
    rules = numbered_rules()
    assert all(rule.summary.endswith(".") and "{" not in rule.summary for rule in rules.values())
    assert {id for term in glossary() for id in term.rules} | {reason.rule for reason in REFUSALS.values()} <= set(
        rules
    )
