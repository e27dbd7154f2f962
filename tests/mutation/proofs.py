"""The theorems as the only judge of each mutant of the rule functions."""

import os
import signal
from collections import Counter, defaultdict
from time import process_time
from unittest.mock import patch

from mutants import mutants_of

from handfoot_verify import translate
from handfoot_verify.theorems import THEOREMS, settle

# A mutant has the first of these that any theorem gives. The second is for Python that the translator does not know.
VERDICTS = ("refuted", "unreadable", "crashed", "undecided", "proved")
LIMIT = 60  # CPU seconds for one mutant, after which it is undecided


def theorems_by_function():
    """Those that translate each function, quickest first. A changed rule gives a new record, so no record is asked."""
    found, seconds = defaultdict(list), {}
    for theorem in (theorem for theorem in THEOREMS if theorem.kind != "record"):
        start = process_time()
        with patch.object(translate, "_source_of", wraps=translate._source_of) as reader:
            assert settle(theorem).status == "proved", theorem.name
        seconds[theorem] = process_time() - start
        for function in {call.args[0] for call in reader.call_args_list}:
            found[f"{function.__module__}.{function.__qualname__}".removeprefix("handfoot.")].append(theorem)
    for theorems in found.values():
        theorems.sort(key=seconds.get)
    return found


def verdict_on(mutant, theorems):
    """A theorem that refutes it moves to the front, as it is likely to refute the next one too."""
    verdicts = _verdicts_in_a_fork(mutant, theorems)
    if "refuted" in verdicts:
        theorems.insert(0, theorems.pop(verdicts.index("refuted")))
    elif len(verdicts) < len(theorems):
        verdicts.append("undecided")
    return min(verdicts, key=VERDICTS.index, default="proved")


def _verdicts_in_a_fork(mutant, theorems):
    reader, writer = os.pipe()
    if not (child := os.fork()):
        try:
            signal.setitimer(signal.ITIMER_PROF, LIMIT)
            mutant.switch_on()
            translate._source_of.cache_clear()
            for theorem in theorems:
                verdict = _verdict(theorem)
                os.write(writer, f"{verdict}\n".encode())
                if verdict == "refuted":
                    break
        finally:
            os._exit(0)
    os.close(writer)
    with os.fdopen(reader) as pipe:
        verdicts = pipe.read().split()
    os.waitpid(child, 0)
    return verdicts


def _verdict(theorem):
    try:
        return settle(theorem).status
    except translate.Untranslatable:
        return "unreadable"
    except Exception:  # as when an argument has become None
        return "crashed"


def judge(modules, listed):
    """Gives the number of faults: mutants that are proved and not listed as equivalent, and wrong entries."""
    asked, counts, unused, wrong = theorems_by_function(), {}, set(listed), 0
    for module in modules:
        counts[module] = count = Counter()
        for mutant in mutants_of(module):
            entry, verdict = (mutant.place, mutant.change), verdict_on(mutant, asked[mutant.place])
            unused.discard(entry)
            if entry in listed and verdict != "refuted":
                verdict = "equivalent"
            elif entry in listed or verdict in ("proved", "undecided"):
                wrong += verdict != "undecided"
                print("Listed, but refuted:" if entry in listed else f"Still {verdict}:", *entry, flush=True)
            count[verdict] += 1
    for entry in sorted(unused):
        print("Listed, but no such mutant:", *entry)
    report(counts)
    return wrong + len(unused)


def report(counts):
    total, columns = sum(counts.values(), Counter()), (*VERDICTS, "equivalent")
    print(f"\n{'':18}{'mutants':>9}", *(f"{column:>10}" for column in columns))
    for name, count in (counts | {"total": total}).items():
        print(f"{name:18}{count.total():9}", *(f"{count[column]:10}" for column in columns))
    different = total.total() - total["equivalent"]
    judged = different - total["unreadable"] - total["crashed"]
    for name, of in (("Equivalents set aside", different), ("Those that stop `prove` set aside too", judged)):
        print(f"{name}: of {of}, the theorems refute {total['refuted'] / of:.1%}")
