"""Which rules a question is most like, by Lunr's BM25. `docs/assets/ask/ranking.js` does the same in a browser."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property
from itertools import combinations
from typing import Any, NamedTuple

from lunr.builder import Builder
from lunr.token_set import TokenSet

from handfoot.rulebook.lookup.examples import NO_RULE, Asked
from handfoot.rulebook.lookup.wording import terms_in, terms_of_each, wording, words_in


class Tuning(NamedTuple):
    length_one_by_one: float = 0.8  # BM25's b: how far a long example is marked down
    pair: float = 0.2  # two terms in one example count this much more, beside 1 for each
    same_terms: float = 0.5  # for an example with just the terms of the question, beside 1 for each vote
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

    def __init__(self, examples: Iterable[Asked]) -> None:
        rules, texts = zip(*examples, strict=True)
        self.examples = list(zip(rules, terms_of_each(texts), strict=True))
        self.spellings = Counter(words_in(" ".join((*texts, *wording().ignored))))
        self.spellings.update(re.findall(r"(?<!\\)[a-z]{3,}", " ".join(pattern for pattern, _ in wording().same)))
        self.known = {term for rule, terms in self.examples if rule != NO_RULE for term in terms}
        numbered = {str(number): terms for number, (_, terms) in enumerate(self.examples)}
        self._index = _index(numbered, TUNING.length_one_by_one)

    def rank(self, question: str) -> Ranked:
        terms = terms_in(" ".join(map(self._spelled, words_in(question)[: TUNING.most_words])))
        if self.known.isdisjoint(terms):
            return Ranked([], sure=False)
        scores: dict[str, float] = defaultdict(float)
        for vote in (self._one_by_one(terms), self._together(terms)):
            most = max(vote.values())
            for rule, score in vote.items():
                scores[rule] += score / most
        for rule in {rule for rule, example in self.examples if {*example} == {*terms}}:
            scores[rule] += TUNING.same_terms
        best = sorted(scores, key=lambda rule: (-round(scores[rule], 6), rule))
        sure = best[:1] != [NO_RULE] and self._is_about_the_game(terms)
        return Ranked([rule for rule in best if rule != NO_RULE], sure)

    def _one_by_one(self, terms: list[str]) -> dict[str, float]:
        scores: dict[str, float] = defaultdict(float)
        seen: Counter[str] = Counter()
        for number, score in _search(self._index, terms).items():
            rule = self.examples[int(number)][0]
            scores[rule] += score * TUNING.fading ** seen[rule]
            seen[rule] += 1
        return scores

    def _together(self, terms: list[str]) -> dict[str, float]:
        """An index of every pair of terms would be slow to build, so this one holds only the question's."""
        documents: dict[str, list[str]] = defaultdict(list)
        for rule, example in self.examples:
            shared = [term for term in terms if term in example]
            documents[rule] += shared + _pairs(shared)
        return _search(_index(documents, 0), terms, _pairs(terms))

    def _is_about_the_game(self, terms: list[str]) -> bool:
        """A long question may have many words that no example has, but a short one must be mostly known."""
        telling = [term in self.known for term in terms if term not in wording().vague]
        return sum(telling) > 2 or 2 * sum(telling) > len(telling)

    def _spelled(self, word: str) -> str:
        """The word, if it is known; or else the commonest that is a slip away."""
        if word in self.spellings or not word.isalpha() or self.known.issuperset(terms_in(word)):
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


def _pairs(terms: list[str]) -> list[str]:
    return list(map("_".join, combinations(terms, 2)))


def _index(documents: Mapping[str, list[str]], b: float) -> Any:
    builder = Builder()
    builder.field("terms")
    builder.b(b)
    for id, terms in documents.items():
        builder.add({"id": id, "terms": " ".join(terms)})
    return builder.build()


def _search(index: Any, terms: list[str], pairs: Iterable[str] = ()) -> dict[str, float]:
    """The best first."""
    query = index.create_query()
    for term in terms:
        query.term(term)
    for pair in pairs:
        query.term(pair, boost=TUNING.pair)
    return {found["ref"]: found["score"] for found in index.query(query)}
