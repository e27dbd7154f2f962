"""Finding the rule that answers a question, as a player asks it.

`wording` boils a sentence down to terms, `examples` gathers sentences whose rule is known, and `ranking` compares
the two. The site's page "Ask" works from the same data.
"""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from handfoot.data import rulebook_names
from handfoot.errors import BadInput, did_you_mean, quoted
from handfoot.numbered import NumberedRule, numbered_rules
from handfoot.rulebook.glossary import Term, glossary
from handfoot.rulebook.lookup.examples import NO_RULE, Asked, asked, described, said_in
from handfoot.rulebook.lookup.ranking import Ranking
from handfoot.rulebook.lookup.wording import plain_name, terms_in, wording, words_in
from handfoot.sheets.ruleset import RuleSet

MOST_FOUND = 3
_ID = re.compile(r"(?:rule\s*)?r?\s*([0-9]{1,9})\.([0-9]{1,9})|r\s*[0-9][0-9.]*")
CITED = r"\br?([0-9]+\.[0-9]+)\b(?! (?:decks|packs|times|points|hours)\b)"  # a rule's number, and not an amount


class Matches(NamedTuple):
    terms: tuple[Term, ...] = ()
    rules: tuple[NumberedRule, ...] = ()  # the best first
    nearest: tuple[NumberedRule, ...] = ()  # in their place, when none can be said to answer the question


def look_up(query: str, sheet: RuleSet | None = None) -> Matches:
    """With a sheet, its own words and sentences count too. Raises `BadInput` for an unknown id, or no words."""
    rules, text = numbered_rules(), query.strip().lower()
    if not text:
        raise BadInput('Give a rule number, such as R4.2, or ask a question, such as "can I discard a joker".')
    if match := _ID.fullmatch(text):
        return Matches((), (_by_id(query, match),))
    if cited := [rules[id] for number in re.findall(CITED, text) if (id := f"R{number}") in rules]:
        return Matches((), tuple(dict.fromkeys(cited)))
    text = _in_common_words(text, sheet) if sheet else text
    if named := names().get(plain_name(text)):
        return named
    own = [Asked(rule, _in_common_words(says, sheet)) for rule, says in said_in(sheet)] if sheet else []
    ranked = ranking(*(each for each in own if each.rule != NO_RULE)).rank(text)
    found = tuple(rules[id] for id in ranked.rules[:MOST_FOUND])
    return Matches(rules=found) if ranked.sure else Matches(nearest=found)


def other_rules_about(query: str, sheet: RuleSet) -> list[str]:
    """A family's sentences that are under no numbered rule, and that share over half of the question's terms.

    One term is enough, if it is not a word of the game.
    """

    def telling(text: str) -> set[str]:
        return set(terms_in(_in_common_words(text, sheet))) - wording().vague

    sought = telling(query)
    shared = {says: sought & telling(says) for rule, says in said_in(sheet) if rule == NO_RULE}
    found = [says for says, terms in shared.items() if 2 * len(terms) > len(sought) or terms - ranking().known]
    return sorted(found, key=lambda says: -len(shared[says]))[:MOST_FOUND]


def rulebooks_named(query: str) -> list[str]:
    """As in "how many decks in Frenzy?"."""
    return [name for name in rulebook_names() if f" {' '.join(words_in(name))} " in f" {' '.join(words_in(query))} "]


def hint(query: str) -> str:
    """What to try when nothing is found."""
    names = [name for term in glossary() for name in (term.term, *term.also)]
    return f'{did_you_mean(query, names)} Try a word such as "pile" or "red three", or a number such as R4.2.'.strip()


@lru_cache(4)
def ranking(*own: Asked) -> Ranking:
    return Ranking((*asked(), *described(), *own))


@cache
def names() -> dict[str, Matches]:
    """What each of the glossary's words, or a rule's title or other name, leads to when it is all that is asked."""
    owners: list[tuple[str, Term | NumberedRule]] = []
    owners += [(name, term) for term in glossary() for name in (term.term, *term.also)]
    owners += [(name, rule) for rule in numbered_rules().values() for name in (rule.title, *rule.also)]
    found: dict[str, Matches] = {}
    for name, owner in owners:
        defined, rules, _ = found.get(plain_name(name), Matches())
        if isinstance(owner, Term):
            defined, rules = (*defined, owner), (*rules, *(numbered_rules()[id] for id in owner.rules))
        else:
            rules = (*rules, owner)
        found[plain_name(name)] = Matches(tuple(dict.fromkeys(defined)), tuple(dict.fromkeys(rules)))
    return found


def _in_common_words(text: str, sheet: RuleSet) -> str:
    """Where a family calls a book a pile, "discard pile" is still the pile."""
    ours = {name: name for term in glossary() for name in (term.term, *term.also)}
    ours |= {" ".join(words_in(theirs)) or common: common for common, theirs in sheet.words.items()}
    names = "|".join(map(re.escape, sorted(ours, key=len, reverse=True)))
    return re.sub(rf"\b({names})(s?)\b", lambda found: ours[found[1]] + found[2], " ".join(words_in(text)))


def _by_id(query: str, match: re.Match[str]) -> NumberedRule:
    rules = numbered_rules()
    if match[1] and (rule := rules.get(f"R{int(match[1])}.{int(match[2])}")):
        return rule
    chapter = re.findall("[0-9]+", match[0])[0]
    known = [id for id in rules if id.startswith(f"R{chapter}.")]
    span = f"Chapter {chapter} runs" if known else "The rules run"
    first, *_, last = known or rules
    raise BadInput(f"There is no rule {quoted(query)}. {span} from {first} to {last}.")
