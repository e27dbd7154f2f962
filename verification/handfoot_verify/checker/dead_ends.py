"""Legal moves that turn up cards after which no move is legal: each hazard is put to the engine."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from itertools import islice
from math import comb
from typing import Any, NamedTuple

from handfoot import BadInput, Position, judge_moves
from handfoot.cards import Cards, card_name, in_order, show_cards, show_melds
from handfoot.occasions import Occasion
from handfoot.options import Rules
from handfoot.play.arrange import arrange
from handfoot.play.scene import Scene
from handfoot.rules.shoe import copies, shoe_size, stock_after_deal
from handfoot.words import counted, figure, listed
from handfoot_verify.checker.cores import to_blame
from handfoot_verify.checker.goals.moves import play_witness
from handfoot_verify.checker.hazards import REFUSED, Hazard, hazards
from handfoot_verify.checker.report import Finding, Witness
from handfoot_verify.checker.rigged.round import PlayedRound
from handfoot_verify.checker.rigged.traps import Stranding, is_stuck, strandings
from handfoot_verify.checker.sheet import SheetUnderCheck

MOST_COMPARED = 8  # ways to be stuck, of which the likeliest is shown


class DeadEnd(NamedTuple):
    hazard: Hazard
    occasions: list[Occasion]


def open_hazards(sheet: SheetUnderCheck) -> dict[Hazard, list[Occasion]]:
    """Those that counting does not rule out, and when."""
    found: dict[Hazard, list[Occasion]] = {}
    for at in sheet.occasions:
        if stock_after_deal(rules := sheet.ruleset.rules_at(at)) >= 0:
            for hazard in hazards(rules):
                found.setdefault(hazard, []).append(at)
    return found


def dead_ends(sheet: SheetUnderCheck) -> Iterator[DeadEnd]:
    for hazard, occasions in open_hazards(sheet).items():
        if shown := [at for at in occasions if _strands(sheet.ruleset.rules_at(at), hazard)]:
            yield DeadEnd(hazard, shown)


@lru_cache(256)
def _strands(rules: Rules, hazard: Hazard) -> bool:
    return stock_after_deal(rules) >= 0 and hazard in hazards(rules) and any(strandings(rules, hazard))


def dead_end(sheet: SheetUnderCheck, end: DeadEnd) -> Finding:
    hazard, at = end.hazard, end.occasions[0]
    rules = sheet.ruleset.rules_at(at)
    found = max(islice(strandings(rules, hazard), MOST_COMPARED), key=lambda each: _chance(rules, each))
    statements = to_blame(
        sheet, lambda fewer: any(_strands(fewer.rules(at.round, seats, at.score), hazard) for seats in fewer.seatings)
    )
    stated = [claim.option for statement in statements for claim in statement.claims]
    held = show_cards(in_order(found.round.states[-1].hand)) or "no card"
    rarity = "" if hazard == REFUSED else f" {_rarity(rules, found)}"  # a condition may trap many other hands too
    return Finding(
        "dead-end",
        f"A player can be left with no legal move{sheet.when(end.occasions)}.",
        f"{hazard.why} After these moves the player holds {held}, and cannot end the turn.{rarity}",
        statements,
        tuple(dict.fromkeys((*hazard.options[:1], *stated))),
        replace(_last_turn(sheet, at, found.round), record=found.round.record(at)),
        occasions=tuple(end.occasions),
    )


def _chance(rules: Rules, found: Stranding) -> Fraction:
    """That so many cards, taken at random from the whole shoe, have as many of these among them."""
    shoe, bad = shoe_size(rules), sum(copies(rules, card) for card in set(found.worst))
    counts = range(len(found.worst), found.among + 1)
    return Fraction(sum(comb(bad, n) * comb(shoe - bad, found.among - n) for n in counts), comb(shoe, found.among))


def _rarity(rules: Rules, found: Stranding) -> str:
    count = len(found.worst)
    names = listed((card_name(card, plural=count > 1) for card in in_order(set(found.worst))), "or")
    odds = int(float(f"{float(1 / _chance(rules, found)):.2g}"))
    how_often = f"about once in {figure(odds)} times" if odds < 10**9 else "less than once in a billion times"
    among = f"among {counted(found.among, 'card')}" if found.among > count else "together" if count > 1 else "on top"
    return f"It takes {count} {names} {among}, which a shuffle gives {how_often}."


def _last_turn(sheet: SheetUnderCheck, at: Occasion, round: PlayedRound) -> Witness:
    """As a position that `judge` takes, where that ends in the same way."""
    end = round.states[-1]
    first = max((n + 1 for n, state in enumerate(round.states) if state.seat != end.seat), default=0)
    start, moves = round.states[first], round.moves[first:]
    taken_up: list[Cards] = list(start.player.packets) if start.player.packets != end.player.packets else []
    said: dict[str, Any] = {
        "hand": show_cards(start.hand),
        "foot": " / ".join(show_cards(in_order(packet)) for packet in taken_up),
        "in_foot": start.in_foot,
        "table": show_melds(start.table),
        "not_opened": start.unopened and bool(start.table),
        "pile": show_cards(start.pile[-1:] if any(move.top for move in moves) else ()),
        "stock": show_cards(start.stock[: len(start.stock) - len(end.stock)]),
    }
    said, played = {key: value for key, value in said.items() if value}, tuple(map(str, moves))
    for position in (said, said | {"partner": start.partner, "permission": start.permission}):
        with suppress(BadInput):
            verdict = judge_moves(Position(arrange(end.rules, Scene(**position))), played)
            if verdict.legal and is_stuck(verdict.position.state):
                return play_witness(sheet, at, position, played)
    return replace(play_witness(sheet, at, said, played), command=None)
