from inspect import isfunction
from pathlib import Path
from unittest.mock import patch

import pytest

from handfoot import Position, judge_meld, load, loads
from handfoot.cards import parse_cards
from handfoot.data import rulebook_names
from handfoot.numbered import numbered_rules
from handfoot.options import CHAPTERS, Rules
from handfoot_verify import solver, translate
from handfoot_verify.theorems import THEOREMS, count_kinds, rules_without_theorem, settle
from handfoot_verify.theorems.claims import Promise, Topic

BY_NAME = {theorem.name: theorem for theorem in THEOREMS}
RECORDS = ("no_fewer_cards_open", "no_fewer_naturals_open", "no_first_turn_opens_higher", "every_larger_hand_opens")


def under(text, name):
    return settle(BY_NAME[name], {"house": loads(text)})


def test_every_theorem_is_proved(results):
    assert len(results) == len(THEOREMS) >= 25
    assert {name: (r.status, r.note) for name, r in results.items() if r.status != "proved" or r.note} == {}


def test_each_is_one_sentence_with_numbered_rules():
    for theorem in THEOREMS:
        assert theorem.statement.endswith(".") and ". " not in theorem.statement
        assert theorem.rules and set(theorem.rules) <= set(numbered_rules())


def test_the_rules_without_a_theorem_are_those_that_only_move_cards():
    assert rules_without_theorem() == ["R3.5"]


@pytest.mark.parametrize(
    ("name", "sheet", "occasion", "number"),
    [
        ("no_fewer_cards_open", "frenzy", "round 3", 4),  # three cards make at most 20 + 20 + 50
        ("no_fewer_cards_open", "hf-canasta", "round 4", 3),  # three jokers
        ("no_fewer_naturals_open", "remastered", "round 4", 9),  # a book adds nothing, so six aces and three kings
        ("no_fewer_naturals_open", "hf-canasta", "round 4", 9),  # a book is closed, so eight cards are two melds
        ("no_first_turn_opens_higher", "frenzy", "", 440),  # of 13 cards, six jokers and seven aces
        ("no_first_turn_opens_higher", "hf-canasta", "", 600),  # of 15 cards, all ten jokers and five worth 20
        ("every_larger_hand_opens", "biegames", "round 1", 51),  # 11 odd naturals, 30 wild cards, 10 black 3s
        ("every_larger_hand_opens", "frenzy", "round 1", 61),  # and 10 red 3s, which wait for the opening
    ],
)
def test_records_that_can_be_worked_out_on_paper(results, name, sheet, occasion, number):
    found = {(witness.sheet, witness.occasion): witness.number for witness in results[name].witnesses}
    assert found[sheet, occasion] == number


@pytest.mark.parametrize("name", RECORDS)
def test_records_play_as_claimed_from_a_whole_position(results, name):
    assert {witness.sheet for witness in results[name].witnesses} == set(rulebook_names())
    for witness in results[name].witnesses:
        round = int(witness.occasion.split()[1]) if witness.occasion else 1
        hand = witness.cards.replace("/", " ")
        position = Position.arrange(load(witness.sheet), hand=hand, drawn=True, round=round)
        if name == "every_larger_hand_opens":
            assert len(parse_cards(hand)) == witness.number and not position.can_open()
        else:
            assert position.is_legal("meld " + " / ".join(f"new {meld}" for meld in witness.cards.split(" / ")))


def test_each_ordered_pair_of_rulebooks_is_compared(results):
    found = {(w.sheet, w.other): w.cards for w in results["rulebooks_part_at_these_melds"].witnesses}
    assert len(found) == len(rulebook_names()) * (len(rulebook_names()) - 1)
    assert (found["frenzy", "biegames"], found["biegames", "frenzy"]) == ("K K 2 2", "")
    for (first, second), cards in found.items():
        assert not cards or (judge_meld(load(first), cards).legal and not judge_meld(load(second), cards).legal)


@pytest.mark.parametrize("name", rulebook_names())
def test_each_rulebook_meets_the_hypotheses_of_the_turn_theorems(name):
    sheets = {name: load(name)}
    settled = [settle(theorem, sheets) for theorem in THEOREMS if theorem.topic == "Turns" and theorem.model_only]
    proved = [result.theorem.name for result in settled if (result.status, result.note) == ("proved", "")]
    assert sum("strands" in each for each in proved) == 3
    assert sum("rounds_end" in each for each in proved) == 1


def test_a_sheet_that_does_not_meet_a_hypothesis_is_told_which():
    result = under('name = "Lake"\nmelds.wild_ratio = "any"', "wilds_never_outnumber_naturals")
    assert result.status == "not-applicable"
    assert result.note == 'Lake does not meet the hypothesis "The sheet limits wild cards by the number of naturals."'


@pytest.mark.parametrize(
    ("condition", "name", "status"),
    [
        ('to_go_out = "unfinished == 0"', "some_last_card_goes_out", "proved"),
        ('to_go_out = "unfinished == 0"', "the_look_ahead_asks_all_that_going_out_does", "proved"),
        ('to_go_out = "unfinished == 0"', "another_meld_never_stops_going_out", "not-applicable"),
        ('every_opening = "points <= minimum + 30"', "a_lower_minimum_refuses_no_more_openings", "not-applicable"),
    ],
)
def test_a_house_condition_refutes_no_theorem_about_every_sheet(condition, name, status):
    assert under(f'[[rule]]\nsays = "Our way."\n{condition}', name).status == status


def test_a_hypothesis_that_fails_in_one_round_says_so():
    ratios = 'melds.wild_ratio = { by_round = ["up_to_naturals", "up_to_naturals", "any", "up_to_naturals"] }'
    result = under(ratios, "wilds_never_outnumber_naturals")
    assert result.status == "proved" and "(round 3)" in result.note


@pytest.mark.parametrize(
    ("text", "occasion"),
    [
        ("books.size = { by_round = [7, 7, 21, 7] }", "round 3"),
        ('setup.seatings = ["2v2", "1v1"]\nsetup.decks = { by_players = { 2 = 1, 4 = 5 } }', "2 players"),
        ('game.target = 5000\n[[rule]]\nsays = "No late books."\nevery_meld = "size < 7 or round < 9"', "round 9"),
    ],
)
def test_every_round_and_seating_is_covered(text, occasion):
    result = under(text, "the_shoe_can_finish_any_meld")
    assert result.status == "refuted" and occasion in result.witnesses[0].occasion


def test_records_cover_each_minimum_by_score():
    minimums = "opening.minimum = { by_score = [{ to = 1495, value = 50 }, { from = 1500, value = 120 }] }"
    found = {w.occasion: w.number for w in under(minimums, "no_fewer_naturals_open").witnesses}
    assert found == {"a score of 1,495 or less": 3, "a score of 1,500 or more": 6}


def test_special_books_may_change_by_round():
    text = """
    books.special.sevens = { by_round = [{ rank = "7", bonus = 1500 }, { rank = "8", bonus = 900 }] }
    going_out.books = { by_round = [{ clean = 1 }, { sevens = 1 }] }
    """
    assert under(text, "going_out_implies_the_books").status == "proved"


def test_at_the_solvers_limit_a_theorem_is_undecided(monkeypatch):
    monkeypatch.setattr(solver, "RESOURCE_LIMIT", 50)
    for name in ("melds_are_never_too_small", "rulebooks_part_at_these_melds", *RECORDS):
        assert settle(BY_NAME[name]).status == "undecided"


def test_hypotheses_that_cannot_hold_prove_nothing():
    topic = Topic("Test")

    @topic.theorem("guard", "R4.1")
    def empty_books(rules: Rules) -> Promise:
        """Nothing."""
        return Promise(given=rules.books.size < 1, then=False)

    result = settle(topic.theorems[0])
    assert result.status == "undecided" and "cannot all hold" in result.note


def test_a_counterexample_that_the_engine_does_not_bear_out_is_not_shown():
    topic = Topic("Test")

    @topic.theorem("guard", "R4.1", replay=lambda rules: None)
    def large_books(rules: Rules) -> Promise:
        """Nothing."""
        return Promise(given=True, then=rules.books.size > 7)

    result = settle(topic.theorems[0])
    assert (result.status, result.witnesses) == ("undecided", ())


def test_every_rule_function_is_translated_for_some_theorem():
    with patch.object(translate, "_source_of", wraps=translate._source_of) as reader:
        for theorem in THEOREMS:
            if theorem.every_sheet:
                next(iter(theorem.cases(None)))
    read = {call.args[0] for call in reader.call_args_list}
    functions = [f for m in CHAPTERS for f in vars(m).values() if isfunction(f) and f.__module__ == m.__name__]
    assert [function.__name__ for function in functions if function not in read] == []


def test_the_manual_counts_each_kind():
    manual = (Path(__file__).parents[2] / "docs/pages/proofs.md").read_text(encoding="utf-8")
    for kind, count in count_kinds(THEOREMS).items():
        assert f"| {kind.capitalize()} | {count} |" in manual
