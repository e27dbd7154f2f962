"""A family's own words for things, where their text says what each means: "the foot, which we call the boot"."""

import re

from handfoot.draft.patterns import has, known_words, pattern, vocabulary

_MOST = 20


def nicknames(sentences: list[str]) -> dict[str, str]:
    """From sentences in plain words: each private word, and the usual words for it."""
    found: dict[str, str] = {}
    everything = "; ".join(sentences)
    for meaning, term in vocabulary()["nicknames"]["terms"].items():
        ways = vocabulary()["nicknames"]["ways"] + vocabulary()["nicknames"].get(term, "")
        for way in filter(None, ways.replace("TERM", term).splitlines()):
            source, _, rival = way.partition(" & !")
            if rival and has(rival, everything):
                continue
            for match in (match for words in sentences for match in pattern(source).finditer(words)):
                name = match[1].split()[-1]
                if name.isalpha() and name.islower() and name not in known_words() and len(found) < _MOST:
                    found.setdefault(name, meaning)
    return found


def in_usual_words(text: str, names: dict[str, str]) -> str:
    for name, meaning in names.items():
        text = re.sub(rf"(?i)\b{name}s?\b" + "( (book|canasta)s?)?" * meaning.endswith("book"), meaning, text)
    return text
