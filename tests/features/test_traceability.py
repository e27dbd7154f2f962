"""Traceability: every checkable statement and rule has a scenario, and every tag means something."""

from dataclasses import replace

import pytest

from handfoot import BadInput, load
from handfoot.data import rulebook_names
from handfoot.numbered import numbered_rules
from handfoot_conform.scenarios import RULING, Step, all_scenarios
from handfoot_conform.steps import VOCABULARY, StepFailed, run, understand

SCENARIOS = all_scenarios()


def source_statements():
    """Each rulebook's statements, overruled ones included, by their tags."""
    return {
        f"{name}.{statement.id}": statement for name in rulebook_names() for statement in load(name).sheet.statements
    }


def broken_links(scenarios):
    statements, rules = source_statements(), numbered_rules()
    for scenario in scenarios:
        if not scenario.rules:
            yield f"{scenario.place} names no numbered rule"
        if not any(step.keyword == "Then" for step in scenario.steps):
            yield f"{scenario.place} checks nothing"
        for tag in scenario.tags:
            if tag not in rules and tag not in statements and tag != RULING:
                yield f"{scenario.place} has the unknown tag @{tag}"
            elif tag in statements and not tag.startswith(f"{scenario.folder}."):
                yield f"{scenario.place} has another rulebook's tag @{tag}"
    tagged = {tag for scenario in scenarios for tag in scenario.tags}
    for tag, statement in statements.items():
        if tag not in tagged and not statement.text_only:
            yield f"{tag} has no scenario"
    for id, rule in rules.items():
        if id not in tagged and not rule.text_only:
            yield f"{id} has no scenario"


def test_every_checkable_statement_and_rule_has_a_scenario_and_every_tag_is_known():
    assert list(broken_links(SCENARIOS)) == []


@pytest.mark.parametrize("tag", ["R7.5", "remastered.wild-cap"])
def test_a_rule_or_statement_without_a_scenario_is_caught(tag):
    assert f"{tag} has no scenario" in broken_links([each for each in SCENARIOS if tag not in each.tags])


@pytest.mark.parametrize("tag", ["R4.99", "biegames.no-such-statement"])
def test_an_unknown_id_is_caught(tag):
    tagged = replace(SCENARIOS[0], tags=("R4.1", tag))
    assert list(broken_links([*SCENARIOS, tagged])) == [f"{tagged.place} has the unknown tag @{tag}"]


def test_every_form_of_step_is_used_but_for_the_refusals_that_name_no_reason():
    used = {understand(step)[0].sentence for scenario in SCENARIOS for step in scenario.steps}
    unexplained = {sentence.removesuffix(": REASON") for sentence in used if "REASON" in sentence}
    assert used | unexplained == {form.sentence for form in VOCABULARY}


@pytest.mark.parametrize(
    ("steps", "failure"),
    [
        ([("Given", 'my hand is "Kx21"'), ("Then", "I cannot open")], BadInput),
        ([("Given", 'my side has melded "K 2 2"'), ("Then", "I cannot go out")], BadInput),
        ([("Given", "the moon is full")], LookupError),
        ([("When", 'I play "discard K"')], StepFailed),
        ([("Then", '"K K" is a meld')], StepFailed),
    ],
)
def test_an_impossible_given_an_unknown_step_and_a_false_claim_all_fail(steps, failure):
    with pytest.raises(failure):
        run(replace(SCENARIOS[0], steps=(Step("Given", "the biegames rules"), *(Step(*step) for step in steps))))
