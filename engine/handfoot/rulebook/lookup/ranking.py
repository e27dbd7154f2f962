"""Which rules a question is most like, by Lunr's BM25. `docs/assets/ask/ranking.js` does the same in a browser."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from lunr.builder import Builder
from lunr.token_set import TokenSet

from handfoot.rulebook.lookup.examples import NO_RULE, Example
from handfoot.rulebook.lookup.wording import terms_in, terms_of_each, wording, words_in


class Tuning(NamedTuple):
    by_example: tuple[float, float] = (1.2, 1.0)  # BM25's k1 and b
    by_rule: tuple[float, float] = (3.0, 0.75)
    fading: float = 0.8  # each of a rule's examples counts this much of the one that fits better
    most_words: int = 100
    slips_from: tuple[int, ...] = (4, 8)  # the length from which a word may have one typing slip, and two
    longest_word: int = 20


TUNING = Tuning()


class Ranked(NamedTuple):
    rules: list[str]  # the best first
    sure: bool


class Ranking:
    """Two votes: for the rule whose examples fit best one by one, and for the one whose examples do all together."""

    def __init__(self, examples: Iterable[Example]) -> None:
        rules, texts = zip(*examples, strict=True)
        self.examples = list(zip(rules, terms_of_each(texts), strict=True))
        self.spellings = Counter(words_in(" ".join((*texts, *wording().ignored))))
        self.spellings.update(re.findall(r"(?<!\\)[a-z]{3,}", " ".join(pattern for pattern, _ in wording().same)))
        together: dict[str, list[str]] = defaultdict(list)
        for rule, terms in self.examples:
            together[rule] += terms
        self._known = {term for rule, terms in together.items() if rule != NO_RULE for term in terms}
        self._by_rule = _index(together, *TUNING.by_rule)
        self._by_example = _index({str(n): terms for n, (_, terms) in enumerate(self.examples)}, *TUNING.by_example)

    def rank(self, question: str) -> Ranked:
        terms = terms_in(" ".join(map(self._spelled, words_in(question)[: TUNING.most_words])))
        one_by_one: dict[str, float] = defaultdict(float)
        seen: Counter[str] = Counter()
        for number, score in _search(self._by_example, terms).items():
            rule = self.examples[int(number)][0]
            one_by_one[rule] += score * TUNING.fading ** seen[rule]
            seen[rule] += 1
        votes = (one_by_one, _search(self._by_rule, terms))
        scores = {rule: round(sum(vote[rule] / max(vote.values()) for vote in votes), 6) for rule in one_by_one}
        best = sorted(scores, key=lambda rule: (-scores[rule], rule))
        sure = best[:1] != [NO_RULE] and self._is_about_the_game(terms)
        return Ranked([rule for rule in best if rule != NO_RULE], sure)

    def _is_about_the_game(self, terms: list[str]) -> bool:
        telling = [term in self._known for term in terms if term not in wording().vague]
        return sum(telling) > 2 or 2 * sum(telling) > len(telling)

    def _spelled(self, word: str) -> str:
        """The word, if it is known; or else the commonest that is a slip away."""
        if word in self.spellings or not word.isalpha() or self._known.issuperset(terms_in(word)):
            return word
        for slips, shortest in enumerate(TUNING.slips_from, 1):
            if not shortest <= len(word) <= TUNING.longest_word:
                break
            near = self._dictionary.intersect(TokenSet.from_fuzzy_string(word, slips)).to_list()
            if alike := [other for other in near if other[0] == word[0]]:
                return str(min(alike, key=lambda other: (-self.spellings[other], other)))
        return word

    @cached_property
    def _dictionary(self) -> Any:
        return TokenSet.from_list(sorted(self.spellings))


def _index(documents: Mapping[str, list[str]], k1: float, b: float) -> Any:
    builder = Builder()
    builder.field("terms")
    builder.k1(k1)
    builder.b(b)
    for id, terms in documents.items():
        builder.add({"id": id, "terms": " ".join(terms)})
    return builder.build()


def _search(index: Any, terms: list[str]) -> dict[str, float]:
    """The best first."""
    query = index.create_query()
    for term in terms:
        query.term(term)
    return {found["ref"]: found["score"] for found in index.query(query)} if terms else {}
