"""One bug is one problem. `tests/benchmarks/problems.py` tries every planted fault on the whole suite."""

from functools import cache

import pytest
from planted_faults import FAULTS, Faulty, Spilled, best_problems, holding, play, refusal, report_with

from handfoot import loads
from handfoot.play.laying import lay_down
from handfoot_conform.cases import suite
from handfoot_conform.reference.adapter import ReferenceAdapter
from handfoot_conform.running.describe import describe_failure
from handfoot_conform.running.files import junit_xml
from handfoot_conform.running.report import report_on
from handfoot_conform.running.runner import Runner

SLICE = [
    "draw",
    "whole-hand",
    "slips",
    "staying-in",
    "books-needed",
    "unfinished-books",
    "foot",
    "melding",
    "values",
    "bonuses",
]


@pytest.fixture(scope="module")
def some(cases_for):
    return suite.select(cases_for("biegames"), [f"limits/{family}" for family in SLICE])


@pytest.fixture(scope="module")
def alone(some):
    return cache(lambda name: report_with([name], some))


def run(adapter, cases, **more):
    runner = Runner(adapter)
    return report_on(runner.run(cases), runner, **more)


def loses_discards(state, move):
    after = play(state, move)
    return after.but(pile=state.pile) if move.action == "discard" else after


@pytest.mark.parametrize(
    ("name", "id", "rule"),
    [
        ("melds_down_to_one_card_without_books", "stuck", "R3.6"),
        ("leaves_the_pair_in_the_hand", "copies/pickup", "R7.1"),
        ("refuses_a_meld_that_starts_with_its_wild", "card-order", "R4.2"),
        ("moves_the_card_of_a_refused_discard", "refusal-changes/discard", "R3.5"),
        ("counts_unfinished_melds_as_books", "accepts/books-needed", "R10.2"),
        ("pays_the_bonus_when_nobody_went_out", "scores/going-out", "R10.8"),
    ],
)
def test_a_fault_is_one_problem_with_all_its_failures(alone, name, id, rule):
    (problem,) = alone(name).problems
    assert (problem.symptom.id, problem.rule, problem.failures) == (id, rule, alone(name).not_passing)


@pytest.mark.parametrize(
    "names",
    [
        ("melds_down_to_one_card_without_books", "moves_the_card_of_a_refused_discard"),
        ("pays_the_bonus_when_nobody_went_out", "charges_nothing_for_a_black_3"),
    ],
)
def test_two_faults_in_the_same_cases_are_two_problems(some, alone, names):
    report = report_with(names, some)
    (first_share, first), (second_share, second) = best_problems(report, map(alone, names))
    assert (first_share, second_share, {first, second}) == (1, 1, set(report.problems))
    assert set(first.failures) & set(second.failures)


def test_a_fault_that_loses_cards_does_not_mask_one_that_copies_them(cases_for):
    cases = suite.select(cases_for("biegames"), ["limits/pickups"])
    names = ["opens_from_the_pile_but_loses_the_meld", "leaves_the_pair_in_the_hand"]
    found = {problem.symptom.id: problem.failures for problem in report_with(names, cases).problems}
    assert found.keys() == {"loses/pickup", "copies/pickup"}
    assert set(found["loses/pickup"]) < set(found["copies/pickup"])


def test_a_fault_with_many_failures_does_not_use_up_the_search_for_an_option(cases_for):
    cases = suite.select(cases_for("biegames"), ["score", "limits/minimum/*/round-3"])
    report = report_with(["pays_the_bonus_when_nobody_went_out", "follows_90_with_150"], cases)
    assert [problem.symptom.id for problem in report.problems] == ["scores/going-out", "plays/opening.minimum"]


def test_a_problem_has_the_rule_of_its_shrunk_case(cases_for):
    (problem,) = run(
        Faulty(("move", loses_discards)), suite.select(cases_for("biegames"), ["limits/minimum/opening-with-5"])
    ).problems
    assert (problem.symptom.summary, problem.rule) == ("a discard never reaches the pile", "R3.3")
    assert [move["action"] for move in problem.example.case.request["moves"]] == ["draw", "discard"]


def test_a_problem_is_told_by_the_move_that_shows_it_most_often(cases_for):
    def plays_on(state, move):
        after = play(state, move)
        return after.but(over=False, went_out=None) if move.lays else after

    cases = suite.select(cases_for("biegames"), ["limits/last-card", "biegames/pile/with-my-books-a-pickup*"])
    (problem,) = run(Faulty(("move", plays_on)), cases).problems
    assert any("pickup" in failure.case.id for failure in problem.failures)
    assert problem.symptom.summary == "going out with a meld does not end the round"


def test_an_engine_that_deals_the_next_round_at_once_is_told_so(cases_for):
    def deals_again(state, move):
        after = play(state, move)
        return after.but(player=after.player.but(packets=(("K",) * 11,)), pile=()) if after.over else after

    report = run(Faulty(("move", deals_again)), suite.select(cases_for("biegames"), ["limits/last-card"]))
    assert [problem.symptom.id for problem in report.problems] == ["deals-again"]


def test_a_difference_in_every_draw_hides_nothing_after_it(some):
    def draws_a_copy(state, move):
        after = play(state, move)
        return holding(after, (*after.hand, "8")) if move.action == "draw" else after

    report = run(Faulty(("move", draws_a_copy), ("move", loses_discards)), suite.select(some, ["limits/melding"]))
    assert {problem.symptom.id for problem in report.problems} == {"copies/draw", "loses/discard"}


def test_what_is_wrong_under_any_rules_comes_first(some):
    problems = report_with(
        ["pays_the_bonus_when_nobody_went_out", "refuses_a_meld_that_starts_with_its_wild"], some
    ).problems
    assert [problem.symptom.certain for problem in problems] == [True, False]
    assert len(problems[0].failures) < len(problems[1].failures)


def test_a_crash_shows_its_position_and_its_moves(cases_for):
    report = report_with(["crashes_on_going_out_in_round_4"], suite.select(cases_for("biegames"), ["limits/last-card"]))
    (problem,) = report.problems
    rows = dict(describe_failure(problem.example))
    assert "round 5" in problem.symptom.summary and "round 4" in rows["Game"] and "meld" in rows["Moves"]
    assert all("request" in case for case in report.as_json()["cases"] if case["status"] == "errored")


def test_an_option_is_not_blamed_if_an_answer_speaks_against_it(cases_for):
    """Black 3s may go down at any time here, but only from the foot, which no value of the option says."""

    class Odd(ReferenceAdapter):
        def ask(self, request):
            in_foot = "position" in request and not request["position"]["players"][0]["packets"]
            return super().ask(
                request | {"options": request["options"] | {"black_threes.meld": "any_time"}} if in_foot else request
            )

    report = run(Odd(), suite.select(cases_for("biegames"), ["limits/staying-in", "limits/melding"]))
    assert report.counts["failed"] == 2 and not report.diagnoses


@pytest.mark.parametrize(("takes_back", "status"), [(None, "passed"), (True, "passed"), (False, "failed")])
def test_keep_two_may_be_refused_late_by_an_engine_that_takes_melds_back(some, takes_back, status):
    adapter = Faulty(FAULTS["melds_down_to_one_card_without_books"][1:])
    adapter.takes_back = takes_back
    report = run(adapter, suite.select(some, ["limits/staying-in/melding-down-to-1"]))
    assert ([result.status for result in report.results], bool(report.refused_late)) == ([status], status == "passed")


def test_a_list_from_the_first_release_still_excuses_a_late_refusal(some):
    adapter = Faulty(FAULTS["melds_down_to_one_card_without_books"][1:])
    adapter.takes_back = None
    (case,) = suite.select(some, ["limits/staying-in/melding-down-to-1"])
    report = run(adapter, [case], known={case.id, "limits/no-longer-a-case"})
    assert report.success and "<failure" not in junit_xml(report, "")


@pytest.mark.parametrize(
    ("after_meld", "after_discard", "id"),
    [
        ({}, lambda state, card: holding(state, ()).but(pile=(*state.pile, card)), "refusal-changes/discard"),
        ({}, lambda state, _: holding(state, ()), "refusal-changes/discard"),
        ({}, lambda state, _: state.passed_on(), "refusal-changes/discard"),
        ({"over": True}, lambda state, _: state, "accepts/keep-two"),
    ],
    ids=["moves the card", "loses the card", "passes the turn", "ends the round"],
)
def test_a_late_refusal_is_no_pass_unless_the_turn_stays_open(some, after_meld, after_discard, id):
    def late(state, move):
        if move.action == "discard" and refusal(state, move):
            raise Spilled(after_discard(state, move.card))
        if refusal(state, move) == "keep-two":
            return lay_down(state, move.lays).but(**after_meld)
        return play(state, move)

    adapter = Faulty(("move", late))
    adapter.takes_back = True
    report = run(adapter, suite.select(some, ["limits/staying-in/melding-down-to-1"]))
    assert [problem.symptom.id for problem in report.problems] == [id]


def test_a_declared_problem_is_skipped_but_hides_no_other(some):
    faults = (FAULTS[name][1:] for name in ("pays_the_bonus_when_nobody_went_out", "charges_nothing_for_a_black_3"))
    report = run(Faulty(*faults), some, meant={"scores/going-*": "Ours", "stuck": "Gone"})
    assert [result.case.id for result in report.not_passing] == ["limits/values/caught-with-3b"]
    assert (report.unmet, {result.reason for result in report.results if result.status == "skipped"}) == (
        ["stuck"],
        {"Ours"},
    )


def test_no_case_has_what_its_sheet_makes_impossible():
    lines = 'extends = "biegames"\nred_threes.play = "discard"\ngame.rounds = 1\ngame.tie = "shared"'
    cases = suite.build(loads(lines))
    assert {case.occasion.round for case in cases} == {1}
    assert not any(side["red_threes"] for case in cases for side in case.request.get("sides", ()))
