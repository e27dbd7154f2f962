"""Is each planted fault reported as one problem that holds at least 90% of its failures, alone and in pairs?

A fault's failures are the cases that it fails alone. In a pair, only those count that still fail, and the two faults
must be in different problems. `--pairs N` tries N pairs, chosen with `--seed`; by default all that share a sheet, which
takes about eight minutes. Names of faults narrow the choice. Exits with 1 if any falls short.
"""

import argparse
import sys
import time
from functools import cache
from itertools import combinations
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).parents[1]))
from planted_faults import FAULTS, best_problems, report_with, sheet_of

from handfoot_conform.cases import suite


@cache
def cases(sheet):
    every = suite.build(sheet_of(sheet))
    return [case for case in every if not ("--quick" in sys.argv and case.id.endswith("/round"))]


@cache
def report(sheet, *names):
    return report_with(names, cases(sheet))


def sheet_for(names):
    """The one that each needs, where any will do for a fault that is planted under plain BieGames."""
    needed = {FAULTS[name][0] for name in names} - {("biegames",)}
    return None if len(needed) > 1 else next(iter(needed), ("biegames",))


def measure(names):
    sheet, start = sheet_for(names), time.process_time()
    together = report.__wrapped__(sheet, *names) if len(names) > 1 else report(sheet, *names)
    seconds = time.process_time() - start
    found = best_problems(together, [report(sheet, name) for name in names])
    if None in found:
        print(f"moot  {' + '.join(names)}: one of them fails nothing here", flush=True)
        return None
    good = all(share >= 0.9 for share, _ in found) and len({problem for _, problem in found}) == len(names)
    shown = "; ".join(f"{name} {share:.0%} {p.symptom.id}" for name, (share, p) in zip(names, found, strict=True))
    shown += "" if good else f" of {[(each.symptom.id, len(each.failures)) for each in together.problems]}"
    print(f"{'ok   ' if good else 'SHORT'} {shown} ({len(together.problems)} in all, {seconds:.0f} s)", flush=True)
    return good


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(FAULTS))
    parser.add_argument("--pairs", type=int)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--quick", action="store_true", help="leave out the six whole rounds")
    options = parser.parse_args()
    pairs = [pair for pair in combinations(options.names, 2) if sheet_for(pair)]
    pairs = Random(options.seed).sample(pairs, len(pairs))[: options.pairs]
    short = False
    for label, trials in {"Alone": [(name,) for name in options.names], "In pairs": pairs}.items():
        verdicts = [good for good in map(measure, trials) if good is not None]
        print(f"{label}: {sum(verdicts)} of {len(verdicts)}", flush=True)
        short |= not all(verdicts)
    return short


if __name__ == "__main__":
    sys.exit(main())
