"""Does `discover` recover each playable built-in sheet without conditions? The target is under 60 s of CPU each.

Each is played by `handfoot adapter --rules SHEET`, and the result is compared by `diff`: "same" is no difference at
all, and "alike" is none that it can show with cards. Name sheets to try only those. `--blind` forbids the short cut of
recognising a rulebook, and `--here` runs the adapter in this process. Exits with 1 if any is wrong or slow.
"""

import os
import sys
import time
from collections import Counter
from contextlib import nullcontext

from handfoot import load
from handfoot.data import built_in_sheets
from handfoot_conform.discovery import discover
from handfoot_conform.reference.adapter import ReferenceAdapter
from handfoot_conform.running.process import AdapterProcess
from handfoot_conform.running.runner import Runner
from handfoot_verify.diff import diff


def measure(name, flags):
    command = [sys.executable, "-m", "handfoot_cli", "adapter", "--rules", name]
    start, cpu = time.perf_counter(), sum(os.times()[:4])
    with nullcontext(ReferenceAdapter(load(name))) if "--here" in flags else AdapterProcess(command, "", 60) as adapter:
        found = discover(Runner(adapter), rulebooks=() if "--blind" in flags else None)
    seconds, cpu = time.perf_counter() - start, sum(os.times()[:4]) - cpu
    differences = diff(load(name), found.ruleset)
    wrong = found.report.problems or any(each.witness for each in differences)
    verdict = "WRONG" if wrong else "alike" if differences else "same"
    print(f"{name:24}{verdict:6}{seconds:6.1f} s{cpu:6.1f} s of CPU", flush=True)
    for each in differences:
        print(f"    {each.option} {each.parts} {each.when}: {each.values}, affects play: {each.affects_play}")
    for problem in found.report.problems:
        print(f"    unexplained, {len(problem.failures)}: {problem.symptom.summary} ({problem.example.case.id})")
    return verdict if cpu < 60 else "SLOW"


def main(arguments):
    sheets = {
        name: load(name, allow_conflicts=True) for name in [a for a in arguments if a[0] != "-"] or built_in_sheets()
    }
    names = [name for name, sheet in sheets.items() if not sheet.conditions and not any(sheet.conflicts())]
    verdicts = Counter(measure(name, arguments) for name in names)
    print(", ".join(f"{count} {verdict}" for verdict, count in verdicts.most_common()))
    return bool(verdicts["WRONG"] or verdicts["SLOW"])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
