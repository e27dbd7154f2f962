"""Fuzzes `draft` for crashes and for slow patterns: `fuzz_drafts.py [SECONDS [SEED]]`.

The texts splice real sayings, mutate whole texts, jumble schedules, or repeat a few words for a whole sentence, which
is what makes a pattern backtrack. Each must give a sheet that opens. Exits with 1 on a crash.
"""

import random
import re
import sys
import time
import traceback
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from draft_scores import HERE, sayings

from handfoot import BadInput, loads
from handfoot.draft import draft
from handfoot.draft.entries import phrasings
from handfoot.draft.passages import LONGEST

TEXTS = [text for _, text in sayings()] + [entry.like for entries in phrasings().values() for entry in entries]
ODD = ["\n", "\n- ", "\t", " | ", "(", ")", "?", ":", "/", "0", "99999", "a", "not", "\n# ", "50/90", "-", "[", "*"]
WHOLE = [
    path.read_text(encoding="utf-8") for path in sorted(HERE.glob("texts/**/*.*")) if path.suffix in (".txt", ".md")
]
FIGURES = ["0", "1", "2", "3", "4", "7", "11", "15", "50", "90", "120", "150", "500", "50/90", "-5", "1,500", "999999"]
SCORES = ["0", "1495", "1500", "2000", "2,995", "3000", "5000", "10,000"]
OCCASIONS = ["round #", "the last round", "# players", "above that", "negative"]
OCCASIONS += ["% to %", "from % to %", "up to %", "over %", "from % and up", "% | %"]
ENTRIES = ["{when}: {what}", "{what} for {when}", "{when} you need {what}", "{when} | {what}"]
JOINTS = [", ", "\n", " ", "; ", ". Then "]


def piece(rng, most):
    words = rng.choice(TEXTS).split(" ")
    start = rng.randrange(len(words))
    return " ".join(words[start : start + rng.randint(1, most)]) if rng.random() < 0.8 else rng.choice(ODD)


def spliced(rng):
    return " ".join(piece(rng, 8) for _ in range(rng.randint(1, 20)))


def repeated(rng):
    unit = " ".join(piece(rng, 3) for _ in range(rng.randint(1, 3))).replace(".", "") + " "
    return f"{piece(rng, 8)} {unit * (LONGEST // len(unit))}{piece(rng, 8)}"


def mutated(rng):
    """A few lines of a whole text, or some sayings, with words, figures and lines changed."""
    lines = rng.choice(WHOLE).splitlines() if rng.random() < 0.7 else "\n".join(rng.sample(TEXTS, 3)).splitlines()
    start = rng.randrange(len(lines))
    lines = lines[start : start + rng.randint(1, 12)]
    for _ in range(rng.randint(1, 8)):
        at = rng.randrange(len(lines))
        words = re.findall(r"\w+|\W", lines[at]) or [""]
        place = rng.randrange(len(words))
        lines[at : at + 1] = rng.choice(
            [
                ["".join([*words[:place], rng.choice(("", rng.choice(ODD), piece(rng, 4))), *words[place + 1 :]])],
                [re.sub(r"\d+", lambda old: rng.choice((old[0], rng.choice(FIGURES))), lines[at])],
                ["".join(words[:place]), "".join(words[place:])],
                [lines[at], rng.choice(lines)],
                [" ".join(lines[at:])],
            ]
        )
    return "\n".join(lines)


def scheduled(rng):
    """A run of rounds, tables or bands of scores, in no sensible order, in a sentence or on lines."""
    form, when = rng.choice(ENTRIES), rng.choice(OCCASIONS)
    steps = (
        form.format(when=rng.choice((when, rng.choice(OCCASIONS))), what=rng.choice(("#", "#", piece(rng, 4))))
        for _ in range(rng.randint(2, 7))
    )
    text = rng.choice(
        ("To open: ", "The first meld goes by your score: ", "", "From | To | Count\n", piece(rng, 5) + "\n")
    ) + rng.choice(JOINTS).join(steps)
    return re.sub("[#%]", lambda mark: rng.choice(FIGURES if mark[0] == "#" else SCORES), text)


def text_from(rng):
    return rng.choice((spliced, repeated, mutated, mutated, scheduled))(rng)


def main(seconds=60, seed=0):
    rng, tried, crashes, slowest = random.Random(seed), 0, 0, (0.0, "")
    for start in range(0, len(TEXTS), 100):  # so that compiling the patterns is not timed
        draft("\n\n".join(TEXTS[start : start + 100]))
    end = time.process_time() + seconds
    while (start := time.process_time()) < end:
        text, tried = text_from(rng), tried + 1
        try:
            made = draft(text, rng.choice(("rules.txt", "rules.md")))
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
