"""A sheet's rules in plain English.

Text is Markdown. In it, cards are code spans (`K K Joker 3♥`), and a value that its source does not
state is followed by one of `MARKS`. `to_html` draws both, and needs `CARD_CSS`. The variant-neutral
statement of a rule is `numbered_rules()[id].summary`.
"""

from handfoot.rulebook.glossary import Term, glossary
from handfoot.rulebook.html import CARD_CSS, cards_html, to_html
from handfoot.rulebook.marks import MARKS, legend
from handfoot.rulebook.pages import (
    quick_reference,
    rule_text,
    rulebook_docx,
    rulebook_html,
    rulebook_markdown,
    score_sheet,
)
from handfoot.rulebook.prose import escaped
from handfoot.rulebook.vocabulary import in_own_words

__all__ = [
    "CARD_CSS",
    "MARKS",
    "Term",
    "cards_html",
    "escaped",
    "glossary",
    "in_own_words",
    "legend",
    "quick_reference",
    "rule_text",
    "rulebook_docx",
    "rulebook_html",
    "rulebook_markdown",
    "score_sheet",
    "to_html",
]
