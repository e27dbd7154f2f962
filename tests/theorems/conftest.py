import inspect
import linecache

import pytest
from caches import empty_caches
from generated_sheets import random_value

from handfoot.cards import VALUED_CARDS
from handfoot.conditions import parse_condition
from handfoot.kinds import COUNTS_AS, SpecialBook
from handfoot.options import OPTIONS, SPECIAL, VALUES, assemble
from handfoot.seating import Seating
from handfoot.sheets.ruleset import defaults
from handfoot_verify.theorems import prove
from handfoot_verify.unknowns import ALWAYS_KNOWN

SMALL = {"books.size": (4, 5, 7), "opening.minimum": (0, 30, 50, 60, 90), "setup.decks": (4, 5, 6)}  # for small hands
SMALL |= {
    "setup.jokers_per_deck": (2, 3),
    "setup.packets": ((11, 11), (5, 1), (4, 3, 2)),
    "melds.min_size": (2, 3, 3, 4),
}
CONDITIONS = ("rank != '7' or wilds == 0", "jokers <= 1 or size - twos * 2 > round", "not 0 < points < 20")


@pytest.fixture(scope="session")
def results():
    """Every theorem, settled once, by its name."""
    return {result.theorem.name: result for result in prove()}


@pytest.fixture(scope="session")
def random_rules():
    """Options that no sheet need be behind, small enough for their limits to be met. Keys are written `a__b`."""

    def value(random, key, kind):
        if key in SMALL:
            return random.choice(SMALL[key])
        if key == VALUES:
            return {card: random.choice((5, 10, 20, 50)) for card in VALUED_CARDS}
        if key == SPECIAL:
            counts_as = random.choice(list(COUNTS_AS.choices))
            return (SpecialBook("lucky", random.choice("K7"), random.random() < 0.5, 1500, counts_as),)
        if key == "going_out.books":
            return {book: 1 for book in ("clean", "dirty", "wild", "lucky") if random.random() < 0.3}
        if key in ALWAYS_KNOWN:
            return OPTIONS[key].value_in(defaults().rules())
        return kind.in_play(random_value(random, key), 4)

    def make(random, conditions=None, **fixed):
        in_play = {key: value(random, key, option.kind) for key, option in OPTIONS.items()}
        in_play |= {key.replace("__", "."): value for key, value in fixed.items()}
        texts = [text for text in CONDITIONS if random.random() < 0.15] if conditions is None else conditions
        seating = random.choice((Seating(2, 2), Seating(2, 2), Seating(2, 1), Seating(3, 1)))
        return assemble(
            in_play, round=random.randint(1, 5), seating=seating, conditions=tuple(map(parse_condition, texts))
        )

    make.conditions = CONDITIONS
    return make


def forget_answers():
    """Or a kept answer would hide a planted fault, and one worked out under the fault would reach later tests."""
    empty_caches("handfoot", lambda function: inspect.signature(function).parameters)


@pytest.fixture
def plant(monkeypatch):
    """Edits a function's source for one test. The engine runs the edit, and the translator reads it."""

    def edit(function, old, new):
        source = inspect.getsource(function)
        assert source.count(old) == 1, f"{function.__name__} no longer says {old!r} just once"
        source, file, scope = source.replace(old, new), f"<planted {function.__name__}: {new}>", {}
        monkeypatch.setitem(linecache.cache, file, (len(source), None, source.splitlines(True), file))
        exec(compile(source, file, "exec"), dict(function.__globals__), scope)
        monkeypatch.setattr(function, "__code__", scope[function.__name__].__code__)
        forget_answers()

    yield edit
    forget_answers()
