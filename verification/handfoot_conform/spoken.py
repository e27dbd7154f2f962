"""Cards as the features write them: `five kings and two 2s`, since a player would read `5x7` as five 7s."""

import re

from handfoot.cards import BLACK_THREE, CARDS, JOKER, RED_THREE, card_name

_COUNTS = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen"
NUMBERS = {word: number for number, word in enumerate(f"{_COUNTS} eighteen nineteen twenty".split(), 1)}
PICTURED = {"Joker": JOKER, "3♥": RED_THREE, "3♠": BLACK_THREE}  # `JK` could be a jack and a king
_NAMED = {card_name(card): card for card in CARDS}
_SOME = re.compile(rf"(?:(,| and) )?\b({'|'.join(NUMBERS)}) ({'|'.join(_NAMED)})s?\b")


def as_notation(text: str) -> str:
    """`meld five kings and two 2s` as `meld Kx5 2 2`. What is already notation is left as it is."""
    return re.sub("|".join(PICTURED), lambda match: PICTURED[match[0]], _SOME.sub(_run, text))


def _run(match: re.Match[str]) -> str:
    joiner, count, card = match[1], NUMBERS[match[2]], _NAMED[match[3]]
    return (" " if joiner else "") + (f"{card}x{count}" if count > 2 else " ".join([card] * count))
