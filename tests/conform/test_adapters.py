"""The commands, with adapters in real processes, well behaved and not."""

import json
import os
import shlex
import signal
import subprocess
import sys
import time
from itertools import groupby
from pathlib import Path
from xml.etree import ElementTree

import pytest

from handfoot_conform.cases import suite
from handfoot_conform.running import process
from handfoot_verify.command_lines import shell_line

REFERENCE = (sys.executable, "-m", "handfoot_cli", "adapter")
FIRST, SECOND = "limits/shoe/the-size-of-the-shoe", "limits/shoe/the-size-of-the-shoe/round-2"

# Answers the shoe level of BieGames, but first runs BODY.
SCRIPT = """
import json, os, subprocess, sys, time
def say(message):
    print(json.dumps(message), flush=True)
sys.stdin.readline()
say({"protocol": 1, "levels": LEVELS})
for line in sys.stdin:
    request = json.loads(line)
    first = request["id"] == "limits/shoe/the-size-of-the-shoe"
    decks = request["options"]["setup.decks"]
    answer = {"id": request["id"], "cards": 54 * decks, "jokers": 2 * decks}
    BODY
    say(answer)
"""
HELPER = "open('pids', 'a').write(f'{os.getpid()} {subprocess.Popen([\"sleep\", \"60\"]).pid} ')"


@pytest.fixture(autouse=True)
def _quickly(monkeypatch, tmp_path, cases_for):
    cases = cases_for("biegames")
    monkeypatch.setattr(suite, "build", lambda *_: cases)
    monkeypatch.chdir(tmp_path)


def adapter(body="pass", levels=("shoe",)):
    return sys.executable, "-S", "-c", SCRIPT.replace("BODY", body).replace("LEVELS", repr(list(levels)))


def statuses(result):
    return [case["status"] for case in result.data["cases"]]


def still_running():
    def alive(pid):
        state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True).stdout.strip()
        return state and not state.startswith("Z")

    pids = Path("pids").read_text().split()
    assert pids
    for _ in range(100):
        if not (pids := list(filter(alive, pids))):
            break
        time.sleep(0.05)
    return pids


def test_the_reference_adapter_passes(handfoot, monkeypatch, cases_for):
    """Some of each level. test_suite.py puts every case to it, without a process between."""
    levels = groupby(cases_for("biegames"), key=lambda case: case.level)
    some = [case for _, cases in levels for case in list(cases)[::5]]
    monkeypatch.setattr(suite, "build", lambda *_: some)
    result = handfoot("conform", "--rules", "biegames", "--", *REFERENCE)
    assert result.exit_code == 0
    assert result.stdout.endswith(" passed, 0 failed, 0 errored, 0 skipped\n")


def test_a_faulty_engine_is_shown_its_cards_the_rule_and_the_likely_cause(handfoot, sheet):
    path = sheet('extends = "biegames"\npickup.cards = 5')
    result = handfoot("conform", "--only", "limits/pile-size", "--junit", "out.xml", "--", *REFERENCE, "--rules", path)
    shown = " ".join(result.stdout.split())
    assert result.exit_code == 1
    for part in ("pickup K K K", "Expected", "Actual", "R7.1", "seven cards", "pickup.cards = 5"):
        assert part in shown
    assert "Expected: " in ElementTree.parse("out.xml").find(".//failure").text


def test_another_shoe_or_seating_fails_and_does_not_error(handfoot, sheet):
    path = sheet('extends = "biegames"\nsetup.decks = 6\nsetup.seatings = ["2v2"]')
    data = handfoot("conform", "--json", "--only", "limits/shoe", "--", *REFERENCE, "--rules", path).data
    assert (data["errored"], data["passed"], data["failed"]) == (0, 0, len(data["cases"]))


def test_levels_that_an_adapter_lacks_are_skipped(handfoot):
    result = handfoot("conform", "--json", "--smoke", "--", *adapter())
    assert (result.exit_code, result.data["passed"], result.data["skipped"]) == (0, 3, 15)
    assert result.data["cases"][0].keys() >= {"id", "status", "options", "rules", "expected", "actual"}


def test_a_run_in_which_nothing_passed_is_no_success(handfoot):
    body = "answer = {'id': request['id'], 'unsupported': 'Not yet.'}"
    result = handfoot("conform", "--only", "shoe", "--junit", "out.xml", "--", *adapter(body))
    assert result.exit_code == 1 and "Nothing passed" in result.stdout and "Not yet." in result.stdout
    assert ElementTree.parse("out.xml").find("testsuite").get("failures") == "1"


@pytest.mark.parametrize(
    ("misdeed", "reason"),
    [
        ("sys.exit('Out of cheese')", "exited with code 1"),
        ("os.kill(os.getpid(), 9)", "signal 9"),
        ("time.sleep(60)", "no answer in"),
        ("[sys.stdout.write('x' * 65536) for _ in iter(int, 1)]", "without ending the line"),
        ("[print('y') for _ in iter(int, 1)]", "not a JSON object"),
        ("[sys.stderr.write('x' * 65536) for _ in iter(int, 1)]", "no answer in"),
        ("os.write(2, b'\\x00\\x1b[2J\\xff]]>'); os.write(1, b'\\xff\\x00<&\\x1b\\n')", "not a JSON object"),
        ("print('[' * 100000, flush=True)", "not a JSON object"),
        ("say([1])", "not a JSON object"),
        ("answer['id'] = 'another'", "not the request's"),
        ("del answer['cards']", '"cards" is missing'),
        ("answer['cards'] = '270'", "will not do"),
        ("answer['error'] = '\\ud800\\x00 <boom>'", "unusable|reported an error"),
    ],
)
def test_a_breakdown_errors_one_case_and_leaves_no_process(handfoot, misdeed, reason):
    command = adapter(f"if first: {HELPER}; {misdeed}")
    timeout = 2 if "no answer" in reason else 30
    result = handfoot("conform", "--json", "--only", "shoe", "--timeout", timeout, "--junit", "out.xml", "--", *command)
    assert (result.exit_code, statuses(result)) == (1, ["errored", "passed", "passed", "passed", "passed"])
    assert any(part in result.data["cases"][0]["reason"] for part in reason.split("|"))
    assert ElementTree.parse("out.xml").find("testsuite").get("errors") == "1"
    assert still_running() == []


def test_a_crash_shows_the_log_but_cannot_drive_the_terminal(handfoot):
    result = handfoot("conform", "--only", "shoe", "--", *adapter("if first: sys.exit('\\x1b[2J[red]Out of cheese')"))
    assert "?[2J[red]Out of cheese" in result.stdout


def test_heavy_logging_does_no_harm(handfoot):
    assert handfoot("conform", "--only", "shoe", "--", *adapter("sys.stderr.write('x' * 3000000)")).exit_code == 0


def test_an_adapter_that_never_reads_cannot_block_the_runner():
    command = [
        sys.executable,
        "-S",
        "-c",
        'print(\'{"protocol": 1, "levels": []}\', flush=True); import time; time.sleep(60)',
    ]
    with process.AdapterProcess(command, "", timeout=0.2) as deaf, pytest.raises(process.Breakdown, match="no answer"):
        deaf.ask({"padding": "x" * 5_000_000})


@pytest.mark.parametrize(("misdeed", "most_starts"), [("time.sleep(60)", 6), ("sys.exit(1)", 30)])
def test_a_hopeless_adapter_is_given_up_on(handfoot, misdeed, most_starts):
    command = adapter(f"open('starts', 'a').write('.'); {misdeed}", levels=("shoe", "score", "meld", "turn"))
    only = [f"--only={what}" for what in ("shoe", "score", "meld", "limits/slips")]
    result = handfoot("conform", *only, "--timeout", 0.3, "--", *command)
    assert result.exit_code == 1 and "Not tried" in result.stdout
    assert len(Path("starts").read_text()) <= most_starts


@pytest.mark.parametrize(
    ("greeting", "reason"),
    [('{"protocol": 2}', 'speaks protocol "2"'), ("Ready!", "not a JSON"), ('{"protocol": 1}', '"levels" is missing')],
)
def test_a_bad_handshake_errors_every_case_at_once(handfoot, greeting, reason):
    result = handfoot("conform", "--json", "--only", "shoe", "--", sys.executable, "-S", "-c", f"print({greeting!r})")
    assert (result.exit_code, set(statuses(result))) == (1, {"errored"})
    assert reason in result.data["cases"][0]["reason"]


def test_ending_the_runner_ends_the_adapter():
    command = [
        sys.executable,
        "-m",
        "handfoot_cli",
        "discover",  # it starts an adapter as conform does, and asks at once
        "--timeout",
        "60",
        "--",
        *adapter(f"{HELPER}; time.sleep(60)"),
    ]
    with subprocess.Popen(command) as runner:
        while runner.poll() is None and not (Path("pids").exists() and Path("pids").read_text()):
            time.sleep(0.05)
        os.kill(runner.pid, signal.SIGTERM)
    assert still_running() == []


def test_known_failures_are_excused_until_they_pass(handfoot):
    faulty, options = adapter("answer['cards'] += first"), ("conform", "--only", "shoe")
    assert handfoot(*options, "--save-failures", "known.txt", "--", *faulty).exit_code == 1
    assert Path("known.txt").read_text().splitlines()[1:] == [FIRST]
    with Path("known.txt").open("a") as file:
        file.write("\nlimits/gone  # renamed\n")
    excused = handfoot(*options, "--known-failures", "known.txt", "--", *faulty)
    assert excused.exit_code == 0 and "(1 known)" in excused.stdout and "limits/gone" in excused.stdout
    mended = handfoot(*options, "--json", "--known-failures", "known.txt", "--", *adapter())
    assert (mended.exit_code, mended.data["now_passing"]) == (1, [FIRST])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--", "./no-such-adapter"], "cannot be run"),
        (["--only", "nothing/here", "--", "true"], "No case matches"),
        (["--timeout", "0", "--", "true"], "above 0"),
        (["--timeout", "nan", "--", "true"], "above 0"),
        (["--known-failures", "missing.txt", "--", "true"], "cannot be read"),
        (["--known-failures", "notes.txt", "--", "true"], "line 1"),
        (["--junit", "notes.txt", "--", "true"], "not a JUnit report"),
        (["--junit", "no/folder.xml", "--", "true"], "no folder"),
        (["--save-failures", "notes.txt", "--", "true"], "already exists"),
    ],
)
def test_bad_input_is_named_and_nothing_is_overwritten(handfoot, arguments, message):
    Path("notes.txt").write_text("my own notes")
    result = handfoot("conform", *arguments)
    assert result.exit_code == 2 and message in result.stderr
    assert Path("notes.txt").read_text() == "my own notes"


def test_only_takes_a_rule_an_option_or_a_pattern(cases_for):
    cases = [case for case in cases_for("biegames") if case.level in ("shoe", "score")]
    assert {case.level for case in suite.select(cases, ["setup.jokers_per_deck"])} == {"shoe"}
    assert "limits/values/caught-with-3b" in [case.id for case in suite.select(cases, ["r8.7"])]
    assert [case.id for case in suite.select(cases, ["*shoe/round-2"])] == [SECOND]


def test_the_reference_adapter_answers_nonsense_with_an_error_and_goes_on(handfoot, cases_for):
    good = cases_for("biegames")[0].request
    lines = [
        "{",
        "[1]",
        '{"type": "turn", "id": "a"}',
        json.dumps(good | {"options": {"setup.decks": "many"}}),
        json.dumps(good),
    ]
    answers = [json.loads(line) for line in handfoot("adapter", input="\n".join(lines)).stdout.splitlines()]
    assert ["error" in answer for answer in answers] == [True, True, True, True, False]
    assert answers[-1] == {"id": FIRST, "cards": 270, "jokers": 10}


def test_the_adapter_in_the_manual_passes(handfoot):
    page = (Path(__file__).parents[2] / "docs/pages/conformance.md").read_text(encoding="utf-8")
    Path("adapter.py").write_text(page.split('```python title="adapter.py"\n')[1].split("```")[0])
    data = handfoot("conform", "--json", "--only", "shoe", "--", sys.executable, "adapter.py").data
    assert (data["success"], data["passed"]) == (True, len(data["cases"]))


def test_only_takes_the_start_of_an_id_even_within_a_word(cases_for):
    cases = cases_for("biegames")
    assert suite.select(cases, ["limits/pile-si"]) == suite.select(cases, ["limits/pile-size"])


def test_a_skipped_case_is_not_asked(handfoot):
    result = handfoot(
        "conform", "--json", "--only", "shoe", "--skip", "*of-the-shoe", "--", *adapter("assert not first")
    )
    assert (result.exit_code, statuses(result)[:2]) == (0, ["skipped", "passed"])
    assert handfoot("conform", "--skip", "nothing/here", "--", *adapter()).exit_code == 2


def test_a_slow_answer_is_not_blamed_on_flushing(handfoot):
    result = handfoot(
        "conform", "--json", "--only", "*/the-size-of-the-shoe", "--timeout", 0.2, "--", *adapter("time.sleep(60)")
    )
    assert "--timeout" in result.data["cases"][0]["reason"] and "flush" not in result.data["cases"][0]["reason"]


def test_on_windows_a_command_is_looked_up_and_its_children_are_ended(monkeypatch):
    """As far as another system can tell."""
    ran = []
    monkeypatch.setattr(process, "_WINDOWS", True)
    monkeypatch.setattr(process.shutil, "which", {"npx": sys.executable}.get)
    monkeypatch.setattr(process.subprocess, "run", lambda command, **_: ran.append(command[:3]))
    with process.AdapterProcess(["npx", *adapter()[1:]], "", 30) as started:
        assert started.greet() == ["shoe"]
        started.reset()
    assert ran == [["taskkill", "/T", "/F"]]


def test_a_command_line_is_quoted_for_the_systems_shell(monkeypatch):
    words = ["handfoot", "meld", "K K 2", "--rules", "my\\house.toml", "2 on K#2"]
    assert shlex.split(shell_line(words)) == words
    monkeypatch.setattr(sys, "platform", "win32")
    assert shell_line(words) == 'handfoot meld "K K 2" --rules my\\house.toml "2 on K#2"'
