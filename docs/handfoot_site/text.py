"""Words made ready for a page: cards drawn as cards, and the game's terms linked to the glossary."""

import re
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from markupsafe import Markup, escape

from handfoot.rulebook import cards_html, glossary, to_html
from handfoot.rulebook.moves import without_notation
from handfoot.words import listed
from handfoot_site.library import slug

_CARD = r"(?:JK|3R|3B|10|[AKQJ24-9])(?:x\d+)?"
_CARDS = rf"{_CARD}(?: (?:/ )?{_CARD})*"
# Outside quotation marks, a lone K or 7 reads well enough, and a lone number may be no card at all.
_IN_A_SENTENCE = re.compile(rf'"({_CARDS})"|(?<![\w,.−-])(?!(?:10|\w)\b(?! (?:/ )?{_CARD}\b))({_CARDS})(?!\w|[,.]\d)')
_HEADING = re.compile(r"^(#{1,3}) (?:(R\d+\.\d+) )?(.+)$", re.MULTILINE)


class Section(NamedTuple):
    level: str  # its hashes
    rule: str
    title: str
    body: str  # Markdown


def cards(notation: str) -> Markup:
    return Markup(cards_html(notation))


def with_cards(sentence: str) -> Markup:
    """The sentence, with its moves in words and its cards drawn."""
    pieces = _IN_A_SENTENCE.split(without_notation(sentence))
    return Markup().join(cards(piece) if index % 3 else escape(piece) for index, piece in enumerate(pieces) if piece)


def html(markdown: str, root: str = "", linked: set[str] | None = None, words: Mapping[str, str] = {}) -> Markup:
    """The rulebook's Markdown. With `linked`, each term not yet in it links to the glossary, and joins it.

    `words` are the rulebook's own names for those terms.
    """
    ours = {theirs: term for term, theirs in words.items()}

    def link(match: re.Match[str]) -> str:
        if linked is None or not (term := match["term"]) or term in linked:
            return match[0]
        linked.add(term)
        return f'<a class="term" href="{root}rules/glossary/#{slug(ours.get(term, term))}">{match[0]}</a>'

    return Markup(_terms(*ours).sub(link, to_html(markdown)))


def sections(markdown: str) -> list[Section]:
    parts = [part or "" for part in _HEADING.split(markdown)[1:]]
    return [Section(*parts[start : start + 4]) for start in range(0, len(parts), 4)]


def line_numbers(lines: tuple[int, ...]) -> str:
    return f"line{'s' * (len(lines) > 1)} {listed(lines)}"


@cache
def _terms(*more: str) -> re.Pattern[str]:
    """Matches a term, or else a tag, so that no term is found inside one."""
    terms = sorted(map(re.escape, (*(entry.term for entry in glossary()), *more)), key=len, reverse=True)
    return re.compile(rf"<[^>]*>|\b(?P<term>{'|'.join(terms)})s?\b")
