"""Times `handfoot conform --rules SHEET -- handfoot adapter`, start-up included. The target is under 10 s a sheet.

Runs the four rulebooks; with --all, every playable house sheet too, with its defaults counted as stated. Any other
argument, such as --json, goes to `handfoot conform`. Exits with 1 if any case did not pass.
"""

import json
import os
import subprocess
import sys
import time

from handfoot import load
from handfoot.data import built_in_sheets, rulebook_names

HANDFOOT = [sys.executable, "-m", "handfoot_cli"]


def main(arguments):
    names = built_in_sheets() if "--all" in arguments else rulebook_names()
    all_passed = True
    for name in (name for name in names if not any(load(name, allow_conflicts=True).conflicts())):
        options = [each for each in arguments if each != "--all"] + ["--with-defaults"] * (name not in rulebook_names())
        command = [*HANDFOOT, "conform", "--rules", name, *options, "--", *HANDFOOT, "adapter"]
        start, cpu = time.perf_counter(), sum(os.times()[2:4])
        run = subprocess.run(command, stdout=subprocess.PIPE, text=True)
        seconds, cpu = time.perf_counter() - start, sum(os.times()[2:4]) - cpu
        summary = run.stdout.strip().rpartition(": ")[2]
        if "--json" in options:
            summary = "{passed:,} passed, {failed} failed, {errored} errored, {skipped} skipped".format_map(
                json.loads(run.stdout)
            )
        all_passed &= run.returncode == 0 and summary.endswith(" 0 skipped")
        print(f"{name:24}{seconds:5.1f} s{cpu:6.1f} s of CPU   {summary}", flush=True)
    return not all_passed


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
