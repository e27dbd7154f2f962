"""Numbers, words and lists as people type them in a sheet."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from handfoot.cards import CLASS_OF, parse_cards, parse_melds
from handfoot.errors import quoted


@lru_cache(1024)
def plain_name(text: str) -> str:
    """`Max Wilds` and `max-wilds` as `max_wilds`."""
    return re.sub(r"[\s_\-–]+", "_", text.strip().lower())


def described(raw: object) -> str:
    """What was typed, to show back."""
    return "a table" if isinstance(raw, dict) else f"a list of {len(raw)}" if isinstance(raw, list) else quoted(raw)


def as_number(raw: Any) -> Any:
    if isinstance(raw, float) and raw.is_integer():
        return int(raw)
    if isinstance(raw, str):
        text = raw.strip().replace("−", "-").replace("–", "-")
        if re.fullmatch(r"[+-]?([0-9]{1,9}|[0-9]{1,3}(,[0-9]{3}){1,3})", text):
            return int(text.replace(",", ""))
        return plain_name(raw)
    return raw


def _as_flag(raw: Any) -> Any:
    words = {"yes": True, "true": True, "no": False, "false": False}
    return words.get(raw.strip().lower(), raw) if isinstance(raw, str) else raw


def as_word(raw: Any) -> Any:
    return plain_name(raw) if isinstance(raw, str) else raw


def as_member(raw: Any) -> Any:
    """A word, or a card as the word that stands for it. A bare 2 is not every wild card."""
    try:
        (card,) = parse_cards(str(raw))
    except ValueError:
        word = as_word(raw)
        return word.replace("_3", "_three") if word in ("red_3", "black_3") else word
    return CLASS_OF[card] if CLASS_OF[card] != "wild" else raw


def as_list(raw: Any) -> Any:
    return [raw] if isinstance(raw, str | int) else raw


YesNo = Annotated[bool, Field(strict=True), BeforeValidator(_as_flag)]


def whole(low: int, high: int) -> Any:
    return Annotated[int, Field(strict=True, ge=low, le=high), BeforeValidator(as_number)]


def one_of(words: Iterable[str]) -> Any:
    return Annotated[Literal[tuple(words)], BeforeValidator(as_word)]


def readable(parse: Callable[[str], object]) -> AfterValidator:
    """Keep the text, once it is known to parse."""
    return AfterValidator(lambda text: (parse(text), text)[1])


Count = Annotated[int, Field(strict=True, ge=0, le=100_000), BeforeValidator(as_number)]
CardsText = Annotated[str, readable(parse_cards)]
MeldsText = Annotated[str, readable(parse_melds)]
