"""What a stretch of text is about: the last card, kind of book and stage of play that it or its heading named."""

from functools import lru_cache
from typing import NamedTuple

from handfoot.draft.patterns import has, pattern, vocabulary

_MEMORY = 3  # sentences; the start of a paragraph counts as one more


class Mention(NamedTuple):
    words: str
    age: int = 0


Topics = dict[str, Mention]  # by family: a new card displaces the last card, and leaves the stage of play alone


@lru_cache(maxsize=1024)
def named(words: str) -> Topics:
    families = vocabulary()["topics"].items()
    found = {family: "".join(match[0] for match in pattern(source).finditer(words)) for family, source in families}
    return {family: Mention(words) for family, words in found.items() if words}


def after(topics: Topics, words: str) -> Topics:
    """Talk of another stage of play leaves the last card and book behind, and talk of all cards the last card."""
    own = named(words)
    has_moved_on = "stage" in own and not has("<heap>", own["stage"].words)
    kept = {family: each for family, each in topics.items() if family != "card" or not has("<any_cards>", words)}
    return own if has_moved_on else kept | own


def aged(topics: Topics, sentences: int) -> Topics:
    older = {family: topic._replace(age=topic.age + sentences) for family, topic in topics.items()}
    return {family: topic for family, topic in older.items() if topic.age <= _MEMORY}


def in_words(topics: Topics) -> str:
    return "; ".join(topic.words for topic in topics.values())
