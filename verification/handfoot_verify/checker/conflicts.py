"""Options that get two values on one occasion. Such a pair is a minimal core as it stands."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from handfoot import RuleSet
from handfoot.occasions import Occasion
from handfoot.options import OPTIONS, Slot
from handfoot.sheets.conflicts import disagreements
from handfoot.sheets.model import Stated, Statement
from handfoot.words import capital
from handfoot_verify.checker.amending import as_repair, written
from handfoot_verify.checker.report import Finding, Repair
from handfoot_verify.checker.wording import parts_words, value_words


@dataclass
class Clash:
    """Two statements, or two bands of one, and everywhere that they disagree about an option."""

    option: str
    first: Stated
    second: Stated
    parts: list[str | None] = field(default_factory=list)
    occasions: list[Occasion] = field(default_factory=list)

    @property
    def statements(self) -> tuple[Statement, ...]:
        return tuple(sorted({self.first.statement, self.second.statement}, key=lambda statement: statement.line))

    @property
    def key(self) -> tuple[str, ...]:
        return (self.option, *(statement.id for statement in self.statements))


def clashes(ruleset: RuleSet) -> list[Clash]:
    """A statement that only repeats another is the same error, and is passed over."""
    found: dict[tuple[str, ...], Clash] = {}
    for slot in ruleset.slots():
        for occasion in ruleset.occasions(*slot):
            distinct: dict[str, Clash] = {}
            for first, second in disagreements(ruleset, slot, occasion):
                distinct.setdefault(_said(second), Clash(slot.option, first, second))
            for clash in distinct.values():
                clash = found.setdefault(clash.key, clash)
                if slot.part not in clash.parts:
                    clash.parts.append(slot.part)
                clash.occasions.append(occasion)
    return list(found.values())


def _said(stated: Stated) -> str:
    claim = stated.claim
    alike = (each for each in stated.statement.claims if (each.option, each.part) == (claim.option, claim.part))
    return repr((claim.part, claim.value, [(each.value, each.when) for each in alike]))


def conflict(ruleset: RuleSet, clash: Clash) -> Finding:
    option, sides = OPTIONS[clash.option], sorted((clash.first, clash.second), key=lambda side: side.statement.line)
    options = tuple(dict.fromkeys(claim.option for claim, _ in sides))
    every = ruleset.occasions(clash.option, clash.parts[0])
    when = ruleset.wording(every).clause(clash.occasions) if option.takes_schedule else ""
    about = f" for {parts}" if (parts := parts_words(clash.option, clash.parts)) else ""
    first = ruleset.wording(every).clause(clash.occasions[:1], within=clash.occasions)
    if len(clash.parts) > 1:
        first += f" for {parts_words(clash.option, clash.parts[:1])}"
    one, other = (_answer(side, clash) for side in sides)
    lines = [statement.line for statement in clash.statements]
    said = f"both {one} and" if len(lines) == 1 else f"{one}, but line {lines[1]} says"
    detail = (f"{capital(first.strip())}, line" if first else "Line") + f" {lines[0]} says {said} {other}."
    title = f"{'Two rules disagree' if len(lines) > 1 else 'A rule disagrees with itself'}{about}{when}."
    question = "When does the game end?" if len(options) > 1 else option.question
    advice = "You could also remove the rule that you do not mean." if len(lines) > 1 else ""
    return Finding("conflict", title, f"{question} {detail}", clash.statements, options, advice=advice)


def _answer(side: Stated, clash: Clash) -> str:
    claim = side.claim
    if claim.part not in clash.parts:
        return f"“{'including' if claim.value else 'not'} {value_words(claim.option, [claim.part])}”"
    return f"“{value_words(claim.option, claim.value)}”"


def settlements(ruleset: RuleSet, clash: Clash) -> Iterator[Repair]:
    """The option as it would be if the one side won, or the other."""
    for winner, loser in ((clash.first, clash.second), (clash.second, clash.first)):
        option = winner.claim.option
        if option != loser.claim.option:
            yield {option: winner.claim.value}
        else:
            sided, slots = _siding(ruleset, winner, loser), [Slot(option, part) for part in clash.parts]
            yield as_repair({slot: written(sided, slot) for slot in slots})


def _siding(ruleset: RuleSet, winner: Stated, loser: Stated) -> RuleSet:
    """The first claim on a value is the one that plays. A claim on a member of a list has to go."""
    statements = []
    for statement in sorted(ruleset.sheet.statements, key=lambda each: each is not winner.statement):
        claims = sorted(statement.claims, key=lambda claim: claim is not winner.claim)
        kept = (claim for claim in claims if not (claim == loser.claim and claim.of_member))
        statements.append(replace(statement, claims=tuple(kept)))
    base = ruleset.base and _siding(ruleset.base, winner, loser)
    return RuleSet(replace(ruleset.sheet, statements=tuple(statements)), base, ruleset.as_printed)
