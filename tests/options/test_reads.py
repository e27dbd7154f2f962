"""What an answer rests on is measured, and no cache gives one sheet's answer to another."""

import pytest
from option_values import samples, sheet_text

from handfoot import loads
from handfoot.cards import Meld
from handfoot.options import OPTIONS, Slot
from handfoot.options.change import changed
from handfoot.options.reads import remembered, slots_read
from handfoot.play.ways import ways_to_grow
from handfoot.rules.melds import meld_fault, meld_points
from handfoot.rules.pile import pile_fault
from handfoot.verdicts import judge_meld


def test_only_what_is_looked_at_counts_as_read():
    rules = loads("").rules()
    assert slots_read(lambda rules: meld_points(rules, Meld("K", 3)), rules) == [
        ("values", "2"),
        ("values", "JK"),
        ("values", "K"),
    ]
    assert slots_read(lambda rules: pile_fault(rules, 0, "K", False, False), rules) == [("pickup.cards", None)]


def test_a_warm_cache_hides_no_read():
    rules = loads("").rules()
    for _ in range(2):
        assert Slot("melds.min_size") in slots_read(lambda rules: ways_to_grow(rules, Meld("K"), 3, 0, 0), rules)


def test_an_answer_is_remembered_for_just_the_rules_that_agree_on_what_it_read():
    asked = []

    @remembered
    def fault(rules, meld):
        asked.append(meld)
        return meld_fault(rules, meld)

    def under(text, meld=Meld("K", 2, 1)):  # noqa: B008
        return fault(loads(text).rules(), meld), len(asked)

    assert under("") == (None, 1)
    assert under("books.clean = 700\npickup.cards = 3") == (None, 1)
    assert under("melds.max_wilds = 0") == ("too-many-wilds", 2)
    assert under('every_meld = "wilds == 0"') == ("house-condition", 3)
    assert under("", Meld("K", 2)) == ("too-few-cards", 4)
    assert under("melds.max_wilds = 0\nmelds.min_naturals = 2") == ("too-many-wilds", 4)


@pytest.mark.parametrize("key", OPTIONS)
def test_rules_are_equal_just_when_every_option_is(key):
    values = [value for value in samples(key) if "by_round" not in repr(value)]
    once, again = ([loads(sheet_text({key: value})).rules() for value in values] for _ in range(2))
    assert once == again
    assert len({*once, *again}) == len({repr(OPTIONS[key].value_in(rules)) for rules in once})


def test_a_refusal_quotes_its_own_sheet_and_not_one_with_the_same_condition():
    for says in ("No wild cards.", "Naturals only."):
        ruleset = loads(f'[[rule]]\nsays = "{says}"\nevery_meld = "wilds == 0"')
        assert says[:-1] in judge_meld(ruleset, "K K 2").refusal.reason


def test_an_option_that_follows_another_moves_with_it_unless_it_is_stated():
    cap = {Slot("melds.max_wilds"): 1}
    assert changed(loads("").rules(), cap) == loads("melds.max_wilds = 1").rules()
    assert changed(loads("books.max_wilds = 3").rules(), cap).books.max_wilds == 3
