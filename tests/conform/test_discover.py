"""`tests/benchmarks/discover.py` tries every built-in sheet."""

import sys

import pytest
from planted_faults import FAULTS, Faulty

from handfoot import BadInput, load, loads
from handfoot.limits import FAMILIES
from handfoot.occasions import Occasion
from handfoot_conform.discovery import discover
from handfoot_conform.discovery.inquiry import Inquiry
from handfoot_conform.discovery.reasons import follow_reasons
from handfoot_conform.reference.adapter import ReferenceAdapter
from handfoot_conform.running.runner import Runner
from handfoot_verify.diff import diff

HOUSE = """
setup = { seatings = ["2v2"], decks = 6, packets = [13, 9] }
values.joker = 35
books = { clean = 750, special.nines = { rank = "9", bonus = 1250, counts_as = "clean" } }
opening.minimum = { by_round = [65, 100] }
pickup.cards = 4
going_out = { books = { clean = 3, dirty = 1 }, last_turns = true }
game = { rounds = 2, tie = "shared" }
"""


def test_a_sheet_is_recovered_from_an_engine_with_a_bug_and_no_refusal_codes():
    engine = Faulty(FAULTS["refuses_a_meld_that_starts_with_its_wild"][1:])
    engine.ruleset = loads(HOUSE)
    found = discover(Runner(engine))
    assert [(each.option, each.values) for each in diff(engine.ruleset, loads(found.text))] == []
    assert [problem.symptom.id for problem in found.report.problems] == ["card-order"]


def test_an_adapter_with_no_rules_of_its_own_is_told_so():
    with pytest.raises(BadInput, match="whatever options it is sent"):
        discover(Runner(ReferenceAdapter()))


def test_the_command_writes_what_a_partial_adapter_shows_and_overwrites_nothing(handfoot, tmp_path):
    script = """
import json, sys
input()
print('{"protocol": 1, "levels": ["shoe"]}', flush=True)
for request in map(json.loads, sys.stdin):
    answer = {"cards": 165, "jokers": 9} if request["seating"] == "1v1" else {"rejected": "No."}
    print(json.dumps({"id": request["id"]} | answer), flush=True)
"""
    path, command = tmp_path / "house.toml", ["--", sys.executable, "-S", "-c", script]
    result = handfoot("discover", "-o", path, *command)
    assert result.exit_code == 0 and "3 jokers  (in no rulebook)" in result.stdout
    assert "Scoring" not in result.stdout  # a chapter of which nothing was found
    assert (load(path).rules().setup.decks, load(path).stated("draw.cards")) == (3, [])
    path.write_text("mine")
    assert (handfoot("discover", "-o", path, *command).exit_code, path.read_text()) == (2, "mine")


@pytest.mark.parametrize("script", ["print('Ready!')", 'print(\'{"protocol": 1, "levels": []}\')'])
def test_an_adapter_that_tells_nothing_is_bad_input(handfoot, script):
    assert handfoot("discover", "--", sys.executable, "-S", "-c", script).exit_code == 2


def test_an_engines_reasons_tell_apart_two_pairs_of_limits_that_play_alike():
    theirs = loads('melds = { max_wilds = 2, wild_ratio = "any", min_naturals = 2 }')
    guess = loads('melds = { max_wilds = 2, wild_ratio = "up_to_naturals" }').rules()
    inquiry = Inquiry(Runner(ReferenceAdapter(theirs), levels=["meld"]), guess, Occasion())
    assert not inquiry.refine(FAMILIES)
    follow_reasons(inquiry)
    assert inquiry.rules.melds == theirs.rules().melds
