"""Running scenarios and tests against one mutant, in a fork of a process that has them all loaded."""

import gc
import os
import resource
import signal
import sys
from collections import defaultdict
from functools import partial
from pathlib import Path
from random import Random
from time import process_time

from _pytest.runner import runtestprotocol
from mutants import path_of

from handfoot_conform.steps import run

sys.path.append(str(Path(__file__).parents[1]))
from caches import empty_caches

MEMORY = 2 << 30  # bytes: some mutants loop while a list grows
IN_PLAY = ("handfoot.play.", "handfoot.rules.")
EVERYWHERE = ("handfoot.", "handfoot_cli.", "handfoot_verify.", "handfoot_conform.story")


class Trial:
    """One scenario or test. It must pass on the real engine, where its time is taken."""

    def __init__(self, name, action):
        self.name, self.action, self.limit = name, action, 0

    def rehearse(self, paths):
        """Gives the lines that it reaches in these files, each with its module."""

        def note(frame, *_):
            reached.add((paths[frame.f_code.co_filename], frame.f_lineno))
            return note

        empty_caches(IN_PLAY)
        reached, start = set(), process_time()
        sys.settrace((lambda frame, *_: note(frame) if frame.f_code.co_filename in paths else None) if paths else None)
        self.action()
        sys.settrace(None)
        # CPU seconds, so the verdict does not vary with load
        self.limit = max(self.limit, 1 + 5 * (process_time() - start))
        return reached


class Trials:
    """Scenarios or tests. With `modules` to trace, a mutant meets only those that reach the statement it changes.

    Sheets are slow to read, so caches outside play stay warm. A line that a trial reaches only the first time that it
    is run has been hidden by one of them, and a mutant of that line also meets every trial with all caches empty.
    """

    def __init__(self, trials, modules=()):
        self.trials = Random(0).sample(trials, len(trials))  # neighbours are alike, and fail together
        self.reaching, self.hidden = defaultdict(set), set()
        self.traced = bool(modules)
        paths = {path_of(module): module for module in modules}
        empty_caches(EVERYWHERE)
        for trial in trials:
            reached = trial.rehearse(paths)
            self.hidden |= reached and reached - trial.rehearse(paths)
            for line in reached:
                self.reaching[line].add(trial)
        empty_caches(IN_PLAY)
        gc.freeze()

    def killer_of(self, mutant):
        """The name of the first to fail or to run out of time, if any does."""
        lines = {(mutant.module, line) for line in mutant.lines}
        reached = set().union(*(self.reaching[line] for line in lines))
        killer = _first_to_fail(mutant, [trial for trial in self.trials if trial in reached or not self.traced])
        if not killer and lines & self.hidden:
            killer = _first_to_fail(mutant, self.trials, cold=True)
        if not killer:
            return None
        self.trials.remove(killer)
        self.trials.insert(0, killer)  # it is likely to kill the next one too
        return killer.name


def scenario_trial(scenario):
    return Trial(scenario.place, partial(run, scenario))


def pytest_trial(item):
    def action():
        failed = [report for report in runtestprotocol(item, log=False) if report.failed]
        assert not failed, f"{item.nodeid} fails"

    return Trial(item.nodeid, action)


def _first_to_fail(mutant, trials, cold=False):
    """In a fork, so that nothing which a mutant works out is left for the next."""
    if not trials:
        return None
    reader, writer = os.pipe()
    if not (child := os.fork()):
        try:
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
            if cold:
                empty_caches(EVERYWHERE)
            mutant.switch_on()
            os.write(writer, b"+")
            for trial in trials:
                signal.setitimer(signal.ITIMER_PROF, trial.limit)
                trial.action()
                os.write(writer, b"+")
        finally:
            os._exit(0)
    os.close(writer)
    with os.fdopen(reader, "rb") as pipe:
        marks = len(pipe.read())
    os.waitpid(child, 0)
    assert marks, f"Could not switch on {mutant}"
    return trials[marks - 1] if marks <= len(trials) else None
