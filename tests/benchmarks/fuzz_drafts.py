"""Fuzzes `draft` for crashes and for slow patterns: `fuzz_drafts.py [SECONDS [SEED]]`.

Half of the texts splice pieces of real sayings. The others repeat a few words for a whole sentence, which is what makes
a pattern backtrack. Each must give a sheet that opens. Exits with 1 on a crash.
"""

import random
import sys
import time
import traceback
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from draft_scores import sayings

from handfoot import BadInput, loads
from handfoot.draft import draft
from handfoot.draft.matching import phrasings
from handfoot.draft.passages import LONGEST

TEXTS = [text for _, text in sayings()] + [entry.like for entries in phrasings().values() for entry in entries]
ODD = ["\n", "\n- ", "\t", " | ", "(", ")", "?", ":", "/", "0", "99999", "a", "not", "\n# ", "50/90", "-", "[", "*"]


def piece(rng, most):
    words = rng.choice(TEXTS).split(" ")
    start = rng.randrange(len(words))
    return " ".join(words[start : start + rng.randint(1, most)]) if rng.random() < 0.8 else rng.choice(ODD)


def text_from(rng):
    if rng.random() < 0.5:
        return " ".join(piece(rng, 8) for _ in range(rng.randint(1, 20)))
    unit = " ".join(piece(rng, 3) for _ in range(rng.randint(1, 3))).replace(".", "") + " "
    return f"{piece(rng, 8)} {unit * (LONGEST // len(unit))}{piece(rng, 8)}"


def main(seconds=60, seed=0):
    rng, tried, crashes, slowest = random.Random(seed), 0, 0, (0.0, "")
    draft("\n\n".join(TEXTS))  # so that compiling the patterns is not timed
    end = time.process_time() + seconds
    while (start := time.process_time()) < end:
        text, tried = text_from(rng), tried + 1
        try:
            made = draft(text)
        except BadInput:
            continue
        except Exception:
            made = traceback.print_exc(limit=-2)
        slowest = max(slowest, (time.process_time() - start, text))
        try:
            loads(made.as_json()["sheet"], allow_conflicts=True)
        except Exception as error:
            crashes += 1
            print(f"{error!r:.200}: {text!r:.300}")
    print(f"{tried:,} texts, {crashes} crashes; the slowest took {slowest[0]:.2f} s of CPU: {slowest[1]!r:.150}")
    return bool(crashes)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
