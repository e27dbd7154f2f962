"""The cases themselves: enough of them, fair to another engine, and the same every time."""

import json
import os
import re
import subprocess
import sys
from collections import Counter
from contextlib import nullcontext
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from handfoot import BadInput, load, loads
from handfoot.cards import NATURALS
from handfoot.data import built_in_sheets, rulebook_names
from handfoot.limits import FAMILIES
from handfoot.moves import DRAW
from handfoot.options.change import changed, neighbours, slots_of
from handfoot.play.deal import deal
from handfoot.play.referee import play
from handfoot.play.scene import Scene
from handfoot_conform.cases import suite
from handfoot_conform.cases.dependence import depends_on, slots_read_by, unstated_for
from handfoot_conform.cases.from_features import scenario_cases
from handfoot_conform.cases.from_limits import limit_cases
from handfoot_conform.cases.reach import out_of_reach
from handfoot_conform.cases.staging import stage
from handfoot_conform.protocol import LEVELS, schemas
from handfoot_conform.reference.adapter import ReferenceAdapter
from handfoot_conform.reference.answers import attempt, standing
from handfoot_conform.reference.compare import differences
from handfoot_conform.reference.wire import for_every_side, ranks, read_move, read_position
from handfoot_conform.running.runner import Runner

PAGE = Path(__file__).parents[2] / "docs/pages/protocol.md"
PLAYABLE_HOUSE_SHEETS = [
    name
    for name in built_in_sheets()
    if name not in rulebook_names() and not any(load(name, allow_conflicts=True).conflicts())
]


def by_id(cases):
    return {case.id: case for case in cases}


def family(name):
    return [each for each in FAMILIES if each.name == name]


def start_of(case):
    return read_position(case.request["position"], case.side_rules)


def passes_with_nothing_skipped(cases, **options):
    statuses = Counter(result.status for result in Runner(ReferenceAdapter(), **options).run(cases))
    return statuses == {"passed": len(by_id(cases))} and {case.level for case in cases} == set(LEVELS)


@pytest.mark.parametrize("name", rulebook_names())
def test_the_reference_engine_passes_a_rulebook(name, cases_for):
    assert len(cases_for(name)) >= 300
    assert passes_with_nothing_skipped(cases_for(name))


@pytest.mark.parametrize("name", PLAYABLE_HOUSE_SHEETS)
def test_the_reference_engine_passes_the_limits_of_a_house_sheet(name):
    """`tests/benchmarks/conform.py --all` runs their whole suites."""
    assert passes_with_nothing_skipped(list(limit_cases(load(name))), with_defaults=True)


@pytest.mark.parametrize("name", rulebook_names())
def test_positions_hold_a_real_shoe_and_are_within_reach(name, cases_for):
    for case in (case for case in cases_for(name) if case.level == "turn"):
        assert list(out_of_reach(start_of(case))) == [], case.id
        setup = case.rules.setup
        cards = Counter(re.findall(r'"((?:10|[2-9AKQJ])[SHDC]|JK)"', json.dumps(case.request["position"])))
        assert cards.pop("JK") == setup.decks * setup.jokers_per_deck
        assert len(cards) == 52 and set(cards.values()) == {setup.decks}


@pytest.mark.parametrize("name", rulebook_names())
def test_whole_rounds_reach_the_end_and_some_go_out(name, cases_for):
    rounds = [case for case in cases_for(name) if case.id.endswith("/round")]
    assert all(verdict["accepted"] for case in rounds for verdict in case.expected["results"])
    assert sum(case.expected["went_out"] is not None for case in rounds) >= 3
    assert all("scores" in case.expected for case in rounds if case.expected["over"])


@pytest.mark.parametrize("name", rulebook_names())
def test_a_round_never_plays_a_suit_that_the_shoe_has_run_out_of(name, cases_for):
    for case in (case for case in cases_for(name) if case.id.endswith("/round")):
        melded = Counter(
            card for move in case.request["moves"] for lay in move.get("melds", ()) for card in lay["cards"]
        )
        assert melded <= Counter(case.request["shoe"])


def test_a_move_names_the_very_cards_that_the_player_has(cases_for):
    for case in (case for case in cases_for("frenzy") if case.id.startswith("played/") and case.level == "turn"):
        position = case.request["position"]
        player = position["players"][position["seat"]]
        played = Counter()
        for move, verdict in zip(case.request["moves"], case.expected["results"], strict=True):
            if verdict["accepted"]:
                played.update(
                    [move["card"]] if "card" in move else (c for lay in move.get("melds", ()) for c in lay["cards"])
                )
        within_reach = player["hand"] + sum(player["packets"], position["stock"][:2] + position["pile"][-4:])
        assert played <= Counter(within_reach), case.id


def test_no_position_from_real_play_is_taken_for_unreachable(cases_for):
    for case in (case for case in cases_for("hf-canasta") if case.id.endswith("/round")):
        state = deal(case.side_rules, ranks(case.request["shoe"]))
        for move in case.request["moves"]:
            assert state.turn.drawn or not list(out_of_reach(state))
            state, _ = attempt(state, move["seat"], read_move(move))


def test_a_scene_that_play_cannot_reach_is_not_staged():
    with pytest.raises(BadInput, match="a red 3 was not laid"):
        stage(load("biegames").rules(), Scene(hand="3R K"), [])


@pytest.mark.parametrize(
    ("lines", "pile", "reachable"),
    [
        ("", "3R K", False),  # laid at once, and buried if it is turned up
        ("setup.bad_upcards = []", "3R K", True),
        ("setup.bad_upcards = []", "9 3R K", False),
        ("setup.upcards = 2", "3R K", True),
        ("setup.on_bad_upcard = 'cover'", "2 3R K", True),
        ("setup.on_bad_upcard = 'cover'", "2 9 3R K", False),
        ("red_threes.play = 'discard'", "9 3R K", True),
        ("discard = { banned = ['wild'], banned_until = 'always' }", "9 2 K", False),
        ("discard = { banned = ['7'], banned_until = 'own_book' }", "9 7 K", True),
    ],
)
def test_each_card_in_the_pile_was_turned_up_or_discarded(lines, pile, reachable):
    rules = loads(f'extends = "biegames"\n{lines}').rules()
    with nullcontext() if reachable else pytest.raises(BadInput, match="neither turned up nor discarded"):
        stage(rules, Scene(hand="K K", pile=pile), [])


def test_no_case_has_a_red_3_in_a_pile_that_none_can_reach(cases_for):
    piles = [start_of(case).pile for case in cases_for("biegames") if case.level == "turn"]
    assert len(piles) > 300 and not any("3R" in pile for pile in piles)


def test_a_scenario_that_begins_after_the_draw_is_rewound(cases_for):
    case = by_id(cases_for("biegames"))["biegames/going-out/i-may-go-out-by-melding-every-card"]
    assert [str(read_move(move)) for move in case.request["moves"]] == ["draw", "meld new 6 6 6"]
    assert (start_of(case).hand, case.expected["went_out"]) == (("6",), 0)


def test_a_scenario_is_used_wherever_it_holds_and_nowhere_else(cases_for):
    for name in rulebook_names():
        folders = {case.id.split("/")[0] for case in cases_for(name)}
        assert folders == {*rulebook_names(), "house", "limits", "played"}
    needs_two_clean_books = "biegames/going-out/i-cannot-go-out-with-one-clean-book-and-two-dirty.1"
    assert needs_two_clean_books in by_id(cases_for("biegames"))
    assert needs_two_clean_books not in by_id(
        cases_for("biegames", "books.additions = 'any'", "going_out.books = { clean = 1, dirty = 1 }")
    )


def test_the_moves_go_on_after_a_refusal(cases_for):
    verdicts = [[v["accepted"] for v in case.expected.get("results", ())] for case in cases_for("biegames")]
    assert sum(False in each[:-1] for each in verdicts) > 100


def test_each_band_of_scores_is_tried_at_both_ends():
    bands = "[{ to = 1495, value = 50 }, { from = 1500, value = 90 }]"
    ruleset = loads(f'extends = "biegames"\nopening.minimum = {{ by_score = {bands} }}\ngame.target = 5000')
    cases = by_id(limit_cases(ruleset))
    assert cases["limits/minimum/opening-with-50/score+1495"].expected["results"][1]["accepted"]
    assert not cases["limits/minimum/opening-with-85/score+1500"].expected["results"][1]["accepted"]
    assert cases["limits/game/at-the-target"].expected == {"winners": [1]}
    assert cases["limits/game/just-short-of-the-target"].expected == {"winners": []}


def test_a_draw_from_an_added_deck_is_tried_whatever_red_3s_it_brings():
    case = by_id(limit_cases(load("low-score"), family("draw")))["limits/draw/drawing-from-a-stock-of-0"]
    ends = [standing(play(start_of(case).but(seed=seed), DRAW)) for seed in range(40)]
    assert len({tuple(end["red_threes"]) for end in ends}) > 1
    assert not any(differences(case.expected, end | {"results": [{"accepted": True}]}) for end in ends)
    assert differences(case.expected, standing(start_of(case)) | {"results": [{"accepted": True}]})


def test_going_out_is_tried_with_the_books_that_a_condition_asks_for():
    cases = by_id(limit_cases(loads('to_go_out = "books >= 6"'), family("books-needed")))
    assert cases["limits/books-needed/just-the-books-needed"].expected["went_out"] == 0
    assert cases["limits/books-needed/one-clean-book-too-few"].expected["went_out"] is None


def test_a_case_names_the_options_that_decide_it_and_no_others(cases_for):
    cases = by_id(cases_for("biegames"))
    assert depends_on(cases["limits/values/caught-with-3b"]) == ["black_threes.caught", "scoring.counts"]
    assert depends_on(cases["limits/shoe/the-size-of-the-shoe"]) == ["setup.decks", "setup.jokers_per_deck"]
    assert depends_on(cases["limits/order/a-draw"]) == ["draw.cards"]
    assert {"pickup.cards", "pickup.with"} < set(depends_on(cases["limits/pile-size/a-pile-of-8"]))


def test_watching_what_the_engine_reads_misses_no_option_that_matters(cases_for):
    """A cache in the engine could hide a read, and then a case would be run that ought to be skipped."""
    for case in [case for case in cases_for("frenzy") if case.level != "round"][::40]:
        slots = slots_of(case.rules)
        for slot in set(slots) - set(slots_read_by(case, slots)):
            for value in neighbours(case.rules, slot):
                other = for_every_side(changed(case.rules, {slot: value}))
                assert not differences(case.expected, case.solve(other)), (case.id, slot, value)


def test_an_engine_is_not_failed_over_what_its_sheet_leaves_unstated():
    stated = "values.A = 20\nvalues.K = 10\nbooks.clean = 500\nbooks.size = 7\ndraw.cards = 2\nmelds.min_size = 3\n"
    own_ways = "values.Q = 15\npickup.cards = 5\nblack_threes.caught = -50\nopening.minimum = 70\nmelds.max_wilds = 2"
    cases = list(limit_cases(loads(stated)))
    results = Runner(ReferenceAdapter(loads(stated + own_ways))).run(cases)
    counts = Counter(result.status for result in results)
    assert set(counts) == {"passed", "skipped"} and counts["passed"] > 30
    assert unstated_for(by_id(cases)["limits/values/caught-with-q"]) == ["values"]
    assert unstated_for(by_id(cases)["limits/values/caught-with-k"]) == []


def test_a_scenario_in_which_the_others_have_no_plain_discard_is_left_out():
    assert list(scenario_cases(loads(f'extends = "frenzy"\ndiscard.banned = {json.dumps(NATURALS)}')))


def test_the_seed_changes_only_the_played_rounds(cases_for):
    first, second = cases_for("biegames"), suite.build(load("biegames"), seed=1)
    assert all(id.startswith("played/") for id in by_id(first).keys() ^ by_id(second).keys())
    shoes = [{tuple(case.request["shoe"]) for case in cases if case.id.endswith("/round")} for cases in (first, second)]
    assert not shoes[0] & shoes[1]


def test_the_cases_are_the_same_whatever_the_hash_seed(cases_for):
    script = (
        "import json, handfoot; from handfoot_conform.cases.suite import build;"
        "print(json.dumps([(case.request, case.expected) for case in build(handfoot.load('frenzy'))]))"
    )
    environment = os.environ | {"PYTHONHASHSEED": "4711"}
    printed = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True, check=True).stdout
    same = printed.decode().strip() == json.dumps([(case.request, case.expected) for case in cases_for("frenzy")])
    assert same


def test_cases_and_answers_meet_the_published_schemas(cases_for):
    case_schema, answer_schema = (Draft202012Validator(schemas()[name]) for name in ("case", "answer"))
    cases = cases_for("frenzy")
    for case in [*cases[::60], *{case.level: case for case in cases if "played/" not in case.id}.values()]:
        case_schema.validate(suite.case_json(case))
        answer_schema.validate(ReferenceAdapter().ask(case.request))
    assert not answer_schema.is_valid({"id": "x", "scores": "many"})
