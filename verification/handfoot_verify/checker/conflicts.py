"""Options that get two values on one occasion. Such a pair is a minimal core as it stands."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from handfoot import RuleSet
from handfoot.options import OPTIONS
from handfoot.sheets.model import Occasion, Statement
from handfoot.sheets.ruleset import Stated
from handfoot_verify.checker.changes import as_repair, written
from handfoot_verify.checker.report import Finding, Repair
from handfoot_verify.checker.wording import on_occasions, parts_words, value_words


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
    found: dict[tuple[str, ...], Clash] = {}
    for option in OPTIONS:
        for part in ruleset.parts(option):
            for occasion in ruleset.occasions(option, part):
                for pair in _disagreements(ruleset, option, part, occasion):
                    clash = Clash(option, *pair)
                    clash = found.setdefault(clash.key, clash)
                    if part not in clash.parts:
                        clash.parts.append(part)
                    clash.occasions.append(occasion)
    if (rounds := ruleset.stated("game.rounds")) and (target := ruleset.stated("game.target")):
        return [*found.values(), Clash("game.rounds", rounds[0], target[0], [None], [Occasion()])]
    return list(found.values())


def _disagreements(
    ruleset: RuleSet, option: str, part: str | None, occasion: Occasion
) -> Iterator[tuple[Stated, Stated]]:
    """Each statement against the first. One that only repeats another is the same error, and is passed over."""
    values: dict[str | None, list[tuple[Any, Stated]]] = {}  # for the whole, and for each member of a list
    said = set()
    for this in ruleset.stated(option, part, occasion):
        claim = this.claim
        value = OPTIONS[option].kind.in_play(claim.value, occasion.players) if claim.part == part else claim.value
        schedule = [each[2:4] for each in this.statement.claims if each[:2] == claim[:2]]
        if (key := repr((claim[1:3], schedule))) not in said:
            said.add(key)
            values.setdefault(claim.part, []).append((value, this))
    for (first_value, first), *others in values.values():
        yield from ((first, other) for value, other in others if value != first_value)
    for _, whole in values.pop(part, [])[:1]:
        for member, ((present, this), *_) in values.items():  # a sheet may change a list that it inherits
            if whole.statement.file == this.statement.file and (member in whole.claim.value) != present:
                yield whole, this


def conflict(ruleset: RuleSet, clash: Clash) -> Finding:
    option, sides = OPTIONS[clash.option], sorted((clash.first, clash.second), key=lambda side: side.statement.line)
    options = tuple(dict.fromkeys(claim.option for claim, _ in sides))
    every = ruleset.occasions(clash.option, clash.parts[0])
    when = on_occasions(ruleset, clash.occasions, every) if option.takes_schedule else ""
    about = f" for {parts}" if (parts := parts_words(clash.option, clash.parts)) else ""
    first = on_occasions(ruleset, clash.occasions[:1], clash.occasions)
    if len(clash.parts) > 1:
        first += f" for {parts_words(clash.option, clash.parts[:1])}"
    one, other = (_answer(side, clash) for side in sides)
    lines = [statement.line for statement in clash.statements]
    said = f"both {one} and" if len(lines) == 1 else f"{one}, but line {lines[1]} says"
    detail = (f"{first[1].upper()}{first[2:]}, line" if first else "Line") + f" {lines[0]} says {said} {other}."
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
            sided = _siding(ruleset, winner, loser)
            yield as_repair({(option, part): written(sided, (option, part)) for part in clash.parts})


def _siding(ruleset: RuleSet, winner: Stated, loser: Stated) -> RuleSet:
    """The first claim on a value is the one that plays. A claim on a member of a list has to go."""
    statements = []
    for statement in sorted(ruleset.sheet.statements, key=lambda each: each is not winner.statement):
        claims = sorted(statement.claims, key=lambda claim: claim is not winner.claim)
        kept = (claim for claim in claims if not (claim == loser.claim and claim.part and type(claim.value) is bool))
        statements.append(replace(statement, claims=tuple(kept)))
    base = ruleset.base and _siding(ruleset.base, winner, loser)
    return RuleSet(replace(ruleset.sheet, statements=tuple(statements)), base, ruleset.as_printed)
