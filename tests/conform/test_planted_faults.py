"""The suite must catch every fault that real engines have shipped, and nothing that is merely done another way."""

from unittest.mock import patch

import pytest
from planted_faults import FAULTS, Faulty, laid, play, play_as_if, refusal, refuse, sheet_of

from handfoot.play.deal import buries_upcard, deal
from handfoot_conform.cases import suite
from handfoot_conform.reference import answers
from handfoot_conform.running.runner import Runner


def first_not_passing(adapter, cases):
    """Played rounds are left out: a fault must be caught whatever the seed."""
    runner = Runner(adapter, with_defaults=True, levels=adapter.greet())
    results = (runner.try_case(case) for case in cases if not case.id.startswith("played/"))
    return next((result for result in results if result.status != "passed"), None)


@pytest.mark.parametrize("name", FAULTS)
def test_the_suite_catches_an_engine_that(name, cases_for):
    sheet, part, function = FAULTS[name]
    cases = suite.one_by_one(sheet_of(sheet)) if sheet[1:] else cases_for(*sheet)  # one of its own is made as needed
    result = first_not_passing(Faulty((part, function)), cases)
    assert result and result.status == ("errored" if "crashes" in name else "failed")


def test_an_engine_that_refuses_a_short_opening_at_the_discard_is_right(cases_for):
    """This shows too that the planting itself fails nothing."""
    owing = []

    def meld_by_meld(state, move):
        if move.action == "meld" and refusal(state, move) == "short-opening" and len(laid(move)) < len(state.hand):
            owing.append(play_as_if(state, move, "opening.minimum", 0))
            return owing[-1]
        return refuse(state) if owing and state is owing[-1] else play(state, move)

    assert first_not_passing(Faulty(("move", meld_by_meld)), cases_for("biegames")) is None
    assert len(owing) > 10


@pytest.mark.parametrize("name", ["frenzy", "biegames"])
def test_an_engine_may_shuffle_and_bury_as_it_likes(name, cases_for):
    def shuffles_the_rest_in(state, move):
        after = play(state.but(seed=state.seed + 99), move)
        return after if after.seed == state.seed + 99 else after.but(stock=after.stock[::-1])

    def buries_on_top(rules, shoe, **more):
        dealt = deal(rules, shoe, **more)
        return dealt.but(stock=dealt.stock[::-1]) if buries_upcard(rules[0], shoe) else dealt

    cases = [case for case in cases_for(name) if case.level in ("turn", "round") and case.expected]
    with patch.object(answers, "deal", buries_on_top):
        assert first_not_passing(Faulty(("move", shuffles_the_rest_in)), cases) is None
