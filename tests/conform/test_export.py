import json

import exported_gherkin
import pytest
from pydantic import TypeAdapter

from handfoot import load, loads
from handfoot_conform.cases import suite
from handfoot_conform.cases.from_limits import limit_cases
from handfoot_conform.export.folder import exported
from handfoot_conform.protocol import Request, later_fields
from handfoot_conform.reference.adapter import ReferenceAdapter
from handfoot_conform.reference.compare import differences
from handfoot_conform.scenarios import read_feature
from handfoot_conform.steps import StepFailed


@pytest.fixture
def export(handfoot, monkeypatch, tmp_path, cases_for):
    cases = cases_for("frenzy")
    monkeypatch.setattr(suite, "build", lambda *_: cases)
    return lambda *options: handfoot("export", "--rules", "frenzy", *options, tmp_path)


def without_codes(expected):
    bare = {key: value for key, value in expected.items() if key != "code"}
    return bare | ({"results": list(map(without_codes, bare["results"]))} if "results" in bare else {})


def test_the_json_and_the_gherkin_say_the_same_and_both_run(export, tmp_path):
    assert export("--only", "limits", "--only", "played/seed-0/1").exit_code == 0
    cases = {case["id"]: case for case in json.loads((tmp_path / "cases.json").read_text())["cases"]}
    scenarios = [scenario for path in tmp_path.glob("*.feature") for scenario in read_feature(path)]
    assert sorted(scenario.name for scenario in scenarios) == sorted(cases) and len(cases) > 300
    frenzy = load("frenzy")
    for scenario in scenarios:
        case = cases[scenario.name]
        assert not differences(case["expected"], ReferenceAdapter().ask(case["request"]))
        assert exported_gherkin.read_back(scenario).expected == without_codes(case["expected"])
        exported_gherkin.run(scenario, frenzy)
    assert (tmp_path / "steps.md").read_text().count("\n| `") == len(exported_gherkin.FORMS)


def test_the_gherkin_gives_the_protocols_later_fields_too(tmp_path):
    ruleset = loads('extends = "low-score"\nsetup.set_aside = 5\nred_threes.caught_unplayed = -300')
    reading = TypeAdapter(Request).validate_python
    uses = [(case, later_fields(reading(case.request))) for case in limit_cases(ruleset)]
    fields = ("aside", "last_out", "refills", "unplayed")
    later = list({case.id: case for name in fields for case in [c for c, used in uses if name in used][:9]}.values())
    assert set(fields) <= set().union(*(used for _, used in uses))
    for file, text in exported(ruleset, later, 0).items():
        (tmp_path / file).write_text(text)
    scenarios = [scenario for path in tmp_path.glob("*.feature") for scenario in read_feature(path)]
    assert len(scenarios) == len(later)
    for scenario in scenarios:
        exported_gherkin.run(scenario, ruleset)


def test_exported_gherkin_fails_under_other_rules(export, tmp_path):
    export("--only", "limits/order/a-draw")
    with pytest.raises(StepFailed):
        exported_gherkin.run(read_feature(tmp_path / "turn.feature")[0], loads('extends = "frenzy"\ndraw.cards = 3'))


def test_an_export_replaces_its_own_files_and_leaves_the_rest(export, tmp_path):
    (tmp_path / "mine.feature").write_text("mine")
    assert export("--only", "game").exit_code == export("--only", "shoe").exit_code == 0
    assert sorted(path.name for path in tmp_path.glob("*.feature")) == ["mine.feature", "shoe.feature"]


@pytest.mark.parametrize("name", ["steps.md", ".handfoot-export"])
@pytest.mark.parametrize("exported_before", [False, True])
def test_a_file_that_is_not_its_own_stops_the_export(export, tmp_path, name, exported_before):
    if exported_before:
        export("--only", "game")
    (tmp_path / name).write_text("mine")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    result = export("--only", "shoe")
    assert result.exit_code == 2 and name in result.stderr
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_cases_that_rest_on_defaults_are_left_out_unless_asked_for(handfoot, sheet, tmp_path, monkeypatch):
    monkeypatch.setattr(suite, "build", lambda ruleset, _: list(limit_cases(ruleset)))
    options = ("export", "--json", "--rules", sheet("values.A = 20"), "--only", "score", tmp_path / "out")
    some, every = handfoot(*options).data, handfoot(*options, "--with-defaults").data
    assert 0 < some["cases"] < every["cases"] == some["cases"] + some["skipped"]
    assert "values" in some["unstated"]
