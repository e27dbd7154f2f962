"""A sheet's own names for the game's things: canasta for book, red book for clean book."""

import re
from collections.abc import Iterable
from functools import lru_cache

from handfoot.kinds import USUAL_BOOKS
from handfoot.options import SPECIAL
from handfoot.rulebook.family import own_statements
from handfoot.rulebook.glossary import glossary
from handfoot.rulebook.prose import book_name, escaped
from handfoot.sheets.ruleset import RuleSet
from handfoot.spelling import plain_name
from handfoot.words import capital

_VOWEL = re.compile(r"(?!uni|use|one)[aeiou8]|hono", re.IGNORECASE)


def in_own_words(ruleset: RuleSet, text: str) -> str:
    """Our text with the sheet's names for things. The sheet's own sentences in it are left as they are."""
    if not ruleset.words:
        return text

    def renamed(found: re.Match[str]) -> str:
        term = (found["term"] or "").lower()
        if not (theirs := ruleset.words.get("clean book" if term == "clean" else term)):
            return found[0]
        theirs = _plural(theirs) if found["s"] or term == "clean" else theirs
        article = found["a"] and found["a"][0] + ("n " if _VOWEL.match(theirs) else " ")
        return f"{article or ''}{found['bold'] or ''}{capital(theirs) if found['term'][0].isupper() else theirs}"

    return _pattern(ruleset).sub(renamed, text)


def kind_of_book(ruleset: RuleSet, name: str) -> str:
    """`clean` for `red`, by the sheet's words or else the glossary's. Any other name is left as it is."""
    if name in (*USUAL_BOOKS, *ruleset.parts(SPECIAL)):
        return name
    own = {kind: [in_own_words(ruleset, f"{kind} book")] for kind in USUAL_BOOKS}
    common = {kind: term.also for kind in USUAL_BOOKS for term in glossary() if term.term == f"{kind} book"}
    named = (kind for names in (own, common) for kind in names if name in _short_forms(names[kind]))
    return next(named, name)


def _short_forms(names: Iterable[str]) -> set[str]:
    return {plain_name(form) for name in names for form in (name, _plural(name), name.split()[0])}


def _plural(words: str) -> str:
    if re.search(r"[^aeiou]y$", words):
        return words[:-1] + "ies"
    head, of, rest = words.partition(" of ")
    return head + ("es" if re.search(r"(s|x|ch|sh)$", head) else "s") + of + rest


@lru_cache(maxsize=8)
def _pattern(ruleset: RuleSet) -> re.Pattern[str]:
    """Matches a term; or else something that holds one and must not change, which has no `term`."""
    printed = [*own_statements(ruleset), *ruleset.conditions, *(s for s in ruleset.statements if s.text_only)]
    own = [statement.says.removesuffix(".") for statement in printed if " " in statement.says]
    sheet = ruleset.sheet
    own += [ruleset.name, *((sheet.source.title, sheet.source.publisher) if sheet.source else ())]
    own += [ruleset.base.name] if ruleset.base else []
    kept = {form for words in own if words for form in (words, escaped(words))}
    kept |= {book_name(name) for name in ruleset.parts(SPECIAL) if name and name.endswith("book")}
    spoken = re.compile("|".join(ruleset.words), re.IGNORECASE)
    skipped = "|".join(map(re.escape, sorted(filter(spoken.search, kept), key=len, reverse=True))) or "(?!)"
    terms = "|".join([*sorted(ruleset.words, key=len, reverse=True), "clean(?= and dirty books)"])
    return re.compile(rf"{skipped}|\b(?P<a>[Aa]n? )?(?P<bold>\*\*)?(?P<term>(?i:{terms}))(?P<s>s)?\b")
