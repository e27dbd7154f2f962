"""What has been found out, as the text of a sheet."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from typing import Any

from handfoot.kinds import POINT_STEP, Decks
from handfoot.numbered import numbered_rules
from handfoot.occasions import Occasion
from handfoot.options import OPTIONS, SEATINGS, Rules, Slot
from handfoot.options.change import slots_of
from handfoot.seating import Seating
from handfoot.sheets.ruleset import defaults
from handfoot.sheets.summary import band
from handfoot.sheets.writer import part_key, toml_line


@dataclass
class Findings:
    seatings: list[Seating]
    rules: dict[Occasion, Rules]  # each round at the first seating, and round 1 for each other number of players
    bands: dict[Slot, dict[float, int]] = field(default_factory=dict)  # each value from its first score
    unshown: set[Slot] = field(default_factory=set)  # any value would have fitted

    @property
    def slots(self) -> list[Slot]:
        """Those that the sheet should speak of, in the order of the rules."""
        order, first = list(numbered_rules()), next(iter(self.rules.values()))
        slots = filter(self._matters, slots_of(first, OPTIONS))
        return sorted(slots, key=lambda slot: order.index(OPTIONS[slot.option].rule))

    def text(self, name: str) -> str:
        """What no answer showed is left unstated, so that `conform` tests nothing that rests on a guess."""
        lines = ["# Worked out by handfoot discover, from an engine's answers.", "format = 1", toml_line("name", name)]
        for chapter, some in groupby(self.slots, key=_chapter):
            lines += ["", f"# {chapter}"]
            for slot in some:
                line = toml_line(key_of(slot), self._value(slot))
                lines.append(f"# No answer showed: {line}" if slot in self.unshown else line)
        return "\n".join(lines) + "\n"

    def _matters(self, slot: Slot) -> bool:
        """An option that nobody is asked about is stated only if it is unusual."""
        option, every = OPTIONS[slot.option], self.rules.values()
        if not any(option.applies(rules, slot.part) and slot.value_in(rules) is not None for rules in every):
            return False
        if option.follows:
            return any(slot.value_in(rules) != Slot(option.follows).value_in(rules) for rules in every)
        return bool(option.weight) or not self.is_usual(slot)

    def is_usual(self, slot: Slot) -> bool:
        return all(slot.value_in(rules) == slot.value_in(defaults().rules_at(at)) for at, rules in self.rules.items())

    def _value(self, slot: Slot) -> Any:
        if slot.option == SEATINGS:
            return list(map(str, self.seatings))
        if len(bands := self.bands.get(slot, {})) > 1:
            starts = [None, *map(int, list(bands)[1:]), None]
            ends = zip(pairwise(starts), bands.values(), strict=True)
            return {
                "by_score": [
                    band(low, None if high is None else high - POINT_STEP, value) for (low, high), value in ends
                ]
            }
        values = {at: slot.written_in(rules) for at, rules in self.rules.items()}
        by_round = [value for at, value in values.items() if at.seating == self.seatings[0]]
        by_players = {at.players: value for at, value in values.items() if at.round == 1}
        if OPTIONS[slot.option].takes_schedule and any(value != by_round[0] for value in by_round):
            return self._by_round(by_round)
        if OPTIONS[slot.option].takes_schedule and any(value != by_round[0] for value in by_players.values()):
            return _by_players(slot, by_players)
        return by_round[0]

    def _by_round(self, values: list[Any]) -> Any:
        """Past the rounds that are planned, the last value repeats by itself, unless it is still rising."""
        planned = next(iter(self.rules.values())).game.rounds or 1
        steps = (
            [later - value for value, later in pairwise(values)] if all(type(each) is int for each in values) else []
        )
        if len(values) > planned + 1 and len(steps) > 1 and steps[-1] == steps[-2] > 0:
            while len(values) > 1 and values[-1] - values[-2] == steps[-1]:
                values.pop()
            return {"by_round": values, "then_add": steps[-1]}
        while len(values) > planned and values[-1] == values[-2]:
            values.pop()
        return {"by_round": values}


def key_of(slot: Slot) -> str:
    return f"{slot.option}.{part_key(slot.part)}" if slot.part else slot.option


def _by_players(slot: Slot, values: Mapping[int, Any]) -> Any:
    if isinstance(OPTIONS[slot.option].kind, Decks):
        more, *others = {decks - players for players, decks in values.items()}
        if not others and 0 <= more <= 9:
            return f"players + {more}" if more else "players"
    return {"by_players": dict(sorted(values.items()))}


def _chapter(slot: Slot) -> str:
    return str(numbered_rules()[OPTIONS[slot.option].rule].chapter)
