"""The rulebook's Markdown as HTML, with cards drawn as cards. Raw HTML in it stays text."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from html import escape
from itertools import groupby
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from handfoot.cards import BLACK_THREE, JOKER, RED_THREE, WILDS, Card, card_name, parse_melds
from handfoot.errors import BadInput
from handfoot.rulebook.book import TEMPLATES
from handfoot.rulebook.marks import MARK, ORIGINS
from handfoot.words import spelled

CARD_CSS = (TEMPLATES / "cards.css").read_text(encoding="utf-8")

_FACES = {JOKER: "★<small>Joker</small>", RED_THREE: "3<small>♥</small>", BLACK_THREE: "3<small>♠</small>"}
_CLASSES = {RED_THREE: " hf-red"} | dict.fromkeys(WILDS, " hf-wild")
_RULE_HEADING = re.compile(r"<h3>(R\d+\.\d+) ")


def cards_html(cards: str | Iterable[Card]) -> str:
    """Cards, or notation such as `Kx7 / 9 9 2`. A screen reader hears "seven kings"."""
    return " ".join(map(_meld_html, parse_melds(cards if isinstance(cards, str) else " ".join(cards))))


def to_html(markdown: str) -> str:
    """A fragment. A numbered rule's heading gets the rule's id as its anchor."""
    return _RULE_HEADING.sub(r'<h3 id="\1"><span class="hf-id">\1</span> ', _parser().render(markdown))


def _meld_html(cards: Sequence[Card]) -> str:
    spoken = ", ".join(spelled(len(list(same)), card_name(card)) for card, same in groupby(cards))
    faces = "".join(
        f'<span class="hf-card{_CLASSES.get(card, "")}" aria-hidden="true">{_FACES.get(card, card)}</span>'
        for card in cards
    )
    return f'<span class="hf-cards" role="img" aria-label="{spoken}">{faces}</span>'


def _code(_renderer: Any, tokens: Sequence[Token], index: int, *_: Any) -> str:
    try:
        return cards_html(tokens[index].content)
    except BadInput:
        return f"<code>{escape(tokens[index].content)}</code>"


def _draw_marks(state: StateCore) -> None:
    """Runs while entities are still tokens of their own, so a letter that a user typed is no mark."""
    for block in state.tokens:
        block.children = block.children and [part for token in block.children for part in _split_marks(token)]


def _split_marks(token: Token) -> list[Token]:
    if token.type != "text":
        return [token]
    return [
        Token("html_inline", "", 0, content=_mark_html(ORIGINS[part]))
        if part in ORIGINS
        else Token("text", "", 0, content=part)
        for part in MARK.split(token.content)
    ]


def _mark_html(origin: str) -> str:
    quiet = " hf-inferred" if origin == "inferred" else ""
    return f'<sup class="hf-mark{quiet}" role="img" title="{origin}" aria-label="({origin})">{origin[0]}</sup>'


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")
    parser.add_render_rule("code_inline", _code)
    parser.core.ruler.after("inline", "marks", _draw_marks)
    return parser
