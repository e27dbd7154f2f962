"""Legal moves that turn up cards after which no move is legal: each trap is put to the engine."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from handfoot import BadInput, Position, Refused
from handfoot.cards import show_cards
from handfoot.options import MINIMUM, OPTIONS, SEATINGS, Rules
from handfoot.play.arrange import Scene, arrange
from handfoot.rules.shoe import stock_after_deal
from handfoot_verify.checker.changes import narrowed
from handfoot_verify.checker.cores import minimal
from handfoot_verify.checker.goals.moves import play_witness
from handfoot_verify.checker.goals.shapes import fingerprint
from handfoot_verify.checker.report import Finding
from handfoot_verify.checker.subject import Case, Subject
from handfoot_verify.checker.traps import AROUND, WAYS, Line, Way

_BEARING = [key for key in OPTIONS if key not in (SEATINGS, "going_out.bonus", MINIMUM)]


class DeadEnd(NamedTuple):
    way: Way
    cases: list[Case]

    @property
    def name(self) -> str:
        return self.way.name


def dead_ends(subject: Subject) -> Iterator[DeadEnd]:
    for way in WAYS:
        if cases := [case for case in subject.cases if _strands(subject, way, subject.rules(case))]:
            yield DeadEnd(way, cases)


def _strands(subject: Subject, way: Way, rules: Rules) -> bool:
    if next(way.lines(rules), None) is None:
        return False
    if (key := (way.name, rules.seating, fingerprint(rules, _BEARING))) not in subject.known:
        subject.known[key] = stranding(way, rules) is not None
    return bool(subject.known[key])


def stranding(way: Way, rules: Rules) -> tuple[Line, Position] | None:
    """The first line that the engine plays through to a position with no move."""
    for line in _variations(way, rules) if stock_after_deal(rules) >= 0 else ():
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
            return Line(line.position, tuple(played)), position
    return None


def _variations(way: Way, rules: Rules) -> Iterator[Line]:
    """Where the last card would let the player go out, a partner may yet be in the way."""
    yield from way.lines(rules)
    within_reach = sum(rules.going_out.books.values()) < len(rules.setup.packets)  # no line lays more books
    for position, moves in way.lines(rules) if rules.seating.side_size > 1 and within_reach else ():
        yield Line(position | {"partner": "in_hand"}, moves)
        yield Line(position | {"permission": "none"}, moves)
        yield Line(position | {"permission": "none"}, (*moves[:-1], "ask no", moves[-1]))


def dead_end(subject: Subject, end: DeadEnd) -> Finding:
    way = end.way
    case, (line, position) = next((c, found) for c in end.cases if (found := stranding(way, subject.rules(c))))

    def allows(statements: list[Any]) -> bool:
        fewer = Subject(narrowed(subject.ruleset, statements), known=subject.known)
        return any(_strands(fewer, way, fewer.rules(each)) for each in fewer.cases)

    statements = [s for layer in subject.ruleset.layers for s in layer if s.claims or s.condition]
    while (fewer := minimal(statements, allows)) != statements:  # a default may step in for a deleted statement
        statements = fewer
    stated = [claim.option for statement in statements for claim in statement.claims]
    held = show_cards(position.hand)
    return Finding(
        "dead-end",
        f"A player can be left with no legal move{subject.when(end.cases)}.",
        f"{way.why} After these moves the player holds {held or 'no card'}, and cannot end the turn.",
        subject.in_order(statements),
        tuple(dict.fromkeys((way.options[0], *stated))),
        play_witness(subject, case, line.position, line.moves),
    )
