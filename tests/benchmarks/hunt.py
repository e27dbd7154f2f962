"""Sets the hunter on the checker's reports for generated sheets. Exits with 1 if play shows one to be wrong.

python tests/benchmarks/hunt.py [--sheets 2000] [--first 0] [--jobs N]
"""

import json
import sys
import traceback
from argparse import ArgumentParser
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random
from time import process_time

from handfoot import loads
from handfoot_verify.checker import check

sys.path.append(str(Path(__file__).parents[1]))
from generated_sheets import random_sheet
from hunter import Hunter
from hunter.rigging import replay


def hunt(number):
    """What to count for this sheet, and what to print."""
    random = Random(number)
    text = random_sheet(random)
    try:
        report, hunter, start = check(loads(text)).as_json(), Hunter(loads(text), random), process_time()
        failures = hunter.judge(report)
        counts = Counter({report["verdict"]: 1, "seconds": process_time() - start})
        counts["waiting"] = int(any("answer the first question" in question for question in report["undecided"]))
        if any(finding["code"] == "dead-end" for finding in report["findings"]):
            counts.update(dead_ends=1, confirmed=int(bool(hunter.stuck)))
        faults = [f"{what}\n{replay(hunter.ruleset, record)!r}\n{json.dumps(record)}" for what, record in failures]
    except Exception:
        counts, faults = Counter(), [traceback.format_exc()]
    again = f"python tests/benchmarks/hunt.py --first {number} --sheets 1"
    lines = [f"Sheet {number} FAILS. {fault}\n\n{text}\nTo see it again: {again}\n" for fault in faults]
    counts["failures"] = len(faults)
    return counts, lines + [f"Sheet {number} is undecided."] * (counts["undecided"] - counts["waiting"])


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--sheets", type=int, default=2000)
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--jobs", type=int, help="by default, one for each core")
    options, total = parser.parse_args(), Counter()
    with ProcessPoolExecutor(options.jobs) as pool:
        for counts, lines in pool.map(hunt, range(options.first, options.first + options.sheets)):
            total.update(counts)
            for line in lines:
                print(line, flush=True)
    sheets = max(1, options.sheets)
    verdicts = ", ".join(f"{total[verdict]} {verdict}" for verdict in ("consistent", "contradictory", "undecided"))
    print(f"{options.sheets} sheets: {verdicts} ({total['undecided'] / sheets:.1%}).")
    print(f"Of the undecided, {total['waiting']} cannot be played by their defaults, and wait for a gap to be filled.")
    print(f"The hunter confirmed {total['confirmed']} of the {total['dead_ends']} sheets with a dead end.")
    print(f"{total['failures']} failures, in {total['seconds'] / sheets:.2f} s of play for each sheet.")
    sys.exit(bool(total["failures"]))
