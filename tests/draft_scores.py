"""Scores a draft against a key, which is a sheet of what the text states."""

from collections import Counter
from pathlib import Path

from handfoot import loads
from handfoot.draft import draft
from handfoot.options import OPTIONS, SPECIAL
from handfoot.sheets.ruleset import defaults

HERE = Path(__file__).parent / "draft"


def stated(statements):
    """Each option's claims. A list is its members, and a schedule that never changes is its one value."""
    found = {}
    for claim in (claim for statement in statements for claim in statement.claims):
        own = found.setdefault(claim.option, set())
        if claim.of_member:
            own |= {claim.part} if claim.value else set()
        elif isinstance(claim.value, list) and all(isinstance(each, str) for each in claim.value):
            own |= set(claim.value)
        else:
            value = sorted(claim.value.items()) if isinstance(claim.value, dict) else claim.value
            part = claim.value["rank"] if claim.option == SPECIAL else claim.part
            own.add((part, claim.when._replace(last_round=None), repr(value)))
    return found


def written_out(claims, rounds):
    """ "50, then 25 more each round" is the same as the list that it comes to."""
    (part, when, value), *others = claims
    if others or not when.step:
        return claims
    return {(part, when._replace(first_round=n + 1, step=0), repr(int(value) + n * when.step)) for n in range(rounds)}


def outcomes(key, read):
    """For each option of the key: right, wrong or missed. What only the draft states is unconfirmed."""
    found = dict.fromkeys(read.keys() - key.keys(), "unconfirmed")
    for option, wanted in key.items():
        got = read.get(option)
        if OPTIONS[option].kind.in_parts and got:
            known = {each[0] for each in wanted}
            got = {each for each in got if each[0] in known}
        if got and wanted and isinstance(next(iter(got)), tuple):
            got, wanted = written_out(got, len(wanted)), written_out(wanted, len(got))
        found[option] = "right" if got == wanted else "missed" if got is None or got < wanted else "wrong"
    return found


def figures(results):
    """From (outcome, option, wanted): recall, recall where the key is not the default, and precision."""
    usual = stated(defaults().statements)
    count = Counter(outcome for outcome, _, _ in results)
    own = [outcome for outcome, option, wanted in results if wanted is not None and wanted != usual.get(option)]
    read = count["right"] + count["wrong"]
    return count["right"] / (read + count["missed"]), own.count("right") / len(own), count["right"] / read


def texts(folder="texts"):
    """(name, what its key states, what its draft states)"""
    for path in sorted((HERE / folder).glob("*.*")):
        if path.suffix != ".toml":
            key = loads(path.with_suffix(".toml").read_text(encoding="utf-8"), allow_conflicts=True)
            yield path.name, stated(key.statements), stated(draft(path.read_bytes(), path.name).ruleset.statements)


def sayings():
    """(what it means, as a sheet; the text)"""
    means = ""
    for line in (HERE / "sayings.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("= "):
            means = line[2:].replace("; ", "\n").replace("nothing", "")
        elif line and not line.startswith("#"):
            yield means, line.replace(" // ", "\n")
