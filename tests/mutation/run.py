"""Mutation-test the engine: how many small changes to its code do the features catch, and how many the tests?

    pip install -e ".[mutation]"
    python tests/mutation/run.py            # the rule, move and scoring code
    python tests/mutation/run.py searches   # far slower, and its survivors are not listed: many only change speed
    python tests/mutation/run.py play.flow  # any modules, while working on them
    python tests/mutation/run.py proofs     # the rule functions, or any modules named next, judged by theorems alone

It works on a scratch copy of the checkout, and mutates only in memory. It needs `fork`, so not Windows. Each mutant
meets the scenarios that reach its statement; if it survives, the quick tests that do; then the slow tests. The first
failure kills it, and so does a loop. Those listed in equivalent.toml are spared the slow tests, unless --thorough is
given, and count as survivors in the raw figures. Exit code 1 means a survivor that is not listed, or a wrong entry.

With `proofs`, a mutant meets the theorems that translate its function, and only "refuted" kills it. One that makes
`prove` crash, or leaves it undecided, is counted apart.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
from collections import Counter
from functools import cache
from pathlib import Path

import proofs
import pytest
from mutants import mutants_of
from trials import Trials, pytest_trial, scenario_trial

from handfoot.options import CHAPTERS
from handfoot_conform.scenarios import all_scenarios

ROOT = Path(__file__).resolve().parents[2]
GROUPS = {
    "rules": [
        *(f"rules.{path.stem}" for path in sorted(ROOT.glob("engine/handfoot/rules/[a-z]*.py"))),
        *(f"play.{name}" for name in ("referee", "claiming", "laying", "flow", "stock", "lookahead", "deal", "state")),
        "scores",
        "game",
    ],
    "chapters": [chapter.__name__.removeprefix("handfoot.") for chapter in CHAPTERS],
    "searches": [f"play.{name}" for name in ("search", "stepwise", "colors", "holding", "ways", "proposals", "legal")],
}
# No test that reads the engine's files belongs here: it would not see the mutant.
TESTS = ["tests/engine", "tests/commands/test_at_the_table.py"]
SLOW = {"test_exactness.py", "test_games.py"}


def equivalents(modules):
    """Each in these modules, as its function and its changed line."""
    entries = tomllib.loads(Path(__file__).with_name("equivalent.toml").read_text(encoding="utf-8"))["equivalent"]
    listed = {(place, change) for entry in entries for place, changes in entry["in"].items() for change in changes}
    return {entry for entry in listed if any(entry[0].startswith(f"{module}.") for module in modules)}


class Campaign:
    """A pytest plugin that takes over once the tests are collected."""

    def __init__(self, modules, thorough):
        self.modules, self.thorough = modules, thorough
        self.listed = equivalents(modules)

    def pytest_runtestloop(self, session):
        if session.testsfailed:
            return None  # pytest reports what could not be collected
        features = Trials([scenario_trial(scenario) for scenario in all_scenarios()], self.modules)
        quick = Trials([pytest_trial(item) for item in session.items if item.path.name not in SLOW], self.modules)
        slow = cache(lambda: Trials([pytest_trial(item) for item in session.items if item.path.name in SLOW]))
        print(f"{len(features.trials)} scenarios, and {len(session.items)} tests")
        counts, unused, wrong = {}, set(self.listed), 0
        for module in self.modules:
            counts[module] = count = Counter()
            for mutant in mutants_of(module):
                listed = (entry := (mutant.place, mutant.change)) in self.listed
                unused.discard(entry)
                by_features = features.killer_of(mutant)
                killer = by_features or quick.killer_of(mutant)
                if not killer and (self.thorough or not listed):
                    killer = slow().killer_of(mutant)
                count.update(mutants=1, features=bool(by_features), all=bool(killer), equivalent=listed and not killer)
                if listed == bool(killer):
                    wrong += 1
                    print(f"Listed, but killed by {killer}:" if killer else "Survived:", *entry, flush=True)
            print(f"{module}: done", file=sys.stderr, flush=True)
        for entry in sorted(unused):
            print("Listed, but no such mutant:", *entry)
        report(counts)
        session.testsfailed = wrong + len(unused)
        return True


def report(counts):
    total = sum(counts.values(), Counter())
    print(f"\n{'':18}{'mutants':>9}{'features':>10}{'all tests':>11}{'equivalent':>12}{'left':>6}")
    for name, n in (counts | {"total": total}).items():
        left = n["mutants"] - n["all"] - n["equivalent"]
        print(f"{name:18}{n['mutants']:9}{n['features']:10}{n['all']:11}{n['equivalent']:12}{left:6}")
    for name, of in (("Raw", total["mutants"]), ("Equivalents set aside", total["mutants"] - total["equivalent"])):
        print(f"{name}: of {of}, the features kill {total['features'] / of:.1%} and all tests {total['all'] / of:.1%}")


def in_a_scratch_copy():
    """So that the checkout can be edited during a run."""
    with tempfile.TemporaryDirectory() as scratch:
        for folder in ("engine", "verification", "spec", "features", "tests"):
            shutil.copytree(ROOT / folder, Path(scratch, folder), ignore=shutil.ignore_patterns("__pycache__"))
        shutil.copy(ROOT / "pyproject.toml", scratch)
        path = os.pathsep.join(str(Path(scratch, folder)) for folder in ("engine", "verification"))
        command = [sys.executable, "tests/mutation/run.py", "--here", *sys.argv[1:]]
        return subprocess.call(command, cwd=scratch, env=os.environ | {"PYTHONPATH": path, "PYTHONHASHSEED": "0"})


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("modules", nargs="*", default=["rules"], help="rules, searches, proofs, or such as play.flow")
    parser.add_argument("--thorough", action="store_true", help="run the slow tests on the listed equivalents too")
    parser.add_argument("--here", action="store_true", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    by_proofs = arguments.modules[0] == "proofs"
    names = (arguments.modules[1:] or ["chapters"]) if by_proofs else arguments.modules
    modules = [module for name in names for module in GROUPS.get(name, [name])]
    for module in modules:
        if not (ROOT / "engine/handfoot" / f"{module.replace('.', '/')}.py").is_file():
            parser.error(f"the engine has no module {module}")
    if not arguments.here:
        return in_a_scratch_copy()
    if by_proofs:
        return 1 if proofs.judge(modules, equivalents(modules)) else 0
    options = ["-qqs", "--tb=no", "-p", "no:cacheprovider"]
    return pytest.main([*TESTS, *options], plugins=[Campaign(modules, arguments.thorough)])


if __name__ == "__main__":
    sys.exit(main())
