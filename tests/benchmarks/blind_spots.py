"""Which branches of the referee can play reach under a sheet, that its conformance cases do not?

A branch is a step from one line to the next in `rules/` or in the referee's part of `play/`. It is known to be
reachable if random play with slips reaches it, or a case made for any rulebook does when it is played by this sheet's
rules. Played rounds do not count as cases here, as they change with the seed. Name sheets to try only those. Exits with
1 if any branch is missed.
"""

import linecache
import sys
from contextlib import suppress
from functools import cache, partial
from itertools import takewhile
from pathlib import Path
from random import Random

import handfoot
from handfoot import BadInput, NoMove, Position, books_bot, load
from handfoot.data import built_in_sheets, rulebook_names
from handfoot.rules.melds import is_meld
from handfoot_conform.cases import suite
from handfoot_conform.cases.reach import out_of_reach
from handfoot_conform.cases.rounds import _guesses
from handfoot_conform.reference.answers import attempt, solver
from handfoot_conform.reference.wire import aimed, for_every_side, read_position

sys.path.append(str(Path(__file__).parents[1]))
from caches import empty_caches

ENGINE = Path(handfoot.__file__).parent
PARTS = ("referee", "flow", "laying", "lookahead")
REFEREE = {str(path) for path in (*(ENGINE / "rules").glob("*.py"), *(ENGINE / f"play/{name}.py" for name in PARTS))}
REFEREE -= {str(ENGINE / "rules" / name) for name in ("__init__.py", "declare.py")}
OF_ANOTHER_SHOE = ("whole shoe", "as it was dealt", "stock has grown", "fewer cards than", "worth less")


def branches(jobs):
    empty_caches("handfoot.play.")
    found = {}

    def enter(frame, event, _):
        file, last = frame.f_code.co_filename, frame.f_lineno

        def step(frame, event, _):
            nonlocal last
            if event == "line":
                found.setdefault((file, last, frame.f_lineno), label)
                last = frame.f_lineno
            return step

        return step if file in REFEREE and not frame.f_code.co_name.startswith("<") else None

    for label, job in jobs:  # noqa: B007
        sys.settrace(enter)
        with suppress(BadInput, LookupError):
            job()
        sys.settrace(None)
    return found


@cache
def cases(name):
    return list(takewhile(lambda case: not case.id.startswith("played/"), suite.one_by_one(load(name))))


def borrowed(ruleset):
    for case in (case for name in rulebook_names() for case in cases(name) if case.level == "turn"):
        if case.occasion.seating in ruleset.seatings and case.occasion.round == 1:
            rules = for_every_side(ruleset.rules_at(case.occasion))
            state = read_position(case.request["position"], rules)
            legal = all(is_meld(side.rules, meld) for side in state.sides for meld in side.melds)
            if legal and all(any(words in sign for words in OF_ANOTHER_SHOE) for sign in out_of_reach(state)):
                yield case.id, partial(solver(case.request, rules), rules)


def random_play(ruleset):
    for seed in range(3):
        position, random = Position.deal(ruleset, seed=seed), Random(seed)
        with suppress(NoMove):
            for _ in range(600):
                if position.round_over:
                    break
                move = books_bot(position, random)
                for tried in (*_guesses(position, random), move):
                    label = f"{tried}, holding {' '.join(position.hand)}"
                    sent = tried._replace(lays=aimed(position.rules, position.table, tried.lays))
                    yield label, partial(attempt, position.state, position.seat, sent)
                position = position.play(move)


def main(names):
    blind = False
    for name in names or built_in_sheets():
        if any(load(name, allow_conflicts=True).conflicts()):
            continue
        reached = branches([(case.id, lambda case=case: case.solve(case.side_rules)) for case in cases(name)])
        reachable = branches([*borrowed(load(name)), *random_play(load(name))])
        missed = sorted(reachable.keys() - reached.keys())
        print(f"{name:24}{len(reached):4} of {len(reached) + len(missed)} branches", flush=True)
        for file, start, end in missed:
            line = linecache.getline(file, end).strip()[:70]
            print(f"    {Path(file).name}:{start}>{end}  {line}  [{reachable[file, start, end]}]")
        blind |= bool(missed)
    return blind


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
