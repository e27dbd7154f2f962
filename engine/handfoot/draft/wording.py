"""From what people write to plain words: one spelling for each thing, as `vocabulary.toml` lists them.

"Red threes are worth 1,000 pts" becomes `RED3 worth 1000 point `.
"""

import re
import unicodedata
from difflib import get_close_matches
from functools import cache, lru_cache, partial

from handfoot.draft.patterns import Index, Pattern, has, known_words, needs_of, pattern, vocabulary

_SPELLINGS = [
    (re.compile(old), new)
    for old, new in (
        (r"[’‘`´]", "'"),
        (r"[−–‑‒]", "-"),
        (r"\d\ufe0f?\u20e3", " "),  # a digit in a box is only a picture
        (r"(?<=[a-z]{2})(?=[A-Z][a-z])", " "),  # a programmer's cleanBooks
        (r"(?i)\b(one|two)[- ](twenty|thirty|forty|fifty|sixty|eighty|ninety)\b(?![- ]two)", r"\1 hundred \2"),
        (r">=|≥", " at least "),
        (r"<=|≤", " at most "),
        (r"—|--+|→|=>|->|[=|]", " : "),
        (r"\(-\) ?(?=\d)", " minus "),
        (r"\+ ?/ ?-|±", " plus or minus "),
        (r"(?i)\b(thirty|forty|seventy)[- ](?=five\b)", r"\1"),
        (r"(?i)\btwenty[- ](?=two|four|five|six|eight)", "twenty"),
        (r"3 ?[♥♦♡♢](?:[ ,/]{0,3}3? ?[♥♦♡♢])", " red 3 "),
        (r"3 ?[♠♣♤♧](?:[ ,/]{0,3}3? ?[♠♣♤♧])", " black 3 "),
        (r"(?i)\bof (us|you)\b(?<!\bone of you)(?<!each of you)(?<!both of you)", " players "),
        (r"(?i)\b(min|max|disc|pts?|ea|pr|incl|vs|req)\.(?= [a-z\d])", r"\1"),
        (r"https?://\S+|\S{1,40}@\S+", " "),
        (
            r"(?<![\w'])A(?='s\b|s (?:\d|are\b|and\b)|\s*\(\d|\s+2\s*:|\s*[,/&:)-]|\s*$"
            r"|\s+(?:and|or|is|are|to|through)\b|\s+[1-5]0\b(?! (?i:points? (bonus|penalty)|bonus)))",
            " ace ",
        ),
        (r"(?<=[\dKk]-)A\b", "ace"),
        (r"(?<![\d,])(\d{1,2}|\d{3}(?=,000)),(\d{3})(?!\d)", r"\1\2"),
        (r"\b50 ?%", " half "),
        (r"(?i)\b([1-9]\d|5)k\b", r"\g<1>000"),
        (r"(?i)(?<=[\dj])\.\.(?=[\dka])", "-"),
        (r"[$£€]\s?[\d.]+|\d*\.\d+|\d{7,}", " figure "),
        (r"(?i)\bneed(?:s? not|n't)\b", "do not need to"),
        (r"(?i)\bcan'?t\b|\bwon'?t\b|\bcannot\b", "may not"),
        (r"(?i)n't\b|(?:(?<=\bdo)|(?<=\bdoes)|(?<=\bis)|(?<=\bare)|(?<=\bhas)|(?<=\bhave))nt\b", " not"),
        (r"(?i)\b(\d+|[jqk])\s?'?s\b", r" \1s "),
        (r"(?i)'(?:s|re|ll|d|m)\b|\(s\)", ""),
        (r"(?i)'ve\b", " have"),
        (r"(?i)\b(\d+|[jqk]|ace|king|queen|jack)(s)?-(?= ?(?:\d|[jqk]s?\b|ace|king|queen|jack))", r"\1\2 to "),
        (r"(?i)\b(four|eight|nine|ten)s?-(?=seven|eight|nine|king|queen|ace)", r"\1 to "),
        (r"(?<![\w)])-(?=\d)", " minus "),
        (r"(?<=\w)-(?=[A-Za-z])", " "),
        (r"(?i)\b(\d)(?:st|nd|rd|th)\b", r"\1th"),
        (r"(?i)(?<=\d)(?!s\b|th\b|v\d)(?=[a-z])|(?<=[a-z]{2})(?=\d)|(?<=\br)(?=\d)", " "),
        (r"(?i)\bthe pile\b(?! of)", "the discard pile"),
        (r": ?:", ":"),
        (r"[❌✗✘🚫⛔]", " not "),
        (r"(?<=9, )T\b|(?<=9 )T\b", "10"),
        (r"(?i)(?<=: )x ?\(?(?=\d\d)|\(1 or 0\)|\((?:i{1,3}|[a-c])\)", " "),
        (
            r"(?i)\b(at|by|from|until|till?|to|doors?|[a-z]+days?,?) 1?\d:[0-5]\d\b|\b1?\d(:\d\d)? ?[ap]\.?m\b",
            " figure ",
        ),
        (r"(?i)(?<!in )\bthe second (?=(you|they) (see|get|have|draw))", "the moment "),
        (r"(?i)\b(to|on|from) the (left|right)\b|\bto your (left|right)\b", " along "),
        (r"(?i)\b(it'?s|is|on|in) (your|their|his|her) go\b|\b(each|every|a|per) go\b(?!-)", "each turn"),
        (r"(?i)\batleast\b", "at least"),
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


@lru_cache(maxsize=1024)
def rewritten(words: str, stage: str = "phrases") -> str:
    waiting = _index(stage).places(words)
    while waiting:
        phrase, conditions, meaning = _rewrites(stage)[place := waiting.pop(0)]
        if phrase.search(words) and all(has(each.lstrip("!"), words) != each.startswith("!") for each in conditions):
            words = phrase.regex.sub(partial(_filled, meaning), words)
            waiting = [later for later in _index(stage).places(words) if later > place]
    return words


def _filled(meaning: str, match: re.Match[str]) -> str:
    text = re.sub(r"\$(\d)", lambda place: (match[int(place[1])] or "").strip(), meaning)
    return "".join(f"{word} " for word in text.split())


@lru_cache(maxsize=4096)
def _plain(word: str) -> str:
    known = _words()
    if word not in known and len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us")):
        word = word[:-1]
    if word not in known_words() and word.isalpha():
        word = _stem(word) or _respelt(word) or word
    return known.get(word, word)


def _stem(word: str) -> str | None:
    """The known word of which this is some form."""
    if not (form := re.fullmatch(r"(.{3,})(?:ed|ing|able)", word)):
        return None
    stems = (form[1], form[1] + "e", re.sub(r"(.)\1$", r"\1", form[1]), re.sub("i$", "y", form[1]))
    return next((stem for stem in stems if stem in known_words()), None)


def _respelt(word: str) -> str | None:
    """The game's term for which this is a slip of the pen."""
    terms = [term for term in vocabulary()["links"]["misspelt"].split() if term[0] == word[0]]
    return next(iter(get_close_matches(re.sub("(ed|ing)$", "", word), terms, 1, 0.85)), None)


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


@cache
def _index(stage: str) -> Index:
    return Index(needs_of(phrase, conditions) for phrase, conditions, _ in _rewrites(stage))
