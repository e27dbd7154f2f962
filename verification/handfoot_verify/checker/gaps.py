"""What the sheet leaves unsaid, as questions."""

from collections.abc import Iterable, Iterator
from typing import Any

from handfoot.cards import BLACK_THREE
from handfoot.kinds import Members, Seatings
from handfoot.occasions import Occasion
from handfoot.options import OPTIONS, VALUES, Option, Slot
from handfoot.sheets.model import Statement
from handfoot.sheets.writer import toml_line
from handfoot_verify.checker.amending import as_repair, written
from handfoot_verify.checker.editing import as_rule
from handfoot_verify.checker.report import Finding
from handfoot_verify.checker.sheet import SheetUnderCheck
from handfoot_verify.checker.wording import parts_words, value_words


def gaps(sheet: SheetUnderCheck) -> Iterator[Finding]:
    for key, option in OPTIONS.items():
        silent = {
            slot: occasions
            for slot in sheet.ruleset.slots([key])
            if option.weight and (occasions := _silent(sheet, slot))
        }
        if silent:
            yield _gap(sheet, option, silent)
        elif option.weight and (finding := _after_the_schedule(sheet, option)):
            yield finding


def _silent(sheet: SheetUnderCheck, slot: Slot) -> list[Occasion]:
    varies = sheet.ruleset.is_scheduled(slot.option)
    unsaid = [at for at in (sheet.occasions if varies else sheet.occasions[:1]) if not _is_stated(sheet, slot, at)]
    return _where_used(sheet, slot, unsaid if varies or not unsaid else sheet.occasions)


def _where_used(sheet: SheetUnderCheck, slot: Slot, occasions: Iterable[Occasion]) -> list[Occasion]:
    return [at for at in occasions if OPTIONS[slot.option].applies(sheet.ruleset.rules_at(at), slot.part)]


def _is_stated(sheet: SheetUnderCheck, slot: Slot, occasion: Occasion) -> bool:
    ruleset, (option, part) = sheet.ruleset, slot
    stated = ruleset.stated(option, part, occasion)
    if any(claim.part == part for claim, _ in stated) or ruleset.implies(option, occasion):
        return True
    # Single members answer for a list, unless the default brings in others.
    members = {claim.part for claim, _ in stated}
    return bool(stated) and members >= set(ruleset.setting(option, part, occasion).value)


def _gap(sheet: SheetUnderCheck, option: Option, silent: dict[Slot, list[Occasion]]) -> Finding:
    ruleset, key = sheet.ruleset, option.key
    slot, occasions = next(iter(silent.items()))
    applies = _where_used(sheet, slot, sheet.occasions)
    when = ruleset.wording(applies).clause(occasions)
    statements = sheet.in_order(
        statement
        for _, each in silent
        for occasion in set(applies)
        for _, statement in ruleset.stated(key, each, occasion)
        if sheet.is_own(statement)
    )
    played = [ruleset.setting(key, each, occasion).value for (_, each), at in silent.items() for occasion in at]
    words = ", then ".join(dict.fromkeys(value_words(key, value) for value in played))
    if key == VALUES:
        whole = len(silent) >= sum(
            bool(_where_used(sheet, each, sheet.occasions)) for each in ruleset.slots([key]) if each.part != BLACK_THREE
        )
        about = "" if whole else f" for {parts_words(key, (each for _, each in silent))}"
        detail = f"The rules give no value{about}{when}, so the usual values are played."
    elif statements and not when and isinstance(option.kind, Members | Seatings):
        detail = f"The rules give only part of the list, so this is played: {words}."
    else:
        detail = f"The rules do not say{when}, so this is played: {words}."
    repair = as_repair({slot: written(ruleset, slot) for slot in silent})
    return _question(option, detail, statements, repair[key])


def _after_the_schedule(sheet: SheetUnderCheck, option: Option) -> Finding | None:
    """A game to a score can outlast any list of rounds."""
    ruleset, key = sheet.ruleset, option.key
    if ruleset.planned_rounds or key not in sheet.scheduled:
        return None
    ended = {}
    for slot in sheet.ruleset.slots([key]):
        last = ruleset.last_round(*slot)
        for occasion in (Occasion(last, seating) for seating in sheet.seatings):
            stated = ruleset.stated(*slot, occasion)
            ends = stated and all(claim.when.last_round and sheet.is_own(each) for claim, each in stated)
            if ends and _where_used(sheet, slot, [occasion]):
                ended[slot] = last, stated
    if not ended:
        return None
    last, stated = next(iter(ended.values()))
    detail = (
        f"The game goes to a score, and the rules do not say from round {last + 1} on, "
        f"so the last value is played again: {value_words(key, stated[0].claim.value)}."
    )
    repair = as_repair({slot: written(ruleset, slot) for slot in ended})
    return _question(option, detail, sheet.in_order(each for _, each in stated), repair[key])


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
