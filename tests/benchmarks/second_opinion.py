"""Put the scripts that `handfoot prove --smt2` writes to cvc5: python tests/benchmarks/second_opinion.py [DIR]

It needs the `bench` extra. Without DIR, the scripts are written afresh. Exit code 1 means that one was not confirmed.
"""

import multiprocessing
import signal
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import cvc5

# cvc5's options, and its CPU seconds. Neither set suits every product of unknowns, and the largest hands are slow.
TRIES = (({"arith-rewrite-equalities": "true"}, 10), ({}, 120))
SLOW = 2  # CPU seconds, past which a script is named


def answer_to(path, options):
    terms = cvc5.TermManager()
    solver, symbols = cvc5.Solver(terms), cvc5.SymbolManager(terms)
    for name, value in {"incremental": "false", **options}.items():
        solver.setOption(name, value)
    parser = cvc5.InputParser(solver, symbols)
    parser.setFileInput(cvc5.InputLanguage.SMT_LIB_2_6, str(path))
    said = ""
    while not (command := parser.nextCommand()).isNull():
        said += command.invoke(solver, symbols)
    return said.strip()


def _answer_in_time(path, options, limit, pipe):
    signal.setitimer(signal.ITIMER_PROF, limit)  # it ends the process, and does not vary with the machine's load
    pipe.send((answer_to(path, options), time.process_time()))


def verdict_on(path, options, limit):
    """cvc5's answer, and its CPU seconds."""
    reader, writer = multiprocessing.Pipe(duplex=False)
    child = multiprocessing.Process(target=_answer_in_time, args=(path, options, limit, writer))
    child.start()
    child.join()
    if reader.poll():
        return reader.recv()
    return ("out of time", limit) if child.exitcode == -signal.SIGPROF else ("error", 0)


def confirms_all(folder):
    answers, total = Counter(), 0
    for path in sorted(folder.glob("*.smt2")):
        for options, limit in TRIES:
            answer, seconds = verdict_on(path, options, limit)
            total += seconds
            if answer != "out of time":
                break
        answers[answer] += 1
        if answer != "unsat" or seconds > SLOW:
            print(f"{seconds:5.1f} s  {answer:12}{path.name}", flush=True)
    print(f"cvc5 {cvc5.__version__} confirms {answers['unsat']} of {answers.total()}, in {total:.0f} s of CPU")
    return set(answers) == {"unsat"}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        if not sys.argv[1:]:
            command = [sys.executable, "-m", "handfoot_cli", "prove", "--smt2", scratch]
            subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
        sys.exit(not confirms_all(Path(sys.argv[1] if sys.argv[1:] else scratch)))
