"""What the sheet leaves unsaid, as questions."""

from collections.abc import Iterator
from typing import Any

from handfoot.cards import BLACK_THREE
from handfoot.options import OPTIONS, VALUES, Option
from handfoot.options.kinds import Members, Seatings
from handfoot.sheets.model import Occasion, Statement
from handfoot.sheets.writer import toml_line
from handfoot_verify.checker.changes import Slot, as_repair, written
from handfoot_verify.checker.editing import as_rule
from handfoot_verify.checker.report import Finding
from handfoot_verify.checker.subject import Case, Subject
from handfoot_verify.checker.wording import on_occasions, parts_words, value_words


def gaps(subject: Subject) -> Iterator[Finding]:
    for key, option in OPTIONS.items():
        silent = {slot: cases for slot in subject.slots([key]) if option.weight and (cases := _silent(subject, slot))}
        if silent:
            yield _gap(subject, option, silent)
        elif option.weight and (finding := _after_the_schedule(subject, option)):
            yield finding


def switched_on(subject: Subject, slot: Slot, case: Case) -> bool:
    rules = subject.rules(case)
    if slot == (VALUES, BLACK_THREE):
        return rules.black_threes.meld != "never"
    return bool(OPTIONS[slot[0]].only_if(rules))


def _silent(subject: Subject, slot: Slot) -> list[Case]:
    answers: dict[Occasion, bool] = {}
    for occasion in {case.occasion for case in subject.cases} if _varies(subject, slot) else ():
        answers[occasion] = _is_stated(subject, slot, occasion)
    always = bool(answers) or _is_stated(subject, slot, Occasion())
    return [
        case for case in subject.cases if not answers.get(case.occasion, always) and switched_on(subject, slot, case)
    ]


def _varies(subject: Subject, slot: Slot) -> bool:
    return slot[0] in subject.scheduled or slot[0] == "melds.wild_melds"


def _is_stated(subject: Subject, slot: Slot, occasion: Occasion) -> bool:
    ruleset, (option, part) = subject.ruleset, slot
    stated = ruleset.stated(option, part, occasion)
    if any(claim.part == part for claim, _ in stated):
        return True
    if option == "melds.wild_melds":  # pricing or requiring a wild book says as much
        return bool(ruleset.setting(option, part, occasion).value)
    # Single members answer for a list, unless the default brings in others.
    members = {claim.part for claim, _ in stated}
    return bool(stated) and members >= set(ruleset.setting(option, part, occasion).value)


def _gap(subject: Subject, option: Option, silent: dict[Slot, list[Case]]) -> Finding:
    ruleset, key = subject.ruleset, option.key
    (_, part), cases = next(iter(silent.items()))
    applies = [case.occasion for case in subject.cases if switched_on(subject, (key, part), case)]
    when = on_occasions(ruleset, (case.occasion for case in cases), applies)
    statements = subject.in_order(
        statement
        for _, each in silent
        for occasion in set(applies)
        for _, statement in ruleset.stated(key, each, occasion)
        if subject.is_own(statement)
    )
    played = [ruleset.setting(key, each, case.occasion).value for (_, each), at in silent.items() for case in at]
    words = ", then ".join(dict.fromkeys(value_words(key, value) for value in played))
    if key == VALUES:
        whole = len(silent) >= len(ruleset.parts(key)) - 1
        about = "" if whole else f" for {parts_words(key, (each for _, each in silent))}"
        detail = f"The sheet gives no value{about}{when}, so the usual values are played."
    elif statements and not when and isinstance(option.kind, Members | Seatings):
        detail = f"The sheet gives only part of the list, so this is played: {words}."
    else:
        detail = f"The sheet does not say{when}, so this is played: {words}."
    repair = as_repair({slot: written(ruleset, slot) for slot in silent})
    return _question(option, detail, statements, repair[key])


def _after_the_schedule(subject: Subject, option: Option) -> Finding | None:
    """A game to a score can outlast any list of rounds."""
    ruleset, key = subject.ruleset, option.key
    if ruleset.planned_rounds or key not in subject.scheduled:
        return None
    ended = {}
    for slot in subject.slots([key]):
        last = ruleset.last_round(*slot)
        for case in (Case(last, seating) for seating in subject.seatings):
            stated = ruleset.stated(*slot, case.occasion)
            ends = stated and all(claim.when.last_round and subject.is_own(each) for claim, each in stated)
            if ends and switched_on(subject, slot, case):
                ended[slot] = last, stated
    if not ended:
        return None
    last, stated = next(iter(ended.values()))
    detail = (
        f"The game goes to a score, and the sheet does not say from round {last + 1} on, "
        f"so the last value is played again: {value_words(key, stated[0].claim.value)}."
    )
    repair = as_repair({slot: written(ruleset, slot) for slot in ended})
    return _question(option, detail, subject.in_order(each for _, each in stated), repair[key])


def _question(option: Option, detail: str, statements: tuple[Statement, ...], value: Any) -> Finding:
    key = option.key
    keyed = [statement.line for statement in statements if statement.short_form]  # a key cannot be repeated
    paste, advice = toml_line(key, value), f"Put this in place of line {keyed[0]}." if keyed and key != VALUES else ""
    if key == VALUES and any(statement.short_form and statement.id == key for statement in statements):
        paste, advice = as_rule(key, value), "Put this at the end of the sheet."
    return Finding(
        "gap",
        option.question,
        detail,
        statements,
        (key,),
        repairs=({key: value},),
        advice=advice,
        paste=paste,
        weight=option.weight,
    )
