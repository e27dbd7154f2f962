"""Examples that play moves. The referee cannot be translated whole, so its runs stand in for it."""

from collections.abc import Iterator
from typing import Any

from handfoot import BadInput, Position, judge_moves
from handfoot.cards import parse_melds
from handfoot.occasions import Occasion
from handfoot.options import CONDITIONS, OPTIONS, VALUES, Rules, Slot, with_tied
from handfoot.options.change import Change, changed, slots_of
from handfoot.options.reads import slots_read
from handfoot.play.arrange import arrange
from handfoot.play.scene import KEYS
from handfoot.sheets.entries import PlayExample
from handfoot.sheets.ruleset import is_in_use
from handfoot.verdicts import PlayVerdict
from handfoot_verify.checker.goals.examples import ExampleGoal
from handfoot_verify.checker.model import is_at
from handfoot_verify.checker.report import Witness
from handfoot_verify.checker.sheet import SheetUnderCheck
from handfoot_verify.terms import Term, every, some
from handfoot_verify.unknowns import Unknowns

MOST_OUTCOMES = 10  # different ways of going wrong, from each of which every single change is tried


class MovesGoal(ExampleGoal[PlayExample]):
    def _replay(self, rules: Rules) -> PlayVerdict:
        return judge_moves(Position(arrange(rules, self.example.scene)), self.example.moves)

    def judge(self, rules: Rules) -> str:
        verdict = self._replay(rules)
        if verdict.legal == self.example.legal:
            return ""
        if refusal := verdict.refusal:
            return f"“{self.example.moves[len(verdict.played)]}” is refused under {refusal.rule}. {refusal.reason}"
        return "The example refuses this play, but the rules allow it."

    def formula(self, rules: Rules, unknowns: Unknowns, played: Rules) -> Term:
        """One of the changes under which the example came out as it claims."""
        return some(every(is_at(rules, *entry) for entry in change.items()) for change in self._fixes(played))

    def _fixes(self, played: Rules) -> Iterator[Change]:
        """Try other values for what was read. Where that moves the refusal or has more read, go on from there."""
        seen = {start := self._outcome(played)}
        can_arise = start is not None and start[0] >= 0  # if so, a change that stops it arising leads nowhere
        read = self._read(played)
        queue: list[tuple[Change, list[Slot]]] = [({}, read)]
        for earlier, slots in queue:
            for step in _steps(played, [slot for slot in slots if slot not in earlier]):
                rules = changed(played, change := {**earlier, **step})
                if (outcome := self._outcome(rules)) is None:
                    yield change
                elif outcome not in seen and len(seen) <= MOST_OUTCOMES and not (can_arise and outcome[0] < 0):
                    seen.add(outcome)
                    queue.append((change, self._read(rules)))
                elif not earlier:
                    queue.append((change, [slot for slot in self._read(rules) if slot not in read]))

    def _read(self, rules: Rules) -> list[Slot]:
        read = slots_read(self._outcome, rules)
        keys = with_tied([slot.option for slot in read])
        return [slot for slot in slots_of(rules) if slot in read or (slot.option in keys and slot.option != VALUES)]

    def _outcome(self, rules: Rules) -> tuple[int, str] | None:
        """How far the moves get (-1: the position cannot arise), and why. None where the example holds."""
        try:
            verdict = self._replay(rules)
        except BadInput as error:
            return -1, getattr(error.__cause__, "code", "")
        if verdict.legal == self.example.legal:
            return None
        return len(verdict.played), getattr(verdict.refusal, "code", "")

    def explain(self, sheet: SheetUnderCheck, occasion: Occasion) -> tuple[str, Witness]:
        witness = play_witness(sheet, occasion, self.example.scene.said, tuple(self.example.moves))
        return self.fault(sheet.ruleset.rules_at(occasion)), witness


def play_witness(sheet: SheetUnderCheck, at: Occasion, position: dict[str, Any], moves: tuple[str, ...]) -> Witness:
    cards = {key.label: parse_melds(position[name]) for name, key in KEYS.items() if key.label and position.get(name)}
    context = {"round": at.round, "seating": str(at.seating), "score": at.score}
    return Witness(cards, (), moves, position | context, sheet.command(at, "judge", moves, position))


def _might_be(rules: Rules, slot: Slot, value: Any) -> bool:
    """A later rule is tried only where it is already in use."""
    option = OPTIONS[slot.option]
    return is_in_use(slot.option, rules) if option.later else option.is_usual(value)


def _steps(rules: Rules, slots: list[Slot]) -> Iterator[Change]:
    conditions = [slot for slot in slots if slot.option in CONDITIONS]
    for slot in slots:
        others = [None] if slot in conditions else OPTIONS[slot.option].kind.extremes(slot.written_in(rules))
        yield from ({slot: other} for other in others if slot in conditions or _might_be(rules, slot, other))
    if len(conditions) > 1:
        yield dict.fromkeys(conditions)
