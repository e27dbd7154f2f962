"""Finding rules by their id, or by words as players say them."""

import re
from typing import NamedTuple

from handfoot.errors import BadInput, did_you_mean, quoted
from handfoot.numbered import NumberedRule, numbered_rules
from handfoot.options import OPTIONS
from handfoot.rulebook.glossary import Term, glossary

MOST_FOUND = 5
_ID = re.compile(r"(?:rule\s*)?r?\s*([0-9]{1,9})\.([0-9]{1,9})|r\s*[0-9][0-9.]*")
_FILLER = re.compile(
    r"\b(a|an|the|i|we|you|my|our|your|can|may|do|does|is|are|it|if|when|what|how|many|much|of|to|in|on|for|with"
    r"|and|or|be|there|rules?|about|happens?|cards?)\b"
)
_SAME = {"three": "3", "two": "2", "deuce": "2", "seven": "7", "canasta": "book", "feet": "foot", "went": "go"}
_SAME |= {"goe": "go", "wildcard": "wild", "joker": "wild", "froze": "freez", "frozen": "freez"}
_SAME |= {"team": "sid", "teammat": "partner"}


class Matches(NamedTuple):
    terms: tuple[Term, ...] = ()
    rules: tuple[NumberedRule, ...] = ()  # the best first


def look_up(query: str) -> Matches:
    """Raises `BadInput` for an id that no rule has, or for nothing at all."""
    rules, text = numbered_rules(), query.strip().lower()
    if not text:
        raise BadInput('Give a rule number, such as R4.2, or a few words, such as "red three".')
    if match := _ID.fullmatch(text):
        return Matches((), (_by_id(query, match),))
    if not (wanted := _stems(text)):
        return Matches()
    terms = tuple(term for term in glossary() if any(_stems(name) == wanted for name in (term.term, *term.also)))
    if terms:
        ids = [id for term in terms for id in term.rules]
        ids += [rule.id for rule in rules.values() if any(_stems(name) == wanted for name in (rule.title, *rule.also))]
        return Matches(terms, tuple(rules[id] for id in dict.fromkeys(ids)))
    fits = {rule: _fit(wanted, rule) for rule in rules.values()}
    best = max(fits.values())
    near = [rule for rule, fit in fits.items() if fit and fit >= 0.85 * best]
    return Matches((), tuple(sorted(near, key=lambda rule: -fits[rule])[:MOST_FOUND]))


def hint(query: str) -> str:
    """What to try when nothing is found."""
    names = [name for term in glossary() for name in (term.term, *term.also)]
    return f'{did_you_mean(query, names)} Try a word such as "pile" or "red three", or a number such as R4.2.'.strip()


def _by_id(query: str, match: re.Match[str]) -> NumberedRule:
    rules = numbered_rules()
    if match[1] and (rule := rules.get(f"R{int(match[1])}.{int(match[2])}")):
        return rule
    chapter = re.findall("[0-9]+", match[0])[0]
    known = [id for id in rules if id.startswith(f"R{chapter}.")]
    span = f"Chapter {chapter} runs" if known else "The rules run"
    first, *_, last = known or rules
    raise BadInput(f"There is no rule {quoted(query)}. {span} from {first} to {last}.")


def _fit(wanted: frozenset[str], rule: NumberedRule) -> float:
    """Each word scores by where it is found. A rule that lacks half of them or more does not fit."""
    names = [_stems(name) for name in (rule.title, *rule.also)]
    options = " ".join(f"{o.key} {o.label} {o.question}" for o in OPTIONS.values() if o.rule == rule.id)
    terms = " ".join(name for term in glossary() if rule.id in term.rules for name in (term.term, *term.also))
    places = ((frozenset().union(*names), 3), (_stems(f"{rule.summary} {options}"), 2), (_stems(terms), 1))
    found = [max(weight * (word in words) for words, weight in places) for word in wanted]
    if 2 * sum(map(bool, found)) <= len(wanted):
        return 0
    return sum(found) + 2 * sum(map(bool, found)) + 3 * (wanted in names)


def _stems(text: str) -> frozenset[str]:
    """So that "red 3s" meets "Red threes", and "go out" meets "going out"."""
    text = re.sub(r"pick(?:s|ed|ing)?[ -]up", "pickup", re.sub("['’]", "", text.lower()))
    words = re.findall("[a-z0-9]+", _FILLER.sub(" ", text.replace("_", " ")))
    singular = (_SAME.get(word, word) for word in (re.sub(r"(?<=[^s])s$", "", word) for word in words))
    stems = (re.sub(r"(?<=..)(ing|ed|e)$", "", word) for word in singular)
    return frozenset(_SAME.get(stem, stem) for stem in stems)
