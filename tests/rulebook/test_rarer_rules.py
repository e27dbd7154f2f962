"""No sentence of the usual game survives in a rulebook whose rarer rules make it false."""

import pytest

from handfoot import load, loads
from handfoot.rulebook import quick_reference, rule_text, rulebook_markdown


@pytest.mark.parametrize(
    ("name", "untrue"),
    [
        ("low-score", "That ends the **round**"),
        ("low-score", "all cards still held count"),
        ("low-score", "once your meld is down"),
        ("low-score", "The top card must join"),
        ("low-score", "They score as usual"),
        ("low-score", "If the stock is empty, lay"),
        ("low-score", "long enough to earn a bonus"),
        ("low-score", "by melding its top card"),
        ("threes-meld", "Red 3s never count"),
        ("threes-meld", "It is never part of a meld"),
        ("threes-meld", "neither a wild card nor a 3"),
        ("deep-pickup", "If the stock cannot replace it"),
    ],
)
def test_the_usual_sentence_is_gone(name, untrue):
    assert untrue not in rulebook_markdown(load(name))


def test_a_rule_that_a_condition_narrows_points_to_it():
    assert "in R4.6, comes first" in rule_text(load("deep-pickup"), "R4.5")
    assert "in R4.6" not in rule_text(load("threes-meld"), "R4.5")
    assert "rule in R7.2" in rule_text(load("bottom-card"), "R7.5")


@pytest.mark.parametrize(
    ("name", "where"),
    [
        ("biegames", "is on top of"),
        ("deep-pickup", "has two cards above it"),
        ("bottom-card", "has six cards above it"),
    ],
)
def test_the_example_of_a_pickup_shows_the_card_that_is_claimed(name, where):
    assert f"a 9 {where}" in rule_text(load(name), "R7.2", examples=True)


def test_a_frozen_pile_is_taken_in_print_by_whatever_takes_it_in_play():
    frozen = 'pickup.frozen_by = ["wild"]\npickup.blocked_by = []\n'
    assert "two more just like it" in rule_text(loads(frozen + 'pickup.with = ["extend", "wild_pair"]'), "R7.6")
    deepest = loads(frozen + 'pickup.with = ["extend", "pair"]\npickup.claims = "deepest"')
    assert "matches the deepest card" in rule_text(deepest, "R7.6")


def test_the_quick_reference_says_which_red_3s_are_not_replaced():
    assert "Replace each but those in the foot." in quick_reference(loads('red_threes.replace = ["deal", "draw"]'))


def test_an_example_that_a_condition_refuses_is_not_called_too_few():
    rule = '{ says = "One meld must do it.", every_opening = "best_meld >= minimum" }'
    text = rule_text(loads(f"opening.minimum = 60\nrule = [{rule}]"), "R6.3", examples=True)
    assert "70 points. That opening breaks a house rule: “One meld must do it”" in text
    assert "too few" not in text
