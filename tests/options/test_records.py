"""Each option has one home, and a complete record there."""

import re
from collections import Counter
from itertools import chain
from pathlib import Path

import pytest
from option_values import samples, sheet_text, switches

from handfoot import load, loads
from handfoot.data import rulebook_names
from handfoot.numbered import numbered_rules
from handfoot.options import OPTIONS
from handfoot.sheets.summary import applies
from handfoot_conform.scenarios import all_scenarios

ROOT = Path(__file__).resolve().parents[2]
SOURCES = sorted(path for folder in ("engine", "verification") for path in (ROOT / folder).rglob("*.py"))
NAMES = "|".join(
    re.escape(f"{option.group}.{option.attribute}".rstrip("_")) for option in OPTIONS.values() if option.group
)


def names_an_option(path):
    return bool(re.search(rf"\b({NAMES})_?\b", path.read_text(encoding="utf-8")))


@pytest.mark.parametrize("key", OPTIONS)
def test_an_option_has_a_numbered_rule_and_values_to_try(key):
    assert OPTIONS[key].rule in numbered_rules()
    assert len(samples(key)) > 1
    for value in samples(key):
        assert applies(loads(sheet_text(switches(key) | {key: value})), key) or value != samples(key)[-1]


@pytest.mark.parametrize("key", OPTIONS)
def test_an_option_is_tried_by_a_scenario(key):
    """A rulebook's scenarios pin what it states. Any other option needs a house rule in `features/house/`."""
    in_a_rulebook = any(load(name).stated(*slot) for name in rulebook_names() for slot in load(name).slots([key]))
    assert in_a_rulebook or any(key in text for scenario in all_scenarios() for _, text in scenario.steps)


def test_the_referee_leaves_every_option_to_the_rule_functions():
    """The deal counts its cards, and the list of moves asks how finely to list them."""
    assert {path.name for path in SOURCES if path.parent.name == "play" and names_an_option(path)} == {
        "deal.py",
        "proposals.py",
    }


def test_few_files_outside_the_rules_name_an_option():
    outside = [path for path in SOURCES if path.parent.name not in ("rules", "options")]
    assert len(list(filter(names_an_option, outside))) <= 50


def test_no_two_classes_share_a_name():
    """The protocol's messages are named for the things that they carry."""
    found = (
        re.findall(r"^class ([A-Z]\w*)", path.read_text(encoding="utf-8"), re.MULTILINE)
        for path in SOURCES
        if path.name != "protocol.py"
    )
    assert [name for name, count in Counter(chain(*found)).items() if count > 1] == []
