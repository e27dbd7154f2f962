"""Moves, and their notation."""

import re
from typing import NamedTuple

from handfoot.cards import Card, Cards, check_count, parse_cards, parse_rank, show_cards
from handfoot.errors import BadInput, did_you_mean, quoted
from handfoot.words import listed

ACTIONS = ("draw", "pickup", "meld", "discard", "threes", "ask", "pass")


class Lay(NamedTuple):
    """Cards that go onto one meld."""

    cards: Cards
    on: str | None = None  # the rank of a meld on the table
    number: int | None = None  # which meld of that rank, from 1
    new: bool = False

    def __str__(self) -> str:
        text = f"new {show_cards(self.cards)}" if self.new else show_cards(self.cards)
        if self.on:
            text += f" on {self.on}"
        return f"{text}#{self.number}" if self.number else text


class Move(NamedTuple):
    action: str
    lays: tuple[Lay, ...] = ()  # of a meld, a pickup, or a draw that melds the top discard
    card: Card = ""  # of a discard
    top: bool = False  # a draw that takes the top discard
    yes: bool = False  # the partner's answer
    depth: int = 0  # of the card that a pickup claims, from 1 at the top; 0 for the nearest that suits

    def __str__(self) -> str:
        if self.action == "ask":
            return "ask yes" if self.yes else "ask no"
        lays, depth = " / ".join(map(str, self.lays)), f"depth {self.depth}" if self.depth else ""
        return " ".join(filter(None, (self.action, "top" if self.top else "", lays, self.card, depth)))

    def __repr__(self) -> str:
        return f"<Move {self}>"


DRAW, DRAW_TOP = Move("draw"), Move("draw", top=True)
THREES, PASS, BARE_PICKUP = Move("threes"), Move("pass"), Move("pickup")
ASK_YES, ASK_NO = Move("ask", yes=True), Move("ask")
_FIXED = {str(move): move for move in (DRAW, DRAW_TOP, THREES, PASS, ASK_YES, ASK_NO)}


def parse_move(text: str) -> Move:
    """`pickup 9 9 9 / Q Q 2` as a move. Whether it is legal is for a position to say."""
    action, *words = text.lower().split() or [""]
    detail = " ".join(words)
    if action not in ACTIONS:
        hint = did_you_mean(action, ACTIONS) or f" A move starts with {listed(ACTIONS, 'or')}."
        raise BadInput(f"{quoted(text)} is not a move.{hint}")
    try:
        if action == "pickup" and not detail:
            return BARE_PICKUP
        if action == "pickup" and (deep := re.fullmatch(r"(.*) depth ([1-9][0-9]{0,3})", detail)):
            return Move(action, _parse_lays(deep[1]), depth=int(deep[2]))
        if action in ("meld", "pickup"):
            return Move(action, _parse_lays(detail))
        if action == "draw" and detail.startswith("top "):
            return Move(action, _parse_lays(detail.removeprefix("top ")), top=True)
        if action == "discard":
            if len(cards := parse_cards(detail)) != 1:
                raise BadInput('Name one card, as in "discard 7".')
            return Move(action, card=cards[0])
        if move := _FIXED.get(f"{action} {detail}".strip()):
            return move
        raise BadInput(f"Write {listed((quoted(form) for form in _FIXED if form.startswith(action)), 'or')}.")
    except BadInput as error:
        raise BadInput(f"In the move {quoted(text)}: {error}") from None


def _parse_lays(text: str) -> tuple[Lay, ...]:
    lays: list[Lay] = []
    total = 0
    for part in text.split("/"):
        lays.append(_parse_lay(part.strip()))
        total += len(lays[-1].cards)
        check_count(total)
    return tuple(lays)


def _parse_lay(text: str) -> Lay:
    new = text.startswith("new ")
    cards_text, on, target = f"{text.removeprefix('new ')} ".partition(" on ")
    cards = parse_cards(cards_text)
    if not cards:
        raise BadInput('Name the cards of each meld, as in "K K K / 2 2 on 9".')
    if not on:
        return Lay(cards, new=new)
    if new:
        raise BadInput('Cards either start a "new" meld or go "on" one, not both.')
    match = re.fullmatch(r"([^#\s]+)(?: ?#([1-9][0-9]{0,2}))?", target.strip())
    if not match or not (rank := parse_rank(match[1])):
        raise BadInput('After "on", name the meld by its rank: "on 9", "on 9#2" or "on wild".')
    return Lay(cards, rank, int(match[2]) if match[2] else None)
