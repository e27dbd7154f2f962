"""How often the lookup has the right rule first, and among its first three. Saying that it does not know is a miss.

A file has a `[[question]]` for each, with what it `asks` and the `rules` that would answer it. With no rules, the
right answer is to give none. A score means something only the first time: see the figures page.
"""

import argparse
import time
import tomllib
from pathlib import Path

from handfoot.rulebook.lookup import look_up, ranking
from handfoot.rulebook.lookup.examples import asked
from handfoot.rulebook.lookup.wording import words_in

UNSEEN = Path(__file__).parents[1] / "rulebook" / "unseen_questions.toml"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default=UNSEEN)
    parser.add_argument("--misses", action="store_true", help="list them; whoever has seen them must not tune to them")
    arguments = parser.parse_args()
    try:
        questions = [
            (each["asks"], each["rules"]) for each in tomllib.loads(arguments.file.read_text("utf-8"))["question"]
        ]
    except (OSError, ValueError, KeyError) as error:
        parser.error(f"{arguments.file} is not a file of questions: {error!r}")

    start = time.process_time()
    ranking()
    indexed = time.process_time()
    answers = [(asks, right, [rule.id for rule in look_up(asks).rules[:3]]) for asks, right in questions]
    each = (time.process_time() - indexed) / len(questions)

    ruled = [(asks, right, found) for asks, right, found in answers if right]
    known = {tuple(words_in(text)) for _, text in asked()}
    for label, hits in {
        "Right rule first": [bool(found) and found[0] in right for _, right, found in ruled],
        "In the first three": [bool({*found} & {*right}) for _, right, found in ruled],
        "Said that it did not know": [not found for _, _, found in ruled],
        "Gave no rule where none answers": [not found for _, right, found in answers if not right],
        "Word for word among its examples": [tuple(words_in(asks)) in known for asks, _ in questions],
    }.items():
        if hits:
            print(f"{label}: {sum(hits)} of {len(hits)} ({sum(hits) / len(hits):.0%})")
    print(f"CPU time: {indexed - start:.2f} s to index, and {1000 * each:.0f} ms a question")
    for asks, right, found in answers if arguments.misses else ():
        if (found[0] not in right) if found else right:
            print(f"  {asks}\n    wanted {' or '.join(right) or 'none'}, got {', '.join(found) or 'none'}")


if __name__ == "__main__":
    main()
