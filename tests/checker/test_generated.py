"""On generated sheets, what `check` says is borne out by play."""

from random import Random

import pytest
from generated_sheets import random_sheet, sheets
from hypothesis import given, settings

from handfoot import Position, books_bot, loads, random_bot
from handfoot.cards import CLASS_OF, RED_THREE
from handfoot.options import CONDITIONS, OPTIONS
from handfoot.play.deal import shuffled_shoe
from handfoot.rules.shoe import stock_after_deal
from handfoot_verify.checker import apply_repair, check
from handfoot_verify.checker.amending import amended
from handfoot_verify.checker.conflicts import clashes

MOST_MOVES = 20_000


def unlucky_shoe(rules, random):
    """Every red 3 and banned card in one run, somewhere in the deal or soon after it."""
    shoe = shuffled_shoe(rules, random)
    bad = [card for card in shoe if card == RED_THREE or CLASS_OF[card] in rules.discard.banned]
    rest = [card for card in shoe if card not in bad]
    at = random.randrange(rules.seating.players * sum(rules.setup.packets) + 20)
    return rest[:at] + bad + rest[at:]


@pytest.mark.parametrize("seed", range(101, 116))  # fixed, since a few sheets in a hundred are undecided
def test_under_a_consistent_sheet_bots_always_have_a_move_and_rounds_end(seed):
    text = random_sheet(Random(seed))
    ruleset, random = loads(text), Random(text)
    report = check(ruleset)
    assert report.undecided == ()
    for bot, round in ((random_bot, 1), (books_bot, min(2, ruleset.planned_rounds or 2))):
        rules = ruleset.rules(round, random.choice(ruleset.seatings))
        if report.verdict == "consistent" and stock_after_deal(rules) >= 0:
            shoe = unlucky_shoe(rules, random)
            position = Position.deal(ruleset, round=round, seating=str(rules.seating), shoe=shoe, seed=1)
            for _ in range(MOST_MOVES):
                if position.round_over:
                    break
                position = position.play(bot(position, random))
            assert position.round_over
    for repair in [repair for finding in report.findings[:3] for repair in finding.repairs]:
        written, checked = loads(apply_repair(text, repair)).rules(2), amended(ruleset, repair).rules(2)
        assert all(option.value_in(written) == option.value_in(checked) for option in OPTIONS.values())


@settings(max_examples=25)
@given(sheets(), sheets())
def test_the_checker_finds_a_conflict_just_where_the_engine_refuses_to_play(first, second):
    lines = [line for line in (first + second).splitlines() if not line.startswith(("extends", *CONDITIONS))]
    ruleset = loads("".join(f'[[rule]]\nsays = "So."\nset.{line}\n' for line in lines), allow_conflicts=True)
    assert {clash.option for clash in clashes(ruleset)} == {option for option, _, _ in ruleset.conflicts()}
