"""An engine that differs from its sheet in any one option that affects play is caught.

The engines here are read from sheets, so they owe nothing to the changes that the suite measures itself with.
A later rule has cases only under a sheet that uses it, so there the engine is one that ignores it.
"""

import pytest
from generated_sheets import LIMITS
from option_values import one_step_from, samples, sheet_text, switches

from handfoot import load, loads
from handfoot.facts import CONDITIONS
from handfoot.kinds import Members, Number, Packets, Seatings
from handfoot.limits import FAMILIES
from handfoot.options import OPTIONS, SPECIAL, VALUES
from handfoot.sheets.summary import applies
from handfoot.sheets.writer import toml_line
from handfoot_conform.cases.corners import CORNERS
from handfoot_conform.cases.from_limits import limit_cases
from handfoot_conform.reference.adapter import ReferenceAdapter
from handfoot_conform.reference.compare import differences

# Changes that make no difference to play under the sheet's other rules.
_NO_BLACK_MELDS = ["values.3B = 10", "values.3B = 0", 'remove.pickup.blocked_by = ["black_three"]']
_NO_RED_MELDS = ['remove.pickup.blocked_by = ["red_three"]']
_NO_WILD_MELDS = ['remove.pickup.blocked_by = ["wild"]']
_RED_NEVER_HELD = ['add.discard.banned = ["red_three"]']
_TWO_NATURALS_ANYWAY = [f"melds.min_naturals = {count}" for count in (0, 1, 2)]  # by the ratio, in a meld of three
_THREE_WILDS_ANYWAY = ["melds.max_wilds = 3", "books.max_wilds = 3"]  # by the ratio, in a closed book of seven
HARMLESS = {
    "biegames": [
        *_THREE_WILDS_ANYWAY,
        *(*_NO_BLACK_MELDS, *_NO_RED_MELDS, *_TWO_NATURALS_ANYWAY, *_NO_WILD_MELDS, *_RED_NEVER_HELD),
        'add.red_threes.replace = ["pile"]',  # a red 3 is never discarded, and is buried if it is turned up
    ],
    "frenzy": [
        *(*_NO_BLACK_MELDS, *_NO_RED_MELDS, *_TWO_NATURALS_ANYWAY, *_NO_WILD_MELDS),
        'add.pickup.frozen_by = ["unopened"]',  # a side that has not opened has no meld to extend
    ],
    "remastered": [
        *(*_NO_BLACK_MELDS, *_NO_RED_MELDS, *_TWO_NATURALS_ANYWAY, *_RED_NEVER_HELD),
        # The ratio sets the same caps, and no wild card may join a book.
        *("melds.max_wilds = 3", 'melds.max_wilds = "any"', "books.max_wilds = 4", 'books.max_wilds = "any"'),
        'add.pickup.with = ["extend"]',  # a rank on the table cannot be picked up
        "going_out.concealed = false",  # permission takes a turn in the foot
    ],
    "hf-canasta": [
        *_THREE_WILDS_ANYWAY,
        *(*_NO_BLACK_MELDS, *_NO_RED_MELDS, *_TWO_NATURALS_ANYWAY, *_RED_NEVER_HELD),
        'remove.pickup.frozen_by = ["unopened"]',  # a side that has not opened has no meld to extend
    ],
}


def other_values(ruleset, key):
    """Lines of TOML, each of which changes this option a little."""
    kind, rules = OPTIONS[key].kind, ruleset.rules()
    value = OPTIONS[key].value_in(rules)
    usual_words = [word for word in kind.choices if OPTIONS[key].is_usual(word)]
    if key == VALUES:
        return [f"values.{card} = {points + by}" for card, points in value.items() for by in (5, -5)]
    if key == SPECIAL:
        return [f'books.special.extra = {{ rank = "{rank}", bonus = 1000 }}' for rank in ("A", "7", "4")]
    if key == "opening.minimum" and ruleset.planned_rounds:
        minimums = {n: ruleset.rules(n).opening.minimum for n in range(1, ruleset.planned_rounds + 1)}
        return [toml_line(key, {"by_round": {n: was + by}}) for n, was in minimums.items() for by in (5, -5)]
    if isinstance(kind, Members):
        return [toml_line(f"{'remove' if word in value else 'add'}.{key}", [word]) for word in usual_words]
    if isinstance(kind, Seatings):
        return [toml_line(f"remove.{key}", [seating]) for seating in sorted(value)]
    value = kind.written(value)
    others = one_step_from(kind, value) + ([[*value, 11]] if isinstance(kind, Packets) else [])
    if isinstance(kind, Number):
        others += kind.choices
    return [toml_line(key, other) for other in others if other != value and OPTIONS[key].is_usual(other)]


def engine_with(name, line):
    if line.startswith(("add.", "remove.")):
        line = f'[[rule]]\nsays = "A change."\n{line}'
    return ReferenceAdapter(loads(f'extends = "{name}"\n{line}', allow_conflicts=True))


def first_to_catch(engine, cases):
    return next((case for case in cases if differences(case.expected, engine.ask(case.request))), None)


@pytest.mark.parametrize("name", HARMLESS)
def test_every_change_of_one_option_is_caught_or_is_harmless(name, cases_for):
    ruleset = load(name)
    cases = [case for case in cases_for(name) if not case.id.startswith("played/")]
    missed, tried = [], 0
    for key in (key for key in OPTIONS if applies(ruleset, key) and not OPTIONS[key].later):
        likeliest = sorted(cases, key=lambda case: (OPTIONS[key].rule not in case.made_for, "limits/" not in case.id))
        for line in other_values(ruleset, key):
            if line not in HARMLESS[name]:
                engine, tried = engine_with(name, line), tried + 1
                if not first_to_catch(engine, likeliest):
                    missed.append(line)
    assert tried > 150
    assert missed == [], "Add a question to limits/ that shows each, or say in HARMLESS why none can."


def test_an_engine_that_ignores_a_limit_on_jokers_is_caught():
    limits = limit_cases(loads('extends = "biegames"\nevery_meld = "jokers <= 2"'))
    assert first_to_catch(ReferenceAdapter(load("biegames")), limits)


LATER = [{key: samples(key)[-1]} for key, option in OPTIONS.items() if option.later]
LATER += [
    {key: [word] if isinstance(option.kind, Members) else word}
    for key, option in OPTIONS.items()
    for word in option.later_words
]
LATER += [{key: conditions[0]} for key, conditions in LIMITS.items()]
BESIDE = {"pickup.blocked_by": [], "melds.wild_melds": True, "books.additions": "any", "setup.seatings": ["2v2"]}


@pytest.mark.parametrize("rule", LATER, ids=sheet_text)
def test_an_engine_that_ignores_a_later_rule_is_caught(rule):
    (key,) = rule
    others = BESIDE | (switches(key) if key in OPTIONS else {})
    engine = ReferenceAdapter(loads(sheet_text(others)))
    number = (OPTIONS | CONDITIONS)[key].rule
    likeliest = sorted((*FAMILIES, *CORNERS), key=lambda family: not family.tries(number))
    cases = limit_cases(loads(sheet_text(others | rule)), likeliest)
    assert first_to_catch(engine, cases)
