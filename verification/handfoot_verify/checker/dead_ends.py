"""Legal moves that turn up cards after which no move is legal: each trap is put to the engine."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from handfoot import BadInput, Position, Refused
from handfoot.cards import show_cards
from handfoot.occasions import Occasion
from handfoot.options import Rules
from handfoot.play.arrange import arrange
from handfoot.play.scene import Scene
from handfoot.rules.going_out import books_needed
from handfoot.rules.shoe import packet_sizes, stock_after_deal
from handfoot_verify.checker.amending import narrowed
from handfoot_verify.checker.cores import minimal
from handfoot_verify.checker.goals.moves import play_witness
from handfoot_verify.checker.report import Finding
from handfoot_verify.checker.sheet import SheetUnderCheck
from handfoot_verify.checker.traps import AROUND, TRAPS, LineOfPlay, Trap


class DeadEnd(NamedTuple):
    trap: Trap
    occasions: list[Occasion]

    @property
    def name(self) -> str:
        return self.trap.name


def dead_ends(sheet: SheetUnderCheck) -> Iterator[DeadEnd]:
    for trap in TRAPS:
        if occasions := [
            occasion for occasion in sheet.occasions if _strands(sheet, trap, sheet.ruleset.rules_at(occasion))
        ]:
            yield DeadEnd(trap, occasions)


def _strands(sheet: SheetUnderCheck, trap: Trap, rules: Rules) -> bool:
    return bool(sheet.remembered(trap.name, lambda rules: stranding(trap, rules) is not None)(rules))


def stranding(trap: Trap, rules: Rules) -> tuple[LineOfPlay, Position] | None:
    """The first line that the engine plays through to a position with no move."""
    for line in _variations(trap, rules) if stock_after_deal(rules) >= 0 else ():
        played: list[str] = []
        try:
            position = Position(arrange(rules, Scene(**line.position)))
            for move in line.moves:
                if move != AROUND:
                    position = position.play(move)
                    played.append(move)
                while move == AROUND and position.seat and not position.round_over:
                    discards = (f"discard {card}" for card in position.hand)
                    played.append(next(filter(position.is_legal, discards), "pass") if position.drawn else "draw")
                    position = position.play(played[-1])
        except (BadInput, Refused):
            continue
        if not position.round_over and not position.legal_moves:
            return LineOfPlay(line.position, tuple(played)), position
    return None


def _variations(trap: Trap, rules: Rules) -> Iterator[LineOfPlay]:
    """Where the last card would let the player go out, a partner may yet be in the trap."""
    yield from trap.lines(rules)
    within_reach = sum(books_needed(rules).values()) < len(packet_sizes(rules))  # no line lays more books
    for position, moves in trap.lines(rules) if rules.seating.side_size > 1 and within_reach else ():
        yield LineOfPlay(position | {"partner": "in_hand"}, moves)
        yield LineOfPlay(position | {"permission": "none"}, moves)
        yield LineOfPlay(position | {"permission": "none"}, (*moves[:-1], "ask no", moves[-1]))


def dead_end(sheet: SheetUnderCheck, end: DeadEnd) -> Finding:
    trap = end.trap
    occasion, (line, position) = next(
        (c, found) for c in end.occasions if (found := stranding(trap, sheet.ruleset.rules_at(c)))
    )

    def allows(statements: list[Any]) -> bool:
        fewer = SheetUnderCheck(narrowed(sheet.ruleset, statements), known=sheet.known)
        return any(_strands(fewer, trap, fewer.ruleset.rules_at(each)) for each in fewer.occasions)

    statements = [s for layer in sheet.ruleset.layers for s in layer if s.claims or s.condition]
    while (fewer := minimal(statements, allows)) != statements:  # a default may step in for a deleted statement
        statements = fewer
    stated = [claim.option for statement in statements for claim in statement.claims]
    held = show_cards(position.hand)
    return Finding(
        "dead-end",
        f"A player can be left with no legal move{sheet.when(end.occasions)}.",
        f"{trap.why} After these moves the player holds {held or 'no card'}, and cannot end the turn.",
        sheet.in_order(statements),
        tuple(dict.fromkeys((trap.options[0], *stated))),
        play_witness(sheet, occasion, line.position, line.moves),
    )
