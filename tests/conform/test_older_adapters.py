"""An adapter that speaks the first release's protocol is skipped, never failed, on what it does not know."""

import pytest
from option_values import samples, sheet_text, switches

from handfoot import loads
from handfoot.limits import FAMILIES
from handfoot.occasions import Occasion
from handfoot.options import OPTIONS
from handfoot_conform.cases.from_limits import cases_of
from handfoot_conform.cases.novelties import _without
from handfoot_conform.reference.adapter import ReferenceAdapter
from handfoot_conform.reference.later import LATER_KEYS, later_field_names, later_shapes
from handfoot_conform.running.runner import Runner

LATER = [(key, samples(key)[0]) for key, option in OPTIONS.items() if option.later]
for key, option in OPTIONS.items():
    LATER += [(key, [word] if isinstance(option.default, list) else word) for word in option.later_words]


class FirstRelease(ReferenceAdapter):
    """It ignores the keys and fields that it does not know, and plays the default for a word that it does not know."""

    def __init__(self):
        super().__init__()
        self.knows = ()

    def ask(self, request):
        assert not later_shapes(request)
        options = {key: value for key, value in request["options"].items() if key not in LATER_KEYS}
        for key, option in OPTIONS.items():
            if option.later_words and isinstance(options.get(key), list):
                options[key] = [word for word in options[key] if word not in option.later_words]
            elif options.get(key) in option.later_words:
                del options[key]
        kept = ["went_out"] * (request["type"] == "score")
        return super().ask(_without(request, set(later_field_names()) - set(kept)) | {"options": options})


@pytest.mark.parametrize(("key", "value"), LATER, ids=str)
def test_a_later_option_fails_no_older_adapter(key, value):
    ruleset = loads(sheet_text(switches(key) | {key: value}))
    families = [family for family in FAMILIES if family.tries(OPTIONS[key].rule)]
    levels = ("score", "meld", "turn", "round", "game")
    cases = [case for each in families for case in cases_of(ruleset, ruleset.rules(), Occasion(), each, levels)]
    older = Runner(FirstRelease(), with_defaults=True).run(cases)
    assert {result.status for result in older} <= {"passed", "skipped"}
    skipped = [result.case for result in older if result.status == "skipped"]
    assert all(result.status == "passed" for result in Runner(ReferenceAdapter(), with_defaults=True).run(skipped))


def test_only_the_cases_that_need_a_later_condition_are_skipped():
    ruleset = loads('extends = "biegames"\nevery_discard = "rank != \'7\'"')
    (discards,) = (family for family in FAMILIES if family.name == "discards")
    results = Runner(FirstRelease()).run(cases_of(ruleset, ruleset.rules(), Occasion(), discards, ["turn"]))
    (skipped,) = (result for result in results if result.status != "passed")
    assert (skipped.case.title, skipped.status, "every_discard" in skipped.reason) == ("Discarding 7", "skipped", True)
