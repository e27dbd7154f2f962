"""The features are written for players to read. The site's page "Reading a scenario" describes the style."""

import re
from dataclasses import replace

import pytest
from gherkin.parser import Parser

from handfoot import load
from handfoot.data import FEATURES, rulebook_names
from handfoot_conform.scenarios import RULING, Step, all_scenarios
from handfoot_conform.spoken import as_notation
from handfoot_conform.steps import StepFailed, run, understand
from handfoot_conform.story import Story

SCENARIOS = all_scenarios()


def forms(*slots):
    """Each step whose form has any of these in it, with its scenario's place."""
    steps = ((scenario.place, step, understand(step)[0].sentence) for scenario in SCENARIOS for step in scenario.steps)
    return [(place, step.text, sentence) for place, step, sentence in steps if any(slot in sentence for slot in slots)]


def test_each_scenario_stands_under_a_numbered_rule_that_it_shows():
    astray = []
    for path in FEATURES.glob("*/*.feature"):
        for child in Parser().parse(path.read_text(encoding="utf-8"))["feature"]["children"]:
            group = child.get("rule", {"name": "", "children": [child]})
            for scenario in filter(None, (each.get("scenario") for each in group["children"])):
                if not any(group["name"].endswith(f"({tag['name'][1:]})") for tag in scenario["tags"]):
                    astray.append(f"{path}:{scenario['location']['line']}")
    assert astray == []


def test_each_refusal_names_its_reason():
    assert [place for place, _, form in forms("refused under", "not a meld") if "REASON" not in form] == []


def test_no_card_is_written_so_that_it_could_be_misread():
    with_cards = forms("CARDS", "MELDS", "MOVE")
    assert [(place, text) for place, text, _ in with_cards if re.search(r"\wx\d|\b(JK|3R|3B)\b", text)] == []


def test_a_scenario_is_tagged_as_a_ruling_just_when_it_shows_one():
    rulings = {f"{name}.{s.id}" for name in rulebook_names() for s in load(name).sheet.statements if s.is_ruling}
    assert {s.place for s in SCENARIOS if (RULING in s.tags) != bool(rulings.intersection(s.statements))} == set()


@pytest.mark.parametrize(
    ("words", "notation"),
    [
        ("seven 5s", "5x7"),
        ("five 7s, two 2s and one joker / Q Q Joker", "7x5 2 2 JK / Q Q JK"),
        ("meld new fourteen 10s", "meld new 10x14"),
        ("four red 3s and one black 3", "3Rx4 3B"),
        ("3♥ 3♠ A 2", "3R 3B A 2"),
        ("Kx7 JK 3R 5s", "Kx7 JK 3R 5s"),
    ],
)
def test_cards_in_words_are_read_as_a_player_reads_them(words, notation):
    assert as_notation(words) == notation


def told(*thens, story=None):
    steps = [("Given", "the biegames rules"), ("Given", 'my hand is "Kx5 JK"'), ("When", 'I try "discard K"')]
    return run(replace(SCENARIOS[0], steps=tuple(Step(*step) for step in steps + [("Then", t) for t in thens])), story)


def test_a_refusal_may_still_name_its_rule_alone():
    assert told("it is refused under R3.1", '"K K" is not a meld, under R4.1').refusal.code == "draw-first"


@pytest.mark.parametrize(
    "then", ["it is refused under R3.1: already-drawn", '"K K" is not a meld, under R4.1: mixed-ranks']
)
def test_the_wrong_reason_under_the_right_rule_fails_but_not_for_another_sheet(then):
    with pytest.raises(StepFailed):
        told(then)
    told(then, story=Story(instead=load("frenzy")))
