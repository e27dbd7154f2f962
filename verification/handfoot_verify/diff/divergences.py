"""Where two sheets give different values: by option, card, round, number of players and score."""

import ast
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

from handfoot.conditions import Condition
from handfoot.occasions import Occasion, Wording
from handfoot.options import OPTIONS, VALUES, Rules, Slot
from handfoot.options.change import changed
from handfoot.sheets.ruleset import RuleSet

Pair = tuple[RuleSet, RuleSet]
Both = tuple[Rules, Rules]


@dataclass(frozen=True)
class Divergence:
    option: str  # a key, of an option or of a kind of condition
    parts: tuple[str, ...]  # cards, or a special book's name
    when: str  # empty for always
    values: tuple[Any, Any]  # as each sheet would write it; None where it has none
    occasions: tuple[Occasion, ...]  # where to look for a witness
    condition: Condition | None = None

    def is_used(self, rules: Rules) -> bool:
        """False where the other options switch this one off."""
        option = OPTIONS.get(self.option)
        return not option or any(option.applies(rules, part) for part in self.parts or [None])

    def borrowed(self, own: Rules, other: Rules) -> Rules:
        """One sheet's rules, with this one thing as the other has it."""
        if self.condition:
            lent = self.condition if self.condition in other.conditions else None
            return changed(own, {Slot(self.condition.key, self.condition.text): lent})
        slots = [Slot(self.option, part) for part in self.parts or [None]]
        if rival := OPTIONS[self.option].instead_of:
            slots.append(Slot(rival))
        # What follows it moves too only if it follows in both.
        stays = {Slot(key): Slot(key).written_in(own) for key in own.following - other.following}
        return changed(own, stays | {slot: slot.written_in(other) for slot in slots})


def seated_for(sheet: RuleSet, at: Occasion) -> Occasion:
    """Sheets with no seating in common are each played at their first."""
    return at if at.seating in sheet.seatings else at._replace(seating=sheet.seating())


def both_at(pair: Pair, at: Occasion) -> Both:
    return pair[0].rules_at(seated_for(pair[0], at)), pair[1].rules_at(seated_for(pair[1], at))


def divergences(pair: Pair) -> Iterator[Divergence]:
    for key, option in OPTIONS.items():
        if option.follows and not any(sheet.stated(key, None, at) for sheet in pair for at in sheet.occasions(key)):
            continue  # it is told with the option that it follows
        merged: dict[str, Divergence] = {}
        for slot in dict.fromkeys(slot for sheet in pair for slot in sheet.slots([key])):
            for each in _of_slot(pair, slot):
                alike = repr((each.when, each.values, key == VALUES or slot.part))
                merged[alike] = replace(each, parts=merged[alike].parts + each.parts) if alike in merged else each
        yield from merged.values()
    yield from _of_conditions(pair)


def _of_slot(pair: Pair, slot: Slot) -> Iterator[Divergence]:
    own = [sheet.occasions(*slot) for sheet in pair]
    rounds, scores = sorted({at.round for occasions in own for at in occasions}), _scores(own)
    found: dict[Occasion, tuple[Any, Any] | None] = {}
    for at in _occasions(pair, rounds, scores):
        first, second = (sheet.setting(*slot, seated_for(sheet, at)).value for sheet in pair)
        # With no seating in common, "one deck a player" is still the same rule in both.
        found[at] = (first, second) if slot.in_play(first, at.players) != slot.in_play(second, at.players) else None
    if not any(found.values()):
        return

    def stand_in(at: Occasion) -> Occasion:
        """The one of those tried on which the slot has the same values."""
        return Occasion(min(at.round, rounds[-1]), at.seating, at.score if len(scores) > 1 else 0)

    endless = not any(sheet.planned_rounds or sheet.step(*slot) for sheet in pair)
    labels = Wording(found, min(sheet.score_step for sheet in pair), endless).labels(found)
    for when in dict.fromkeys(labels.values()):
        occasions = [at for at in labels if labels[at] == when]
        if values := found[occasions[0]]:
            # Other options have schedules too, so it may matter only in some later round, or at some other score.
            occasions += [at for at in _throughout(pair) if labels.get(stand_in(at)) == when]
            parts = (slot.part,) if slot.part else ()
            yield Divergence(slot.option, parts, when, values, tuple(dict.fromkeys(occasions)))


def _scores(own: list[list[Occasion]]) -> list[int]:
    """The start of each band of either sheet, after one score below them all."""
    bands = [sorted({at.score for at in occasions}) for occasions in own]
    starts = sorted({score for scores in bands for score in scores[1:]})
    return [min(scores[0] for scores in bands if scores[1:]), *starts] if starts else [0]


def _occasions(pair: Pair, rounds: Iterable[int], scores: Iterable[int]) -> list[Occasion]:
    seatings = [seating for seating in pair[0].seatings if seating in pair[1].seatings] or [pair[0].seating()]
    played = [round for round in rounds if all(sheet.can_go_on or round in sheet.rounds for sheet in pair)]
    return list(map(Occasion._make, product(played, seatings, scores)))


def _throughout(pair: Pair) -> list[Occasion]:
    """Every occasion that either sheet tells apart, those at the opening score first."""
    rounds = range(1, max(sheet.rounds.stop for sheet in pair))
    scores = dict.fromkeys((0, *pair[0].scores, *pair[1].scores))
    return [at for score in scores for at in _occasions(pair, rounds, [score])]


def _of_conditions(pair: Pair) -> Iterator[Divergence]:
    held = [
        {(s.condition.key, ast.dump(s.condition.tree)): s.condition for s in sheet.conditions if s.condition}
        for sheet in pair
    ]
    for side in (0, 1):
        for shape, condition in held[side].items():
            if shape not in held[1 - side]:
                values = (None, condition.text) if side else (condition.text, None)
                yield Divergence(condition.key, (), "", values, tuple(_throughout(pair)), condition)
