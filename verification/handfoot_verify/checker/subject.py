"""The sheet under check, and the rounds, seatings and scores in which it can be played."""

import ast
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cached_property
from itertools import product
from typing import Any, NamedTuple

from handfoot import RuleSet
from handfoot.options import BOOK_CAP, MINIMUM, OPTIONS, SEATINGS, SPECIAL, Rules
from handfoot.seating import Seating, parse_seating
from handfoot.sheets.claims import LONGEST_SCHEDULE
from handfoot.sheets.model import ALWAYS, Occasion, Statement
from handfoot_verify.checker.changes import Slot, amended, changed
from handfoot_verify.checker.conflicts import Clash, clashes
from handfoot_verify.checker.wording import in_rounds, listed_briefly, number
from handfoot_verify.command_lines import command_line, sheet_argument

MAY_VARY = ("setup.decks", MINIMUM, BOOK_CAP, "melds.wild_melds")  # even with no schedule of their own


class Case(NamedTuple):
    round: int
    seating: Seating
    score: int = 0

    @property
    def occasion(self) -> Occasion:
        return Occasion(self.round, self.seating.players, self.score)


class Subject:
    """`name` is what to call the sheet on a command line."""

    def __init__(
        self, ruleset: RuleSet, name: str | None = None, known: dict[object, bool | None] | None = None
    ) -> None:
        self.ruleset = ruleset
        self.name = name or sheet_argument(ruleset)
        self.known = {} if known is None else known  # answers that hold for any sheet, shared with its repairs
        self._rules: dict[Case, Rules] = {}

    def amended(self, repair: Mapping[str, Any]) -> "Subject":
        return Subject(amended(self.ruleset, repair), self.name, self.known)

    @cached_property
    def clashes(self) -> list[Clash]:
        return clashes(self.ruleset)

    @cached_property
    def contested(self) -> set[Slot]:
        """What a conflict leaves open. No other error is laid at its door."""
        return {(clash.option, part) for clash in self.clashes for part in clash.parts}

    @cached_property
    def scheduled(self) -> set[str]:
        """The options that some statement gives by round, by players or by score."""
        claims = (claim for layer in self.ruleset.layers for statement in layer for claim in statement.claims)
        return {claim.option for claim in claims if claim.when != ALWAYS}

    @cached_property
    def seatings(self) -> tuple[Seating, ...]:
        """Those on both sides of a conflict included."""
        stated = self.ruleset.stated(SEATINGS) if (SEATINGS, None) in self.contested else []
        others = (parse_seating(text) for claim, _ in stated if not claim.part for text in claim.value)
        return tuple(dict.fromkeys((*self.ruleset.seatings, *others)))

    @cached_property
    def rounds(self) -> range:
        """As far as the last that can be played and can differ from the one before."""
        ruleset = self.ruleset
        if self.fixed_length:
            return range(1, ruleset.planned_rounds + 1)
        named = [ruleset.last_round(*slot) for slot in self.slots(self.scheduled)]
        if not ruleset.planned_rounds:
            named += [occasion.round for occasion in ruleset.occasions(MINIMUM)]
            trees = (s.condition.tree for s in ruleset.conditions if s.condition and "round" in s.condition.names)
            numbers = (node.value for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Constant))
            named += [value + 1 for value in numbers if isinstance(value, int) and value < LONGEST_SCHEDULE]
        return range(1, max(ruleset.planned_rounds, *named, 1) + 1)

    @cached_property
    def fixed_length(self) -> bool:
        """The sheet itself says how many rounds there are, and that no tie adds one."""
        tie = self.ruleset.setting("game.tie")
        return bool(self.ruleset.stated("game.rounds") and tie.statements) and tie.value == "shared"

    @cached_property
    def scores(self) -> list[int]:
        """One from each band of the opening minimum, short of the score that ends the game."""
        target = self.ruleset.setting("game.target").value
        scores = sorted({occasion.score for occasion in self.ruleset.occasions(MINIMUM)})
        reached = (score for score in scores if not target or score < target or score == scores[0])
        return sorted(reached, key=lambda score: score < 0)

    @cached_property
    def cases(self) -> list[Case]:
        return [Case(n, seating, score) for seating, n, score in product(self.seatings, self.rounds, self.scores)]

    def rules(self, case: Case) -> Rules:
        """As it would be played: defaults fill the gaps, and in a conflict the first statement holds."""
        if case in self._rules:
            return self._rules[case]
        if self._rules and SPECIAL not in self.scheduled:  # most options are the same in every case
            first = replace(next(iter(self._rules.values())), round=case.round, seating=case.seating)
            slots = self.slots({*self.scheduled, *MAY_VARY})
            rules = changed(first, {slot: self.ruleset.setting(*slot, case.occasion).value for slot in slots})
        elif case.seating in self.ruleset.seatings:
            rules = self.ruleset.rules(*case)
        else:
            rules = amended(self.ruleset, {SEATINGS: [str(case.seating)]}).rules(*case)
        return self._rules.setdefault(case, rules)

    def seated_by(self, case: Case) -> tuple[Statement, ...]:
        """The statements that each allow this seating."""
        seating = str(case.seating)
        stated = self.ruleset.stated(SEATINGS)
        return tuple(s for c, s in stated if (c.part == seating and c.value) or (not c.part and seating in c.value))

    def slots(self, options: Iterable[str] = OPTIONS) -> list[Slot]:
        return [(option, part) for option in options for part in self.ruleset.parts(option)]

    def is_own(self, statement: Statement) -> bool:
        return statement.file == self.ruleset.sheet.file

    def in_order(self, statements: Iterable[Statement]) -> tuple[Statement, ...]:
        return tuple(sorted(set(statements), key=lambda s: (not self.is_own(s), s.file, s.line, s.id)))

    def when(self, cases: Iterable[Case], among: Iterable[Case] | None = None) -> str:
        """` in round 2 when you play 1v1`; nothing for what holds in every case."""
        rounds, seatings, scores = (list(dict.fromkeys(column)) for column in zip(*cases, strict=True))
        every = [len(set(column)) for column in zip(*(among or self.cases), strict=True)]
        words = f" {in_rounds(rounds)}" if len(rounds) < every[0] else ""
        if len(scores) < every[2]:
            words += f" at a score of {listed_briefly(map(number, scores), 'or')}"
        if len(seatings) < every[1]:
            words += f" when you play {listed_briefly(seatings, 'or')}"
        return words

    def command(self, case: Case, verb: str, words: Iterable[str], flags: Mapping[str, Any]) -> str | None:
        """The command line that plays this case as the checker did; None for a seating that it would refuse."""
        if case.seating not in self.ruleset.seatings:
            return None
        context = {
            "round": case.round if case.round > 1 else None,
            "seating": None if case.seating == self.ruleset.seatings[0] else case.seating,
            "score": case.score if verb == "judge" and case.score else None,
            "as_printed": self.ruleset.as_printed,
            "allow_conflicts": bool(self.clashes),
        }
        return command_line(verb, words, self.name, {**flags, **context})
