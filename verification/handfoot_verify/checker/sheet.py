"""The sheet under check, and the rounds, seatings and scores in which it can be played."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any

from handfoot import RuleSet
from handfoot.occasions import ALWAYS, Occasion
from handfoot.options import OPTIONS, SEATINGS, Rules, Slot
from handfoot.options.reads import remembered
from handfoot.seating import Seating, parse_seating
from handfoot.sheets.model import Claim, Statement
from handfoot_verify.checker.amending import amended
from handfoot_verify.checker.conflicts import Clash, clashes
from handfoot_verify.command_lines import command_line, occasion_flags, sheet_argument


class SheetUnderCheck:
    """`name` is what to call the sheet on a command line."""

    def __init__(
        self, ruleset: RuleSet, name: str | None = None, known: dict[str, Callable[[Rules], bool | None]] | None = None
    ) -> None:
        self.ruleset = ruleset
        self.name = name or sheet_argument(ruleset)
        self.known = {} if known is None else known  # answers that hold for any sheet, shared with its repairs
        self._for_goals: dict[Occasion, Rules] = {}

    def amended(self, repair: Mapping[str, Any]) -> "SheetUnderCheck":
        return SheetUnderCheck(amended(self.ruleset, repair), self.name, self.known)

    @cached_property
    def clashes(self) -> list[Clash]:
        return clashes(self.ruleset)

    @cached_property
    def contested(self) -> set[Slot]:
        """What a conflict leaves open. No other error is laid at its door."""
        return {Slot(clash.option, part) for clash in self.clashes for part in clash.parts}

    @cached_property
    def scheduled(self) -> set[str]:
        """The options that some statement gives by round, by players or by score."""
        return {option for option, claims in self._claims.items() if any(claim.when != ALWAYS for claim in claims)}

    def claims_on(self, option: str) -> list[Claim]:
        return self._claims.get(option, [])

    def words_said(self, option: str) -> list[Any]:
        """Each value or member that some statement gives it."""
        said = ([claim.part] if claim.of_member else claim.value for claim in self.claims_on(option))
        return [word for words in said for word in (words if isinstance(words, list) else [words])]

    def might_say(self, option: str, value: Any) -> bool:
        """Whether to try this value: a later rule is brought in only by a sheet that speaks of it."""
        record, said = OPTIONS[option], self.words_said(option)
        words = value if isinstance(value, list) else [value]
        return (bool(said) or not record.later) and all(w in said or w not in record.later_words for w in words)

    @cached_property
    def _claims(self) -> dict[str, list[Claim]]:
        claims: dict[str, list[Claim]] = {}
        for claim in (claim for layer in self.ruleset.layers for statement in layer for claim in statement.claims):
            claims.setdefault(claim.option, []).append(claim)
        return claims

    @cached_property
    def seatings(self) -> tuple[Seating, ...]:
        """Those on both sides of a conflict included."""
        stated = self.ruleset.stated(SEATINGS) if (SEATINGS, None) in self.contested else []
        others = (parse_seating(text) for claim, _ in stated if not claim.part for text in claim.value)
        return tuple(dict.fromkeys((*self.ruleset.seatings, *others)))

    @cached_property
    def occasions(self) -> list[Occasion]:
        """Each is played with defaults in the gaps, and by the first statement of any conflict."""
        usual = self.ruleset.game_occasions
        return list(dict.fromkeys(at._replace(seating=seating) for seating in self.seatings for at in usual))

    def rules_for_goals(self, at: Occasion) -> Rules:
        """A goal sees the round only through conditions. So that answers are shared, it is the first of those alike."""
        if at not in self._for_goals:
            rules = self.ruleset.rules_at(at)
            settled = max((each.settles_in or at.round for each in rules.conditions), default=at.round)
            self._for_goals[at] = replace(rules, round=settled) if settled < at.round else rules
        return self._for_goals[at]

    def remembered(self, name: str, answer: Callable[[Rules], bool | None]) -> Callable[[Rules], bool | None]:
        return self.known.setdefault(name, remembered(answer))

    def seated_by(self, occasion: Occasion) -> tuple[Statement, ...]:
        """The statements that each allow this seating."""
        seating = str(occasion.seating)
        stated = self.ruleset.stated(SEATINGS)
        return tuple(s for c, s in stated if (c.part == seating and c.value) or (not c.part and seating in c.value))

    def is_own(self, statement: Statement) -> bool:
        return statement.file == self.ruleset.sheet.file

    def in_order(self, statements: Iterable[Statement]) -> tuple[Statement, ...]:
        return tuple(sorted(set(statements), key=lambda s: (not self.is_own(s), s.file, s.line, s.id)))

    def when(self, occasions: Collection[Occasion], among: Iterable[Occasion] = ()) -> str:
        return self.ruleset.wording(among or self.occasions).exactly(occasions)

    def command(self, occasion: Occasion, verb: str, words: Iterable[str], flags: Mapping[str, Any]) -> str | None:
        """The command line that plays this occasion as the checker did; None for a seating that it would refuse."""
        if occasion.seating not in self.ruleset.seatings:
            return None
        context = occasion_flags(occasion, occasion.seating == self.ruleset.seatings[0])
        context |= {"as_printed": self.ruleset.as_printed, "allow_conflicts": bool(self.clashes)}
        return command_line(verb, words, self.name, {**flags, **context})
