"""From what people write to plain words: one spelling for each thing, as `vocabulary.toml` lists them.

"Red threes are worth 1,000 pts" becomes `RED3 worth 1000 point `.
"""

import re
import unicodedata
from functools import cache, lru_cache, partial

from handfoot.draft.patterns import Pattern, distinct, has, pattern, vocabulary

_SPELLINGS = [
    (re.compile(old), new)
    for old, new in (
        (r"[’‘`´]", "'"),
        (r"[−–‑‒]", "-"),
        (r">=|≥", " at least "),
        (r"<=|≤", " at most "),
        (r"—|--+|→|=>|->|[=|]", " : "),
        (r"\(-\) ?(?=\d)", " minus "),
        (r"\+ ?/ ?-|±", " plus or minus "),
        (r"(?i)\btwenty[- ](?=two|four|five|six|eight)", "twenty"),
        (r"3 ?[♥♦♡♢](?:[ ,/]{0,3}3? ?[♥♦♡♢])", " red 3 "),
        (r"3 ?[♠♣♤♧](?:[ ,/]{0,3}3? ?[♠♣♤♧])", " black 3 "),
        (r"(?i)\bof (us|you)\b(?<!\bone of you)(?<!each of you)(?<!both of you)", " players "),
        (r"(?i)\b(min|max|disc|pts?|ea)\.(?= [a-z\d])", r"\1"),
        (r"https?://\S+|\S{1,40}@\S+", " "),
        (r"(?<![\w'])A(?='s\b|\s+2\s*:|\s*[,/&:)-]|\s*$|\s+(?:and|or|is|are|to|through)\b|\s+\d+0\b)", " ace "),
        (r"(?<=[\dKk]-)A\b", "ace"),
        (r"(?<![\d,])(\d{1,2}),(\d{3})(?!\d)", r"\1\2"),
        (r"(?i)\b([1-9]\d|5)k\b", r"\g<1>000"),
        (r"\$\s?[\d.]+|\d*\.\d+|\d{7,}", " figure "),
        (r"(?i)\bneed(?:s? not|n't)\b", "do not need to"),
        (r"(?i)\bcan'?t\b|\bwon'?t\b|\bcannot\b", "may not"),
        (r"(?i)n't\b|(?<=\bdo)nt\b|(?<=\bdoes)nt\b", " not"),
        (r"(?i)\b(\d+|[jqk])\s?'?s\b", r" \1s "),
        (r"(?i)'(?:s|re|ll|d|m)\b|\(s\)", ""),
        (r"(?i)'ve\b", " have"),
        (r"(?i)\b(\d+|[jqk]|ace|king|queen|jack)(s)?-(?= ?(?:\d|[jqk]s?\b|ace|king|queen|jack))", r"\1\2 to "),
        (r"(?i)\b(four|eight|nine|ten)s?-(?=seven|eight|nine|king|queen|ace)", r"\1 to "),
        (r"(?<![\w)])-(?=\d)", " minus "),
        (r"(?<=\w)-(?=[A-Za-z])", " "),
        (r"(?i)\b(\d)(?:st|nd|rd|th)\b", r"\1th"),
        (r"(?i)(?<=\d)(?!s\b|th\b|v\d)(?=[a-z])|(?<=[a-z]{2})(?=\d)|(?<=\br)(?=\d)", " "),
        (r"(?i)\bw/o\b", " without "),
        (r"(?i)\bw/", " with "),
        (r"#(?! ?\d)", " number "),
        (r">", " over "),
        (r"<", " under "),
    )
]
_SIGNS = {"+": "plus", "&": "and", "(": "[", ")": "]", "×": "x", ".": ";", "!": ";", "?": ";"}
_WORD = re.compile(r"[a-z0-9]+|[,;:/+&()\[\]×-]|[.!?](?= +\w)")


@lru_cache(maxsize=4096)
def plain_words(text: str) -> str:
    text = unicodedata.normalize("NFKC", text)
    for old, new in _SPELLINGS:
        text = old.sub(new, text)
    words = (_plain(word) for word in _WORD.findall(text.lower()))
    return rewritten("".join(f"{word} " for word in words if word))


def rewritten(words: str, stage: str = "phrases") -> str:
    present = distinct(words)
    for phrase, conditions, meaning in _rewrites(stage):
        if phrase.keywords and present.isdisjoint(phrase.keywords):
            continue
        if phrase.search(words) and all(has(each.lstrip("!"), words) != each.startswith("!") for each in conditions):
            words = phrase.regex.sub(partial(_filled, meaning), words)
            present = distinct(words)
    return words


def _filled(meaning: str, match: re.Match[str]) -> str:
    text = re.sub(r"\$(\d)", lambda place: (match[int(place[1])] or "").strip(), meaning)
    return "".join(f"{word} " for word in text.split())


def _plain(word: str) -> str:
    known = _words()
    if word not in known and len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us")):
        word = word[:-1]
    return known.get(word, word)


@cache
def _words() -> dict[str, str]:
    return _SIGNS | {word: plain for plain, words in vocabulary()["words"].items() for word in words.split()}


@cache
def _rewrites(stage: str) -> list[tuple[Pattern, list[str], str]]:
    found = []
    for line in vocabulary()["rewrites"][stage].splitlines():
        if "=>" in line:
            source, _, meaning = line.partition("=>")
            phrase, *conditions = (each.strip() for each in source.split("&"))
            found.append((pattern(phrase), conditions, meaning))
    return found
