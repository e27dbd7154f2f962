"""The kinds of value that an option takes: how each is read, played and put into words."""

import re
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import AfterValidator, BeforeValidator, Field, TypeAdapter, ValidationError

from handfoot.cards import BLACK_THREE, CLASS_OF, NATURALS, card_name, parse_cards
from handfoot.errors import BadInput, did_you_mean, quoted
from handfoot.seating import parse_seating
from handfoot.words import counted, listed

NO_LIMIT = 9999  # "any" and "all" in play: more cards than any shoe holds
MOST_POINTS = 1_000_000
MOST_DECKS = 30


def plain_name(text: str) -> str:
    """`Max Wilds` and `max-wilds` as `max_wilds`."""
    return re.sub(r"[\s_\-–]+", "_", text.strip().lower())


def described(raw: object) -> str:
    """What was typed, to show back."""
    return "a table" if isinstance(raw, dict) else f"a list of {len(raw)}" if isinstance(raw, list) else quoted(raw)


def as_number(raw: Any) -> Any:
    if isinstance(raw, float) and raw.is_integer():
        return int(raw)
    if isinstance(raw, str):
        text = raw.strip().replace("−", "-").replace("–", "-")
        if re.fullmatch(r"[+-]?([0-9]{1,9}|[0-9]{1,3}(,[0-9]{3}){1,3})", text):
            return int(text.replace(",", ""))
        return plain_name(raw)
    return raw


def _as_flag(raw: Any) -> Any:
    words = {"yes": True, "true": True, "no": False, "false": False}
    return words.get(raw.strip().lower(), raw) if isinstance(raw, str) else raw


def as_word(raw: Any) -> Any:
    return plain_name(raw) if isinstance(raw, str) else raw


def _as_member(raw: Any) -> Any:
    """A word, or a card as the word that stands for it. A bare 2 is not every wild card."""
    try:
        (card,) = parse_cards(str(raw))
    except ValueError:
        word = as_word(raw)
        return word.replace("_3", "_three") if word in ("red_3", "black_3") else word
    return CLASS_OF[card] if CLASS_OF[card] != "wild" else raw


def as_list(raw: Any) -> Any:
    return [raw] if isinstance(raw, str | int) else raw


YesNo = Annotated[bool, Field(strict=True), BeforeValidator(_as_flag)]


def whole(low: int, high: int) -> Any:
    return Annotated[int, Field(strict=True, ge=low, le=high), BeforeValidator(as_number)]


def one_of(words: Iterable[str]) -> Any:
    return Annotated[Literal[tuple(words)], BeforeValidator(as_word)]


class Kind:
    """Values are held as a clean sheet would write them: numbers, words, lists and tables."""

    annotation: Any  # for pydantic
    expected: str  # completes "It must be ..."
    choices: Mapping[str, str] = {}  # each word that it takes, in plain English

    @cached_property
    def adapter(self) -> TypeAdapter[Any]:
        return TypeAdapter(self.annotation)

    def read(self, raw: object) -> Any:
        try:
            return self.adapter.validate_python(raw)
        except ValidationError as error:
            fault = error.errors()[0]
            if isinstance(cause := fault.get("ctx", {}).get("error"), BadInput):
                raise cause from None
            hint = did_you_mean(fault["input"], self.choices) if isinstance(fault["input"], str) else ""
            typed = (each for each in (raw if isinstance(raw, list) else [raw]) if isinstance(each, str))
            given = next((each for each in typed if as_word(each) == fault["input"]), fault["input"])
            raise BadInput(f"It must be {self.expected}, not {described(given)}.{hint}") from None

    def in_play(self, value: Any, players: int) -> Any:
        """The value as the rule functions take it."""
        return value

    def written(self, in_play: Any) -> Any:
        """The reverse of `in_play`."""
        return sorted(in_play) if isinstance(in_play, frozenset) else in_play

    def words(self, value: Any) -> str:
        return self.choices.get(value, str(value))


class Number(Kind):
    """A count. `unlimited` is the word, if any, that lifts it; `zero` says what 0 means."""

    def __init__(self, low: int, high: int, unit: str, unlimited: str = "", zero: str = "") -> None:
        self.low, self.high, self.unit, self.unlimited, self.zero = low, high, unit, unlimited, zero
        self.annotation = whole(low, high)
        self.expected = f"a whole number from {low:,} to {high:,}"
        if unlimited:
            self.choices = {unlimited: "the whole pile" if unlimited == "all" else "no fixed limit"}
            self.annotation = self.annotation | one_of(self.choices)
            self.expected += f' or "{unlimited}"'

    def in_play(self, value: int | str, players: int) -> int:
        return NO_LIMIT if isinstance(value, str) else value

    def written(self, in_play: int) -> int | str:
        return self.unlimited if self.unlimited and in_play == NO_LIMIT else in_play

    def words(self, value: int | str) -> str:
        if isinstance(value, str):
            return self.choices[value]
        return self.zero if self.zero and not value else counted(value, self.unit).replace("-", "−")


class Points(Number):
    def __init__(self, signed: bool = False, zero: str = "") -> None:
        super().__init__(-MOST_POINTS if signed else 0, MOST_POINTS, "point", zero=zero)


class Flag(Kind):
    annotation = YesNo
    expected = "true or false"

    def words(self, value: bool) -> str:
        return "yes" if value else "no"


class Choice(Kind):
    def __init__(self, **choices: str) -> None:
        self.choices = choices
        self.annotation = one_of(choices)
        self.expected = listed(map(quoted, choices), "or")


class Members(Kind):
    """A list of words in which order does not matter."""

    def __init__(self, choices: Mapping[str, str], empty: str) -> None:
        self.choices, self.empty = choices, empty
        member: Any = Annotated[Literal[tuple(choices)], BeforeValidator(_as_member)]
        self.annotation = Annotated[list[member], BeforeValidator(as_list), AfterValidator(self.tidy)]
        self.expected = f"a list of any of {listed(map(quoted, choices))}"

    def tidy(self, members: list[str]) -> list[str]:
        return [word for word in self.choices if word in members]

    def in_play(self, value: list[str], players: int) -> frozenset[str]:
        return frozenset(value)

    def words(self, value: list[str]) -> str:
        return listed((text for word, text in self.choices.items() if word in value), "or") or self.empty


class Seatings(Kind):
    expected = 'a list of seatings, such as ["2v2", "1v1"]'

    def __init__(self) -> None:
        seating: Any = Annotated[str, AfterValidator(lambda text: str(parse_seating(text)))]
        listing = Annotated[list[seating], Field(min_length=1), BeforeValidator(as_list)]
        self.annotation = Annotated[listing, AfterValidator(self.tidy)]

    def tidy(self, members: list[str]) -> list[str]:
        return list(dict.fromkeys(members))

    def in_play(self, value: list[str], players: int) -> frozenset[str]:
        return frozenset(value)

    def words(self, value: list[str]) -> str:
        return listed(value, "or")


class Decks(Kind):
    expected = f'a whole number from 1 to {MOST_DECKS}, "players" or "players + 1"'
    choices: Mapping[str, str] = {"players": "one for each player"}

    def __init__(self) -> None:
        by_players = Annotated[str, Field(pattern=r"^players( \+ [1-9])?$"), BeforeValidator(self._spaced)]
        self.annotation = whole(1, MOST_DECKS) | by_players

    @staticmethod
    def _spaced(raw: Any) -> Any:
        if not isinstance(raw, str):
            return raw
        return raw.lower().replace(" ", "").removesuffix("+0").replace("+", " + ")

    def in_play(self, value: int | str, players: int) -> int:
        return value if isinstance(value, int) else players + int(value.partition("+")[2] or 0)

    def words(self, value: int | str) -> str:
        if isinstance(value, int):
            return counted(value, "deck")
        return self.choices.get(value) or f"{self.in_play(value, 0)} more than the number of players"


class Packets(Kind):
    expected = "a list of two to four packet sizes from 1 to 100, such as [11, 11]"

    def __init__(self) -> None:
        size: Any = whole(1, 100)
        self.annotation = Annotated[list[size], Field(min_length=2, max_length=4)]

    def in_play(self, value: list[int], players: int) -> tuple[int, ...]:
        return tuple(value)

    def words(self, value: list[int]) -> str:
        return f"{listed(value)} cards"


class Quota(Kind):
    """How many books of each kind."""

    expected = "a table of books, each from 0 to 100, such as { clean = 2, dirty = 2 }"

    def __init__(self) -> None:
        count: Any = whole(0, 100)
        self.annotation = Annotated[dict[str, count], AfterValidator(self._needed)]

    @staticmethod
    def _needed(books: dict[str, int]) -> dict[str, int]:
        return {kind: count for kind, count in books.items() if count}

    def words(self, value: dict[str, int]) -> str:
        return listed(f"{count} {kind.replace('_', ' ')}" for kind, count in value.items()) or "none"


class SpecialBook(NamedTuple):
    name: str
    rank: str
    clean_only: bool
    bonus: int
    counts_as: str

    def written(self) -> dict[str, Any]:
        """As a sheet states it, under its name."""
        return {field: value for field, value in self._asdict().items() if field != "name"}


COUNTS_AS = Choice(own="a kind of its own", clean="a clean book", dirty="a dirty book")


class Special(Kind):
    """One named book under `books.special`."""

    expected = 'a table such as { rank = "7", clean_only = true, bonus = 1500, counts_as = "own" }'
    annotation = dict[str, Any]
    fields: Mapping[str, Kind] = {
        "rank": Choice(**{rank: card_name(rank, plural=True) for rank in (*NATURALS, BLACK_THREE)}),
        "clean_only": Flag(),
        "bonus": Points(),
        "counts_as": COUNTS_AS,
    }

    def read(self, raw: object) -> dict[str, Any]:
        book = {"clean_only": True, "counts_as": "own"} | super().read(raw)
        if unknown := next((key for key in book if key not in self.fields), None):
            raise BadInput(f"A special book has no {quoted(unknown)}.{did_you_mean(unknown, self.fields)}")
        if missing := [key for key in self.fields if key not in book]:
            raise BadInput(f"It needs {listed(missing)}. It must be {self.expected}.")
        ranks = parse_cards(str(book["rank"]))
        if len(ranks) != 1 or ranks[0] not in self.fields["rank"].choices:
            raise BadInput(f"Its rank must be a natural card or 3B, not {quoted(book['rank'])}.")
        return {key: ranks[0] if key == "rank" else self._field(key, book[key]) for key in self.fields}

    def _field(self, key: str, raw: object) -> Any:
        try:
            return self.fields[key].read(raw)
        except BadInput as error:
            raise BadInput(f"Its {key}{str(error).removeprefix('It')}") from None

    def words(self, value: dict[str, Any]) -> str:
        cards = card_name(value["rank"], plural=True) + (", no wild cards" if value["clean_only"] else "")
        return f"{cards}: {counted(value['bonus'], 'point')}, as {COUNTS_AS.words(value['counts_as'])}"
