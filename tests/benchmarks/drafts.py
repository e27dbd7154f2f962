"""Measures `draft`: how much it reads, how much of that is right, and how fast.

With no arguments it scores the texts in `tests/draft/texts/unseen`. Teach the reader nothing from them: their score
means something only while it has not been tuned to them. Given FILE=SHEET pairs, it scores each file against the values
that the sheet marks as stated: a published rulebook's text against its built-in sheet, say, or your own rules against a
sheet that you trust.
"""

import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from draft_scores import HERE, figures, outcomes, stated, texts

from handfoot import load
from handfoot.draft import draft

WORDS = 2000


def given(pairs):
    for file, _, sheet in (pair.rpartition("=") for pair in pairs):
        key = load(sheet, as_printed=True, allow_conflicts=True)
        yield file, stated(key.statements), stated(draft(Path(file).read_bytes(), file).ruleset.statements)


def timed():
    """The first reading in a process also compiles the patterns that it needs."""
    plain = "\n\n".join(path.read_text(encoding="utf-8") for path in sorted((HERE / "texts").glob("*.txt")))
    sayings = (HERE / "sayings.txt").read_text(encoding="utf-8").splitlines()
    lines = [*plain.splitlines(), "", *(line for line in sayings if line.endswith("."))]
    for label, order in (("first", 1), ("second", -1)):
        text = ""
        for line in lines[::order]:
            text += f"{line}\n" * (len(text.split()) < WORDS)
        start = time.process_time()
        draft(text)
        print(f"{len(text.split()):,} words, as a process's {label} text: {time.process_time() - start:.2f} s of CPU")


def main(arguments):
    if not arguments:
        timed()
    results = []
    for name, key, read in given(arguments) if arguments else texts("texts/unseen"):
        found = outcomes(key, read)
        results += [(outcome, option, key.get(option)) for option, outcome in found.items()]
        print(f"{name}: {sum(outcome == 'right' for outcome in found.values())} of {len(key)} right")
        for kind in ("wrong", "missed", "unconfirmed"):
            if options := [option for option, outcome in found.items() if outcome == kind]:
                print(f"  {kind}: {' '.join(options)}")
    if results:
        print("recall {:.0%}, {:.0%} where not the default; precision {:.0%}".format(*figures(results)))


if __name__ == "__main__":
    main(sys.argv[1:])
