"""Small helpers for writing English."""

from collections.abc import Iterable, Sequence

_SMALL = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def counted(number: int, noun: str, plural: str = "") -> str:
    """`1 card`, `1,500 points`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Iterable[object], joiner: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    *rest, last = [str(item) for item in items] or [""]
    return f"{', '.join(rest)} {joiner} {last}" if rest else last


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def figure(number: int) -> str:
    return f"{number:,}".replace("-", "−")


def spelled(number: int, noun: str = "") -> str:
    """`three cards`, `11 cards`. Small counts are words, so that they cannot be taken for ranks."""
    word = _SMALL[number] if 0 <= number < len(_SMALL) else figure(number)
    return f"{word} {noun}{'' if number == 1 else 's'}" if noun else word


def runs(numbers: Iterable[int]) -> list[list[int]]:
    """Rising numbers, split wherever one is skipped."""
    found: list[list[int]] = []
    for number in numbers:
        if found and found[-1][-1] == number - 1:
            found[-1].append(number)
        else:
            found.append([number])
    return found


def spans(run: Sequence[object]) -> list[str]:
    return [f"{run[0]} to {run[-1]}"] if len(run) > 2 else [str(each) for each in run]


def listed_briefly(items: Iterable[object], joiner: str = "and", longest: int = 5) -> str:
    shown = list(map(str, items))
    if len(shown) > longest:
        shown[longest - 2 :] = [f"{len(shown) - longest + 2} others"]
    return listed(shown, joiner)


def book_words(kind: str) -> str:
    return kind.replace("_", " ") + " book"
