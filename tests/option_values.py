"""Values for the tests to give each option. They come from its record, so a new option is tried with no edit here."""

from functools import cache
from itertools import combinations, product

from handfoot.kinds import Choice, Decks, Flag, Members, Number, Packets, Points, Quota, Seatings
from handfoot.occasions import ALWAYS
from handfoot.options import OPTIONS
from handfoot.options.change import changed
from handfoot.sheets.claims import claims_of
from handfoot.sheets.ruleset import defaults
from handfoot.sheets.writer import toml_line


def samples(key):
    """As a sheet would write them, the default first."""
    option = OPTIONS[key]
    values = [option.default, *(option.samples or _usual_samples(option.kind))]
    return list({repr(value): value for value in values if value is not None}.values())


def _usual_samples(kind):
    """For an option that gives none of its own."""
    words = list(kind.choices)
    match kind:
        case Points():
            return [points for points in (100, 0, 5, 300, 1500, -5, -500) if points >= kind.low]
        case Number():
            return [*range(kind.low, min(kind.low + 3, kind.high) + 1), *words]
        case Flag():
            return [False, True]
        case Members():
            return [[], *([word] for word in words), words[:2], words[::2], words[1:]]
    return words


def sheet_text(options):
    return "".join(f"{toml_line(key, value)}\n" for key, value in options.items())


@cache
def switches(key):
    """The fewest other options, with their values, under which this one is used."""
    option, others = OPTIONS[key], [other for other in OPTIONS if other != key]
    for count in range(3):
        for keys in combinations(others, count):
            for values in product(*(samples(other)[1:5] for other in keys)):
                stated = dict(zip(keys, values, strict=True))
                if option.applies(_rules(stated | {key: samples(key)[-1]})):
                    return stated
    raise AssertionError(f"Nothing switches {key} on.")


@cache
def in_use(key):
    """Its own switches, and those of as many other options as leave it on."""
    stated = switches(key)
    for other in OPTIONS:
        more = switches(other) | stated
        if OPTIONS[key].applies(_rules(more | {key: samples(key)[-1]})):
            stated = more
    return {other: value for other, value in stated.items() if other not in (key, OPTIONS[key].instead_of)}


def _rules(options):
    claims = (claim for key, value in options.items() for claim in claims_of(key, value))
    return changed(defaults().rules(), {claim.slot: claim.value for claim in claims if claim.when == ALWAYS})


def one_step_from(kind, value):
    """One step either way, each other word, and each member in or out. Points go in fives.

    It owes nothing to `Kind.neighbours`, with which the product measures itself.
    """
    match kind:
        case Flag():
            return [not value]
        case Choice():
            return [word for word in kind.choices if word != value]
        case Members():
            return [kind.tidy(list({*value} ^ {word})) for word in kind.choices]
        case Seatings():
            return [value[1:] + value[:1], *([other for other in value if other != dropped] for dropped in value)]
        case Decks() if isinstance(value, str):
            return [f"players + {kind.in_play(value, 0) + step}" for step in (-1, 1)]
        case Decks():
            return [value - 1, value + 1]
        case Packets():
            return [[size + step * (at == i) for i, size in enumerate(value)] for at in (0, 1) for step in (-1, 1)]
        case Quota():
            books = {"clean": 0, "dirty": 0, "wild": 0} | value
            return [books | {book: n + step} for book, n in books.items() for step in (-1, 1) if n + step >= 0]
    if isinstance(value, str):
        return [2, 3] if value == "any" else [7]
    step = 5 if kind.unit == "point" else 1
    return [number for number in (value - step, value + step) if kind.low <= number <= kind.high]
