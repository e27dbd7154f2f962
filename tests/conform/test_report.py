"""From failures to something that an author can act on."""

import pytest

from handfoot import loads
from handfoot_conform.reference.adapter import ReferenceAdapter
from handfoot_conform.running.describe import describe_failure
from handfoot_conform.running.report import report_on
from handfoot_conform.running.runner import Runner
from handfoot_conform.running.shrink import shrunk


def runner_with(*lines):
    return Runner(ReferenceAdapter(loads("\n".join(('extends = "biegames"', *lines)))))


@pytest.fixture
def report(cases_for):
    def run(runner):
        runner.with_defaults = True  # BieGames leaves none, and looking for them takes time
        return report_on(runner.run([case for case in cases_for("biegames") if case.id.startswith("limits/")]), runner)

    return run


@pytest.mark.parametrize(
    ("line", "rule", "said"),
    [
        ("pickup.cards = 5", "R7.1", '"Cards picked up: 5 cards", not "7 cards"'),
        ('pickup.cards = "all"', "R7.1", '"Cards picked up: the whole pile"'),
        ('discard.banned = ["wild", "7"]', "R3.3", '"May not be discarded: a wild card or a 7"'),
        ("values.joker = 30", "R1.4", '"Value of jokers: 30 points", not "50 points"'),
        ("books.clean = 700", "R5.2", '"Clean book: 700 points"'),
        ("melds.max_wilds = 2", "R4.2", "2 wild cards"),
        ('going_out.final_discard = "required"', "R10.3", '"A final discard: required", not "optional"'),
        ('setup.seatings = ["2v2"]', "R1.1", '"Players and sides: 2v2"'),
    ],
)
def test_one_changed_option_is_named_with_the_line_that_states_it(report, line, rule, said):
    found = report(runner_with(line))
    (diagnosis,) = found.diagnoses
    assert (diagnosis.line, len(diagnosis.explains)) == (line, found.counts["failed"])
    assert said in diagnosis.sentence
    assert [group.rule for group in found.groups] == [rule]
    assert dict(describe_failure(found.groups[0].example)).keys() > {"Expected", "Actual"}


def test_several_changes_are_told_apart_and_one_round_is_named(report):
    found = report(runner_with("draw.cards = 3", "opening.minimum = { by_round = { 3 = 130 } }", "values.2 = 25"))
    assert {d.slot.option for d in found.diagnoses} == {"draw.cards", "opening.minimum", "values"}
    assert any('"Opening minimum: 130 points" in round 3, not "120 points"' in d.sentence for d in found.diagnoses)


def test_a_fault_that_no_option_explains_gets_no_diagnosis(report):
    class OneCardShort(ReferenceAdapter):
        def ask(self, request):
            answer = super().ask(request)
            return answer | {"stock": answer["stock"] - 1} if "pile-size" in request["id"] else answer

    found = report(Runner(OneCardShort()))
    assert found.counts["failed"] and not found.diagnoses and not found.success


def test_a_rule_that_the_sheet_lacks_is_never_cited(cases_for):
    class Freezing(ReferenceAdapter):
        def ask(self, request):
            answer = super().ask(request)
            return answer | {"results": [{"accepted": False, "code": "pile-frozen"}] * len(answer["results"])}

    runner = Runner(Freezing())
    found = report_on(runner.run([case for case in cases_for("biegames") if "freezes/a-pair-over" in case.id]), runner)
    assert [group.rule for group in found.groups] == ["R7.2"]
    assert not any("R7.6" in case["rules"] for case in found.as_json()["cases"])


def test_a_failed_round_shrinks_to_the_move_that_matters(cases_for):
    runner = runner_with("pickup.cards = 2")
    failure = next(r for r in runner.run(c for c in cases_for("biegames") if c.id.endswith("/round")) if r.differences)
    short = shrunk(failure, runner)
    assert len(failure.case.request["moves"]) > 100
    assert (short.status, [move["action"] for move in short.case.request["moves"]]) == ("failed", ["pickup"])


def test_a_failed_score_shrinks_to_the_card_that_matters(cases_for):
    runner = runner_with("values.joker = 30")
    failures = [r for r in runner.run(c for c in cases_for("biegames") if c.level == "score") if r.differences]
    longest = max(failures, key=lambda result: len(result.case.request["sides"][0]["melds"]))
    (meld,) = shrunk(longest, runner).case.request["sides"][0]["melds"]
    assert "JK" in meld and len(longest.case.request["sides"][0]["melds"]) > 3


def test_an_answer_may_have_suits_and_any_order(cases_for):
    class Untidy(ReferenceAdapter):
        def ask(self, request):
            answer = super().ask(request)
            suited = {"3R": "3D", "3B": "3C", "JK": "JK"}
            hands = [[suited.get(card, card + "H") for card in reversed(hand)] for hand in answer["hands"]]
            melds = [[meld[::-1] for meld in reversed(side)] for side in answer["melds"]]
            results = [verdict | {"code": "my own words"} for verdict in answer["results"]]
            return answer | {"hands": hands, "melds": melds, "results": results, "mood": "fine"}

    results = Runner(Untidy()).run([case for case in cases_for("biegames") if case.level == "turn"][::5])
    assert {result.status for result in results} == {"passed"}
