"""Do the features pin the rulebooks? Change any one value, and a scenario of that rulebook must fail."""

import tomllib
from contextlib import suppress
from pathlib import Path

import pytest
from option_values import one_step_from

from handfoot import BadInput, load, loads
from handfoot.data import rulebook_names
from handfoot.options import OPTIONS, VALUES
from handfoot.sheets.summary import as_written
from handfoot.sheets.writer import toml_line
from handfoot_conform.scenarios import all_scenarios
from handfoot_conform.steps import StepFailed, run
from handfoot_conform.story import Story

# For each rulebook, the changes that no scenario can catch, each with why it cannot affect play.
MOOT = tomllib.loads(Path(__file__).with_name("moot_changes.toml").read_text(encoding="utf-8"))


def changes(ruleset):
    """Each as a line of a sheet."""
    for key, option in OPTIONS.items():
        for part in ruleset.parts(key):
            if ruleset.stated(key, part):
                value = ruleset.setting(key, part).value if part else as_written(ruleset, key)
                name = f"{VALUES}.{part}" if part else key
                if isinstance(value, dict) and "by_round" in value:
                    rounds = enumerate(value["by_round"], 1)
                    others = [{"by_round": {n: v}} for n, each in rounds for v in one_step_from(option.kind, each)]
                else:
                    others = one_step_from(option.kind, value)
                yield from ((option, toml_line(name, other)) for other in others)


def fails(scenario, ruleset):
    with suppress(StepFailed, BadInput):
        run(scenario, Story(instead=ruleset))
        return False
    return True


@pytest.mark.parametrize("name", rulebook_names())
def test_each_change_to_a_rulebook_fails_a_scenario_or_is_listed_as_moot(name):
    ruleset, scenarios = load(name), [scenario for scenario in all_scenarios() if scenario.folder == name]
    # Stating the cap of a meld would clear that of a book, and so change two values.
    book_cap = toml_line("books.max_wilds", as_written(ruleset, "books.max_wilds")) * bool(
        ruleset.stated("books.max_wilds")
    )
    tried, uncaught = 0, {}
    for option, line in changes(ruleset):
        changed = loads(f'extends = "{name}"\n{line}\n{book_cap * (option.key == "melds.max_wilds")}')
        likeliest_first = sorted(scenarios, key=lambda scenario: option.rule not in scenario.rules)
        tried += 1
        if not any(fails(scenario, changed) for scenario in likeliest_first):
            uncaught[line] = option.key if option.key in MOOT[name] else line
    print(f"{name}: {tried} changes, {len(uncaught)} moot")
    assert tried > 100
    assert set(uncaught.values()) == set(MOOT[name])
