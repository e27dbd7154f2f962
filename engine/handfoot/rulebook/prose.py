"""Writing Markdown: numbers and cards in words, users' text kept as text, and paragraphs."""

import re
from collections.abc import Iterable, Mapping, Sequence

from handfoot.cards import BLACK_THREE, JOKER, NATURALS, RED_THREE, Card, Meld, card_name
from handfoot.kinds import ANY_CARDS
from handfoot.rulebook.marks import MARK, MARKS
from handfoot.words import counted, listed, runs, spans, spelled

_FACES = {JOKER: "Joker", RED_THREE: "3♥", BLACK_THREE: "3♠"}
_LADDER = NATURALS[::-1]
_ITEM = re.compile(r"(- |\d+\. )")


def escaped(text: str) -> str:
    """A user's words as one line of Markdown that shows just those words, in any dialect."""
    text = "".join(letter if letter.isprintable() else "?" for letter in " ".join(text.split()))
    text = re.sub(rf"[<>{{}}|~$\\{''.join(MARKS.values())}]|&(?! )|^=", lambda found: f"&#{ord(found[0])};", text)
    text = re.sub(r"[`*_\[\]]|(?<!&)#|^[-+!]", r"\\\g<0>", text)
    return re.sub(r"^(\d+)([.)])", r"\1\\\2", text)


def points(number: int) -> str:
    return counted(number, "point")


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count) or spelled(count, "time")


def scores(number: int, mark: str = "") -> str:
    """`earns 100 points`, `costs 5 points`."""
    return (f"{'earns' if number > 0 else 'costs'} {points(abs(number))}" if number else "counts for nothing") + mark


def cards(some: Iterable[Card]) -> str:
    return f"`{' '.join(_FACES.get(card, card) for card in some)}`"


def melds(some: Iterable[Meld]) -> str:
    return " ".join(cards(meld.cards) for meld in some)


def any_of(classes: Iterable[str], joiner: str = "or") -> str:
    """`a wild card or a red 3`, from the members of a list of cards."""
    names = {member: name for member, name in ANY_CARDS.items() if member in classes}
    if "red_three" in names and names.pop("black_three", ""):
        names["red_three"] = "a 3 of either color"
    return listed(names.values(), joiner)


def ranks(some: Sequence[Card]) -> str:
    """`4 to 7`, `ace and 2`."""
    places = runs(sorted(_LADDER.index(card) for card in some if card in _LADDER))
    names = [name for run in places for name in spans([card_name(_LADDER[place]) for place in run])]
    others = ("melded black 3" if card == BLACK_THREE else card_name(card) for card in some if card not in _LADDER)
    return listed([*names, *others])


def book_name(kind: str) -> str:
    """`clean book`; a special book goes by the name that its sheet gives it."""
    name = escaped(kind.replace("_", " "))
    return name if name.split()[-1:] == ["book"] else f"{name} book"


def quota(books: Mapping[str, int]) -> str:
    return listed(spelled(count, book_name(kind)) for kind, count in books.items()) or "no books"


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (headings, ["---"] * len(headings), *rows))


def blocks(text: str) -> list[str]:
    """A template's output as paragraphs, list items and tables. Its line breaks and indents are dropped."""
    found: list[str] = []
    for paragraph in re.split(r"\n\s*\n", text):
        for index, line in enumerate(filter(None, map(str.strip, paragraph.split("\n")))):
            if index == 0 or _ITEM.match(line):
                found.append(line)
            else:
                found[-1] += ("\n" if line.startswith("|") else " ") + line
    return found


def labelled(label: str, block: str) -> str:
    if block.startswith("|"):
        return f"**{label}:**\n\n{block}"
    start = item.end() if (item := _ITEM.match(block)) else 0
    return f"{block[:start]}**{label}:** {block[start:]}"


def joined(parts: Iterable[str]) -> str:
    text, in_list = "", False
    for part in filter(None, parts):
        is_item = bool(_ITEM.match(part))
        text += ("\n" if is_item and in_list else "\n\n") + part
        in_list = is_item
    return re.sub(rf"(?<=[a-z]){MARK.pattern}\.", r".\1", text.strip())  # a mark follows the full stop
