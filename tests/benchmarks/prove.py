"""How long the theorems take: python tests/benchmarks/prove.py [SHEET]

The target is all of them proved in under 30 seconds of CPU, on one core.
"""

import json
import resource
import subprocess
import sys
import time

from handfoot import load
from handfoot_verify.theorems import THEOREMS, settle

TARGET = 30


def whole_process(sheet):
    command = [sys.executable, "-m", "handfoot_cli", "prove", "--json", *(("--rules", sheet) if sheet else ())]
    start = time.perf_counter()
    answer = subprocess.run(command, capture_output=True, text=True, check=False)
    wall, used = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
    if not answer.stdout:
        sys.exit(answer.stderr)
    megabytes = used.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    print(json.loads(answer.stdout).get("counts"))
    print(f"whole process: {wall:.1f} s, {used.ru_utime + used.ru_stime:.1f} s of CPU, {megabytes:.0f} MB")
    return answer.returncode == 0 and used.ru_utime + used.ru_stime < TARGET


def slowest(sheet):
    sheets, timings = {sheet: load(sheet)} if sheet else None, []
    for theorem in THEOREMS:
        start = time.process_time()
        cases = len(settle(theorem, sheets).cases)
        timings.append((time.process_time() - start, cases, theorem.name))
    for seconds, cases, name in sorted(timings, reverse=True)[:5]:
        print(f"{seconds:6.2f} s of CPU, {cases:3} cases: {name}")


if __name__ == "__main__":
    sheet = sys.argv[1] if sys.argv[1:] else None
    met = whole_process(sheet)

    slowest(sheet)
    sys.exit(not met)
