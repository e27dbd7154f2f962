"""From a sentence to the terms that it is compared by. `spec/lookup/words.toml` has the words."""

import re
import tomllib
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from lunr.stemmer import porter_stemmer

from handfoot.data import SPEC, rulebook_names

# What may stand round a word of the glossary without asking for more than its meaning.
WHAT_IS = r"^(whats|what (is|are|does|do)|define|explain) |\b(an?|the) | (means?|in hand and foot)$|s\b"


class Asking(NamedTuple):
    same: list[tuple[str, str]]  # a pattern, and the words to put in its place
    ignored: frozenset[str]
    vague: frozenset[str]  # terms that help to choose among rules, but never show that a question is about one


@cache
def wording() -> Asking:
    data = tomllib.loads((SPEC / "lookup" / "words.toml").read_text(encoding="utf-8"))
    same = {" ".join(words_in(name)): "" for name in rulebook_names()}  # they say whose rule, and not which
    same |= {"|".join(ways): word for word, ways in data["same"].items()}
    patterns = [(rf"\b(?:{ways})\b", word) for ways, word in same.items()]
    return Asking(patterns, frozenset(data["ignored"].split()), frozenset(map(_stem, data["vague"].split())))


def words_in(text: str) -> list[str]:
    return re.findall("[a-z0-9]+", re.sub("['’]", "", text.lower()))


def plain_name(text: str) -> str:
    """`What are red threes?` as `red three`."""
    return re.sub(WHAT_IS, "", " ".join(words_in(text)))


def terms_in(text: str) -> list[str]:
    return terms_of_each([text])[0]


def terms_of_each(texts: Iterable[str]) -> list[list[str]]:
    """No term is repeated. The texts are rewritten together, which is far quicker than one at a time."""
    lines = "\n".join(" ".join(words_in(text)) for text in texts)
    for pattern, word in wording().same:
        lines = re.sub(pattern, word, lines, flags=re.MULTILINE)
    ignored = wording().ignored
    return [list(dict.fromkeys(_stem(w) for w in line.split() if w not in ignored)) for line in lines.split("\n")]


@cache
def _stem(word: str) -> str:
    """Lunr's Python and its JavaScript differ over a last y, so it is an i in both."""
    return re.sub("y$", "i", porter_stemmer.stem(word))
