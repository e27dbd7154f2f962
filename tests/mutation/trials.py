"""Running scenarios and tests against one mutant, in a fork of a process that has them all loaded."""

import gc
import os
import resource
import signal
import sys
from collections import defaultdict
from functools import partial
from random import Random
from time import process_time

from _pytest.runner import runtestprotocol
from mutants import path_of

from handfoot_conform.steps import run

MEMORY = 2 << 30  # bytes: some mutants loop while a list grows


class Trial:
    """One scenario or test. It must pass on the real engine, where its time is taken."""

    def __init__(self, name, action):
        self.name, self.action = name, action

    def rehearse(self):
        empty_caches()
        start = process_time()
        self.action()
        self.limit = 1 + 5 * (process_time() - start)  # CPU seconds, so the verdict does not vary with load


class Trials:
    """Scenarios or tests. With `modules` to trace, a mutant meets only those that reach the statement it changes."""

    def __init__(self, trials, modules=()):
        self.trials = Random(0).sample(trials, len(trials))  # neighbours are alike, and fail together
        self.reaching = defaultdict(set)
        self.traced = bool(modules)
        paths = {path_of(module): module for module in modules}
        for trial in trials:
            sys.settrace(partial(self._trace, paths, trial) if paths else None)
            trial.rehearse()
            sys.settrace(None)
        empty_caches()
        gc.freeze()

    def _trace(self, paths, trial, frame, *_):
        def note(frame, *_):
            reaching[module, frame.f_lineno].add(trial)
            return note

        reaching, module = self.reaching, paths.get(frame.f_code.co_filename)
        return module and note(frame)

    def killer_of(self, mutant):
        """The name of the first to fail or to run out of time, if any does."""
        reached = set().union(*(self.reaching[mutant.module, line] for line in mutant.lines))
        trials = [trial for trial in self.trials if trial in reached or not self.traced]
        if not trials or (passed := _passed_in_a_fork(mutant, trials)) == len(trials):
            return None
        self.trials.remove(killer := trials[passed])
        self.trials.insert(0, killer)  # it is likely to kill the next one too
        return killer.name


def scenario_trial(scenario):
    return Trial(scenario.place, partial(run, scenario))


def pytest_trial(item):
    def action():
        failed = [report for report in runtestprotocol(item, log=False) if report.failed]
        assert not failed, f"{item.nodeid} fails"

    return Trial(item.nodeid, action)


def empty_caches():
    """What the real engine has worked out must not answer for a mutant."""
    for name, module in list(sys.modules.items()):
        if name.startswith(("handfoot.play.", "handfoot.rules.")):
            for value in vars(module).values():
                if hasattr(value, "cache_clear"):
                    value.cache_clear()


def _passed_in_a_fork(mutant, trials):
    reader, writer = os.pipe()
    if not (child := os.fork()):
        try:
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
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
    return marks - 1
