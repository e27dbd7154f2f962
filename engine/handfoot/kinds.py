"""The kinds of value that an option takes: how each is read, played, varied and put into words."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import AfterValidator, BeforeValidator, Field, TypeAdapter, ValidationError

from handfoot.cards import NATURALS, RANKS, card_name, parse_rank
from handfoot.errors import BadInput, did_you_mean, quoted
from handfoot.seating import parse_seating
from handfoot.spelling import YesNo, as_list, as_member, as_word, described, one_of, whole
from handfoot.words import counted, listed

NO_LIMIT = 9999  # "any" and "all" in play: more cards than any shoe holds
MOST_POINTS = 1_000_000
MOST_DECKS = 30
USUAL_BOOKS = ("clean", "dirty", "wild")
POINT_STEP = 5  # the points that a card is usually worth a multiple of
_ROUND_FIGURES = (0, 5, 10, 15, 20, 30, 40, 50, 60, 75, 90, 100, 120, 150, 200, 250, 300, 400, 500, 750, 1000, 10_000)

SeatingText = Annotated[str, AfterValidator(lambda text: str(parse_seating(text)))]


class Unfit(BadInput):
    """A value that will not do. `fault` is a sentence that lacks its subject, for whoever knows the value's name."""

    def __init__(self, fault: str) -> None:
        super().__init__(f"It {fault}")
        self.fault = fault


class Kind:
    """Values are held as a clean sheet would write them: numbers, words, lists and tables."""

    annotation: Any  # for pydantic
    expected: str  # completes "It must be ..."
    choices: Mapping[str, str] = {}  # each word that it takes, in plain English
    in_parts = False  # stated card by card, or book by book
    goes_by_players = False  # even with no schedule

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
            raise Unfit(f"must be {self.expected}, not {described(given)}.{hint}") from None

    def in_play(self, value: Any, players: int) -> Any:
        """The value as the rule functions take it."""
        return value

    def written(self, in_play: Any) -> Any:
        """The reverse of `in_play`."""
        return in_play

    def neighbours(self, value: Any, wide: bool = False) -> list[Any]:
        """Other values, the nearest first: those just either side, or with `wide` all that are likely."""
        return list({repr(other): other for other in self._around(value, wide) if other != value}.values())

    def extremes(self, value: Any) -> list[Any]:
        """Few enough other values to try in combination."""
        return self.neighbours(value, wide=True)

    def _around(self, value: Any, wide: bool) -> Iterable[Any]:
        words = list(self.choices)
        return sorted(words, key=lambda word: abs(words.index(word) - words.index(value)))

    def words(self, value: Any) -> str:
        return self.choices.get(value, str(value))


class Ordered(Kind):
    """Its values run from least to most."""

    def extremes(self, value: Any) -> list[Any]:
        others = self.neighbours(value, wide=True)
        least, *_, most = sorted(others, key=lambda other: self.in_play(other, 4))
        return [other for other in others if other in (*others[:2], least, most)]


def _steps(most: int) -> list[int]:
    return [sign * step for step in range(1, most + 1) for sign in (-1, 1)]


class Number(Ordered):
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

    def _around(self, value: int | str, wide: bool) -> Iterable[Any]:
        here = self.in_play(value, 0)
        numbers = sorted(self._numbers_near(here, wide), key=lambda number: (abs(number - here), number))
        return [*(number for number in numbers if self.low <= number <= self.high), *self.choices]

    def _numbers_near(self, here: int, wide: bool) -> Iterable[int]:
        if wide:
            return (*range(16), 20, 30, 50, *(here + step for step in _steps(2)))
        if here == NO_LIMIT:
            return 0, 1, 7
        switched_on = range(1, 6) if self.zero and not here else ()
        return (*(here + step for step in _steps(2)), *switched_on, *([0] if self.zero or self.unlimited else []))


class Points(Number):
    """What something adds to a score."""

    def __init__(self, signed: bool = False, zero: str = "") -> None:
        super().__init__(-MOST_POINTS if signed else 0, MOST_POINTS, "point", zero=zero)

    def _numbers_near(self, here: int, wide: bool) -> Iterable[int]:
        return _ROUND_FIGURES if wide else (here - POINT_STEP, here + POINT_STEP)


class CardValue(Points):
    in_parts = True

    def __init__(self) -> None:
        Number.__init__(self, 0, 10_000, "point")


class Threshold(Number):
    """Points that must be reached."""

    def __init__(self, low: int, zero: str = "") -> None:
        super().__init__(low, MOST_POINTS, "point", zero=zero)

    def _numbers_near(self, here: int, wide: bool) -> Iterable[int]:
        far = (0, here // 2, 2 * here, 2 * here + 50)
        return _ROUND_FIGURES if wide else (*(here + POINT_STEP * step for step in _steps(2)), *far)


class Flag(Kind):
    annotation = YesNo
    expected = "true or false"

    def words(self, value: bool) -> str:
        return "yes" if value else "no"

    def _around(self, value: bool, wide: bool) -> Iterable[Any]:
        return [not value]


class Choice(Kind):
    def __init__(self, **choices: str) -> None:
        self.choices = choices
        self.annotation = one_of(choices)
        self.expected = listed(map(quoted, choices), "or")


class Members(Kind):
    """A list of words in which order does not matter."""

    def __init__(self, choices: Mapping[str, str], empty: str) -> None:
        self.choices, self.empty = choices, empty
        self.threes = [word for word in ("red_three", "black_three") if word in choices]
        member: Any = Annotated[Literal[tuple(choices)], BeforeValidator(self._member)]
        self.annotation = Annotated[list[member], BeforeValidator(self._listed), AfterValidator(self.tidy)]
        self.expected = f"a list of any of {listed(map(quoted, choices))}"

    def _listed(self, raw: Any) -> Any:
        """All the 3s may be "3s". That is the 3 of spades only as "3S", or beside a 3 of another suit."""
        members = as_list(raw)
        if not (self.threes and isinstance(members, list)):
            return members
        by_suit = any(str(member).lower() in ("3c", "3d", "3h") for member in members)
        plurals = ("3's", "3’s", "threes", "Threes", *["3s"] * (not by_suit))
        return [word for member in members for word in (self.threes if member in plurals else [member])]

    def _member(self, raw: Any) -> Any:
        if self.threes and as_word(str(raw)) in ("3", "three"):
            raise BadInput(f"Which 3s? Write {listed(map(quoted, self.threes), 'or')}, or both.")
        return as_member(raw)

    def tidy(self, members: list[str]) -> list[str]:
        return [word for word in self.choices if word in members]

    def in_play(self, value: list[str], players: int) -> frozenset[str]:
        return frozenset(value)

    def words(self, value: list[str]) -> str:
        return listed((text for word, text in self.choices.items() if word in value), "or") or self.empty

    def written(self, in_play: frozenset[str]) -> list[str]:
        return self.tidy(list(in_play))

    def _around(self, value: list[str], wide: bool) -> Iterable[Any]:
        ends = [[], list(self.choices)] if wide else []
        return [self.tidy(list({*value} ^ {word})) for word in self.choices] + ends


class Seatings(Kind):
    expected = 'a list of seatings, such as ["2v2", "1v1"]'

    def __init__(self) -> None:
        listing = Annotated[list[SeatingText], Field(min_length=1), BeforeValidator(as_list)]
        self.annotation = Annotated[listing, AfterValidator(self.tidy)]

    def tidy(self, members: list[str]) -> list[str]:
        return list(dict.fromkeys(members))

    def in_play(self, value: list[str], players: int) -> frozenset[str]:
        return frozenset(value)

    def words(self, value: list[str]) -> str:
        return listed(value, "or")

    def written(self, in_play: frozenset[str]) -> list[str]:
        return sorted(in_play)

    def _around(self, value: list[str], wide: bool) -> Iterable[Any]:
        return [[seating for seating in value if seating != dropped] for dropped in value]


class Decks(Ordered):
    expected = f'a whole number from 1 to {MOST_DECKS}, "players" or "players + 1"'
    choices: Mapping[str, str] = {"players": "one for each player"}
    goes_by_players = True
    low, high = 1, MOST_DECKS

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

    def _around(self, value: int | str, wide: bool) -> Iterable[Any]:
        counts = range(1, MOST_DECKS + 1)
        if isinstance(value, int):
            return sorted(counts, key=lambda decks: (abs(decks - value), -decks)) if wide else [value + 1]
        more = [f"players + {extra}" for extra in range(self.in_play(value, 0) + 1, 10)]
        return [*more, "players", *counts] if wide else more[:1]


class Packets(Ordered):
    expected = "a list of two to four packet sizes from 1 to 100, such as [11, 11]"

    def __init__(self) -> None:
        size: Any = whole(1, 100)
        self.annotation = Annotated[list[size], Field(min_length=2, max_length=4)]

    def in_play(self, value: list[int], players: int) -> tuple[int, ...]:
        return tuple(value)

    def words(self, value: list[int]) -> str:
        return f"{listed(value)} cards"

    def written(self, in_play: tuple[int, ...]) -> list[int]:
        return list(in_play)

    def _around(self, value: list[int], wide: bool) -> Iterable[Any]:
        steps = [*(-step for step in _steps(12)), 15, -15, 20, -20, 30, -30, 50, -50] if wide else _steps(2)
        together = [[max(1, min(100, size + step)) for size in value] for step in steps if wide]
        singly = [[*value[:at], size + step, *value[at + 1 :]] for step in steps for at, size in enumerate(value)]
        found = (*together, *singly, [*value[:3], value[-1]], value[:2])
        return [sizes for sizes in found if 0 < min(sizes) <= max(sizes) <= 100]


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

    def extremes(self, value: dict[str, int]) -> list[Any]:
        return self.neighbours(value) + ([{}] if value else [])

    def _around(self, value: dict[str, int], wide: bool) -> Iterable[Any]:
        most = max(value.values(), default=0) if wide else 0
        quotas = [value | {kind: count - less} for less in range(1, most + 1) for kind, count in value.items()]
        quotas += [{kind: min(count, cap) for kind, count in value.items()} for cap in reversed(range(most))]
        counts = (value or {"clean": 0}).items()
        quotas += [value | {kind: count + step} for step in _steps(3 if wide else 2) for kind, count in counts]
        return [self._needed(quota) for quota in quotas if all(0 <= count <= 100 for count in quota.values())]


class SpecialBook(NamedTuple):
    name: str
    rank: str
    clean_only: bool
    bonus: int
    counts_as: str


def in_rank_order(books: Iterable[SpecialBook]) -> tuple[SpecialBook, ...]:
    """Those of one rank go by name, so that a sheet's order cannot settle a tie between them."""
    books = list(books)
    ranks = [book.rank for book in books]
    return tuple(sorted(books, key=lambda book: (ranks.index(book.rank), book.name)))


COUNTS_AS = Choice(own="a kind of its own", clean="a clean book", dirty="a dirty book")


class Special(Kind):
    """One named book under `books.special`."""

    expected = 'a table such as { rank = "7", clean_only = true, bonus = 1500, counts_as = "own" }'
    annotation = dict[str, Any]
    in_parts = True
    fields: Mapping[str, Kind] = {
        "rank": Choice(**{rank: card_name(rank, plural=True) for rank in RANKS[:-1]}),
        "clean_only": Flag(),
        "bonus": Points(),
        "counts_as": COUNTS_AS,
    }

    def read(self, raw: object) -> dict[str, Any]:
        book = {"clean_only": True, "counts_as": "own"} | super().read(raw)
        if unknown := next((key for key in book if key not in self.fields), None):
            raise BadInput(f"A special book has no {quoted(unknown)}.{did_you_mean(unknown, self.fields)}")
        if missing := [key for key in self.fields if key not in book]:
            raise Unfit(f"needs {listed(missing)}. It must be {self.expected}.")
        if (rank := parse_rank(str(book["rank"]))) not in self.fields["rank"].choices:
            raise BadInput(f"Its rank must be a natural card, 3B or 3, not {quoted(book['rank'])}.")
        return {key: rank if key == "rank" else self._field(key, book[key]) for key in self.fields}

    def written(self, in_play: SpecialBook) -> dict[str, Any]:
        return {field: getattr(in_play, field) for field in self.fields}

    def _around(self, value: dict[str, Any], wide: bool) -> Iterable[Any]:
        varied = ("clean_only", "counts_as", "bonus")
        return [value | {key: other} for key in varied for other in self.fields[key].neighbours(value[key])]

    def _field(self, key: str, raw: object) -> Any:
        try:
            return self.fields[key].read(raw)
        except Unfit as error:
            raise BadInput(f"Its {key} {error.fault}") from None

    def words(self, value: dict[str, Any]) -> str:
        cards = card_name(value["rank"], plural=True) + (", no wild cards" if value["clean_only"] else "")
        return f"{cards}: {counted(value['bonus'], 'point')}, as {COUNTS_AS.words(value['counts_as'])}"


SPECIAL_CARDS = {"wild": "a wild card", "red_three": "a red 3", "black_three": "a black 3"}
NATURAL_CARDS = {rank: f"{'an' if rank in 'A8' else 'a'} {card_name(rank)}" for rank in NATURALS}
ANY_CARDS = SPECIAL_CARDS | NATURAL_CARDS
WILD_CAP = Number(0, 100, "wild card", unlimited="any")
ALLOWED = Choice(allow="allowed", refuse="not allowed")
