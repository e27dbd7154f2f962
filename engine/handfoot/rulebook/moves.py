"""Moves and seatings in a player's words, for sentences that were written with a command's notation."""

import re

from handfoot.cards import card_name, show_cards
from handfoot.kinds import ANY_CARDS
from handfoot.moves import ACTIONS, Lay, Move, parse_move
from handfoot.seating import parse_seating
from handfoot.words import spelled

_MOVE = rf'"((?:{"|".join(ACTIONS)})\b[^"]*)"'
_FIXED = {
    "draw": "draw",
    "draw top": "draw with the top discard",
    "pass": "pass",
    "threes": "lay down red 3s",
    "ask yes": "ask to go out and get a yes",
    "ask no": "ask to go out and get a no",
}


def without_notation(sentence: str) -> str:
    """`You play "meld new K K K"` as `You start a new meld of K K K`. Cards stay, to be drawn."""
    sentence = re.sub(rf"{_MOVE} is refused", lambda found: f"You may not {move_words(found[1])}", sentence)
    sentence = re.sub(rf"\btry {_MOVE}", lambda found: f"try to {move_words(found[1])}", sentence)
    sentence = re.sub(rf"(?:\bplay )?{_MOVE}", lambda found: move_words(found[1]), sentence)
    return re.sub(r"\b(played |play )?(\d+(?:v\d+)+)\b", _seating_words, sentence)


def move_words(text: str) -> str:
    """Completes "You ..."."""
    move = parse_move(text)
    if move.action == "discard":
        return f"discard {ANY_CARDS.get(move.card) or 'a ' + card_name(move.card)}"
    return _FIXED.get(str(move)) or _laying(move)


def _laying(move: Move) -> str:
    lays = " and ".join(map(_lay, move.lays))
    taking = {"pickup": "pick up the pile", "draw": "take the top discard"}.get(move.action)
    return ", and ".join(filter(None, (taking, lays)))


def _lay(lay: Lay) -> str:
    cards = show_cards(lay.cards)
    if lay.on:
        return f"add {cards} to the {card_name(lay.on, plural=True)}"
    return f"start a new meld of {cards}" if lay.new else f"meld {cards}"


def _seating_words(found: re.Match[str]) -> str:
    sides, size = parse_seating(found[2])
    words = f"{spelled(sides)} players, each alone" if size == 1 else f"{spelled(sides)} teams of {spelled(size)}"
    return {"played ": "played by ", "play ": "play as "}.get(found[1], "") + words
