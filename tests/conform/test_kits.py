"""The kits, run as an author would run them."""

import json
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from handfoot import load, parse_move
from handfoot.play.deal import dealt_from, shoe_dealing
from handfoot_conform import kits
from handfoot_conform.cases import suite
from handfoot_conform.reference.later import later_names
from handfoot_conform.running.process import AdapterProcess
from handfoot_conform.running.runner import Runner

NODE = shutil.which("node")
PROGRAMS = {"python": sys.executable, "javascript": NODE}
LANGUAGES = ["python", pytest.param("javascript", marks=pytest.mark.skipif(not NODE, reason="There is no node."))]


@pytest.fixture
def kit(handfoot, tmp_path, monkeypatch, cases_for):
    cases = cases_for("biegames")
    monkeypatch.setattr(suite, "build", lambda *_: cases)
    monkeypatch.chdir(tmp_path)

    def write(language, *edits):
        assert handfoot("kit", language, "mine").exit_code == 0
        adapter = Path("mine", kits.COMMANDS[language][1])
        for old, new in edits:
            assert old in adapter.read_text()
            adapter.write_text(adapter.read_text().replace(old, new))
        return [PROGRAMS[language], str(adapter)]

    return write


@pytest.fixture
def ask(cases_for):
    def results(command, *only):
        with AdapterProcess(command, "", 60) as adapter:
            return Runner(adapter).run(suite.select(cases_for("biegames"), only)), adapter

    return results


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_kit_runs_at_once_and_refuses_the_moves_that_it_lacks(kit, ask, language):
    results, adapter = ask(kit(language), "limits/slips", "limits/order", "limits/ranks", "limits/values")
    assert {result.status for result in results} == {"passed", "failed"}
    assert {result.case.level for result in results if result.status == "passed"} == {"score", "meld", "turn"}
    assert {result.status for result in results if "batch" in result.case.id or "empty" in result.case.id} == {"passed"}
    assert (adapter.knows, adapter.takes_back) == (later_names(), False)


@pytest.mark.skipif(not NODE, reason="There is no node.")
def test_the_two_kits_give_the_same_answers(kit, ask):
    answers = []
    for language in PROGRAMS:
        results, _ = ask(kit(language), "limits/slips", "limits/melding", "limits/additions", "limits/whole-hand")
        answers.append(
            [
                json.dumps(result.actual).replace("end_round", "endRound").replace("draw_top", "drawTop")
                for result in results
            ]
        )
    assert answers[0] == answers[1]


@pytest.mark.parametrize(
    ("language", "edit"),
    [
        (
            "python",
            (
                '        raise Refused("no such meld")',
                '        _take(game, seat, cards)\n        print("No!")\n        return False',
            ),
        ),
        pytest.param(
            "javascript",
            ('throw new Refused("no such meld");', 'return take(game, seat, cards), console.log("No!"), false;'),
            marks=LANGUAGES[1].marks,
        ),
    ],
)
def test_a_kit_undoes_nothing(kit, handfoot, language, edit):
    data = handfoot("conform", "--json", "--only", "limits/melding", "--", *kit(language, edit)).data
    assert (data["problems"][0]["summary"], data["errored"]) == ("a refused meld loses cards", 0)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_move_that_is_refused_half_way_is_no_false_alarm(kit, ask, language):
    edit = {
        "python": ("(onto is None and len(cards) < 3)", "(onto and len(cards) > 1)"),
        "javascript": ("meld.length + cards.length < 3", "(onto && cards.length > 1)"),
    }
    ((result,), _) = ask(kit(language, edit[language]), "limits/melding/a-good-meld-and-a-bad-one")
    assert (result.status, result.actual["results"][1]["partly"]) == ("passed", True)


@pytest.mark.parametrize("language", LANGUAGES)
def test_cards_that_were_never_picked_up_are_held_too(kit, ask, language):
    (result,), _ = ask(kit(language), "limits/values/caught-with-k")
    side, *others = result.case.request["sides"]
    with AdapterProcess([PROGRAMS[language], f"mine/{kits.COMMANDS[language][1]}"], "", 60) as adapter:
        answer = adapter.ask(result.case.request | {"sides": [side | {"unplayed": ["AS"]}, *others]})
    assert answer["scores"][0] == result.actual["scores"][0] - 20


def test_an_exception_is_an_error_with_its_place(kit, ask):
    ((result,), _) = ask(kit("python", ("position.drawn = False", "position.drawn = 1 / 0")), "limits/melding/black-3s")
    assert result.status == "errored" and "ZeroDivisionError" in result.reason and "adapter.py, line" in result.reason


def test_an_authors_adapter_is_never_replaced(kit, handfoot):
    _, adapter = kit("python")
    for path in (adapter, "mine/handfoot_kit.py"):
        Path(path).write_text("mine")
    assert (handfoot("kit", "python", "mine").exit_code, Path("mine/handfoot_kit.py").read_text()) == (2, "mine")
    assert handfoot("kit", "python", "mine", "--update").exit_code == 0
    assert (Path(adapter).read_text(), "def serve" in Path("mine/handfoot_kit.py").read_text()) == ("mine", True)
    assert handfoot("kit", "python", adapter).exit_code == 2


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("second", "refused"), [("Q Q Q", None), ("5 5 5", "short-opening")])
def test_a_log_of_an_opening_laid_meld_by_meld_replays(kit, handfoot, language, second, refused):
    kit(language)
    rules, lay = load("biegames").rules(), parse_move(f"meld {second}").lays[0].cards
    players, stock, pile, _ = dealt_from(rules, shoe_dealing(rules, [("K", "K", "K", *lay, "9")], ()))
    if language == "python":
        log = runpy.run_path("mine/handfoot_kit.py")["Log"](players, stock, pile, seating="2v2")
        log.move(0, "draw"), log.lay(0, "KKK"), log.lay(0, lay), log.discard(0, "9"), log.write("log.jsonl")
    else:
        script = f"""import {{ Log }} from "./mine/handfoot-kit.mjs";
            const log = new Log({json.dumps({"players": players, "stock": stock, "pile": pile, "firstSeat": 0})});
            log.move(0, "draw"); log.lay(0, [..."KKK"]); log.lay(0, {json.dumps(lay)}); log.discard(0, "9");
            process.stdout.write(log.line());"""
        Path("log.jsonl").write_bytes(subprocess.check_output([NODE, "--input-type=module", "-e", script]))
    data = handfoot("replay", "log.jsonl", "--rules", "biegames", "--json").data
    assert ((data["refused"] or {}).get("code"), data["position"]["seat"]) == (refused, 0 if refused else 1)


def test_a_log_keeps_the_totals_as_they_were_at_the_deal(kit):
    kit("python")
    log = runpy.run_path("mine/handfoot_kit.py")["Log"]([], [], [], totals=(totals := [0, 0]))
    totals[0] += 1240
    assert log.record["totals"] == [0, 0]
