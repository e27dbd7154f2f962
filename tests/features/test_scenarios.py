"""pytest-bdd runs every feature against the engine. The steps themselves are in `handfoot_conform.steps`."""

from collections import Counter

import pytest
from pytest_bdd import given, parsers, scenarios, then, when

from handfoot.data import FEATURES
from handfoot_conform.scenarios import Step, all_scenarios
from handfoot_conform.steps import perform
from handfoot_conform.story import Story

ANY_STEP = parsers.re("(?P<text>.+)")

scenarios(str(FEATURES))


@pytest.fixture
def story():
    return Story()


@given(ANY_STEP)
def given_step(story, text):
    perform(story, Step("Given", text))


@when(ANY_STEP)
def when_step(story, text):
    perform(story, Step("When", text))


@then(ANY_STEP)
def then_step(story, text):
    perform(story, Step("Then", text))


def test_pytest_bdd_collected_every_scenario():
    """It silently drops a scenario whose name repeats within a file."""
    from pytest_bdd.scenario import scenario_wrapper_template_registry

    collected = Counter()
    for test in list(globals().values()):
        if callable(test) and (template := scenario_wrapper_template_registry.get(test)):
            rows = sum(len(table.examples) for table in template.examples)
            collected[f"{template.feature.rel_filename.split('features/')[-1]}:{template.line_number}"] += rows or 1
    assert collected == Counter(scenario.place.removeprefix("features/") for scenario in all_scenarios())
