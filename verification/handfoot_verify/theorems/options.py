"""The options as unknowns: those of any sheet at all, or of one sheet at any of its occasions."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from handfoot import RuleSet
from handfoot.cards import RED_THREE
from handfoot.facts import CONDITIONS, TO_GO_OUT
from handfoot.kinds import COUNTS_AS, MOST_POINTS, Quota, Special, SpecialBook
from handfoot.occasions import Occasion
from handfoot.options import EVERY_MELD, OPTIONS, SPECIAL, Rules
from handfoot.options.change import with_options
from handfoot.seating import MOST_PLAYERS, Seating
from handfoot.sheets.ruleset import defaults
from handfoot.sheets.writer import toml_line
from handfoot_verify.solver import value
from handfoot_verify.terms import AnyCondition, Term, every, implies, same
from handfoot_verify.unknowns import ALWAYS_KNOWN, Unknowns, has_value

QUOTAS = [key for key, option in OPTIONS.items() if isinstance(option.kind, Quota)]
SPECIAL_NAMES = ("first_special", "second_special")


@dataclass(frozen=True)
class Options:
    rules: Rules  # with unknowns in it
    bounds: Term
    read: Callable[[Any], Rules]  # as they are in a model
    plain: Callable[[], Sequence[Term]]  # what a counterexample should keep to, where it can
    occasion: Callable[[Any], str] = str  # of one sheet, as it is in a model


@cache
def any_sheet(*kinds: str) -> Options:
    """Every option is unknown, and so are the seating, the round and what a condition of each of these kinds says."""
    unknowns, known = Unknowns(), defaults().rules()
    free = unknowns.rules(known, (key for key in OPTIONS if key not in (SPECIAL, *QUOTAS)))
    free = with_options(free, {key: unknowns.option(key, SPECIAL_NAMES) for key in QUOTAS})
    conditions: Any = tuple(map(_any_condition, kinds))
    rules = replace(
        free,
        round=unknowns.number("round", 1),
        seating=Seating(unknowns.number("sides", 2, MOST_PLAYERS), unknowns.number("side_size", 1, MOST_PLAYERS // 2)),
        conditions=conditions,
        books=replace(free.books, special=tuple(_special(unknowns, name) for name in SPECIAL_NAMES)),
    )

    def read(model: Any) -> Rules:
        found: Rules = unknowns.read(model, rules)
        books = replace(found.books, special=tuple(book for book in found.books.special if book.rank != RED_THREE))
        seating = unknowns.read(model, rules.seating)
        return replace(found, books=books, seating=seating, conditions=tuple(c.in_model(model) for c in conditions))

    def plain() -> list[Term]:
        return [
            *(same(book.rank, RED_THREE) for book in rules.books.special),
            has_value((rules.round, *rules.seating), (known.round, *known.seating)),
            *(has_value(OPTIONS[key].value_in(rules), OPTIONS[key].value_in(known)) for key in _stated_whole()),
        ]

    return Options(rules, every(unknowns.bounds), read, plain)


def one_sheet(sheet: RuleSet, occasions: Sequence[Occasion]) -> Options:
    """Only what changes from one of these occasions to another is unknown. The last round stands for all later ones."""
    these = [sheet.rules_at(at) for at in occasions]
    unknowns, first, last = Unknowns(), these[0], sheet.rounds[-1]
    varying = [
        key for key, option in OPTIONS.items() if any(option.value_in(r) != option.value_in(first) for r in these)
    ]
    seating = Seating(unknowns.number("sides"), unknowns.number("side_size"))
    rules = replace(unknowns.rules(first, varying), round=unknowns.number("round"), seating=seating)
    names = [str(name) for name in sheet.parts(SPECIAL)]
    if SPECIAL in varying:
        rules = with_options(rules, {SPECIAL: tuple(_special(unknowns, name) for name in names)})
    rules = with_options(rules, {key: unknowns.option(key, names) for key in QUOTAS if key in varying})
    index = unknowns.number("occasion", 0, len(these) - 1)

    def at(known: Rules) -> Iterator[Term]:
        yield rules.round >= last if known.round == last else rules.round == known.round
        yield has_value(seating, known.seating)
        for key in varying:
            unknown, stated = OPTIONS[key].value_in(rules), OPTIONS[key].value_in(known)
            yield _same_specials(unknown, stated) if key == SPECIAL else has_value(unknown, stated)

    cases = [implies(index == place, every(at(known))) for place, known in enumerate(these)]
    return Options(
        rules,
        every((index >= 0, index < len(these), *cases)),
        lambda model: replace(these[value(model, index)], round=value(model, rules.round)),
        lambda: [index == place for place in range(len(these))],
        lambda model: sheet.wording().label([occasions[value(model, index)]]),
    )


def changes(rules: Rules) -> tuple[str, ...]:
    """The lines of a sheet that would turn the defaults into these options."""
    known, lines = defaults().rules(), []
    for key in _stated_whole():
        stated, usual = OPTIONS[key].value_in(rules), OPTIONS[key].value_in(known)
        if leader := OPTIONS[key].follows:
            usual = OPTIONS[leader].value_in(rules)
        if stated != usual:
            lines.append(toml_line(key, OPTIONS[key].kind.written(stated)))
    for book in rules.books.special:
        lines.append(toml_line(f"{SPECIAL}.{book.name}", Special().written(book)))
    return (*lines, *(f"# and some {condition.key} condition" for condition in rules.conditions))


def _any_condition(key: str) -> AnyCondition:
    if key == EVERY_MELD:
        return AnyCondition(key)
    return AnyCondition(key, key=key, sees=(*CONDITIONS[key].facts, *(SPECIAL_NAMES if key == TO_GO_OUT else ())))


def _stated_whole() -> list[str]:
    return [key for key in OPTIONS if key not in (*ALWAYS_KNOWN, SPECIAL)]


def _special(unknowns: Unknowns, name: str) -> SpecialBook:
    """No meld is of red 3s, so a book of that rank stands for a sheet without this book."""
    key = f"{SPECIAL}.{name}"
    return SpecialBook(
        name,
        unknowns.word(f"{key}.rank", (*Special.fields["rank"].choices, RED_THREE)),
        unknowns.flag(f"{key}.clean_only"),
        unknowns.number(f"{key}.bonus", 0, MOST_POINTS),
        unknowns.word(f"{key}.counts_as", COUNTS_AS.choices),
    )


def _same_specials(unknown: Sequence[SpecialBook], stated: Sequence[SpecialBook]) -> Term:
    by_name = {book.name: book for book in stated}
    absent = SpecialBook("", RED_THREE, True, 0, "own")
    return every(has_value(book[1:], by_name.get(book.name, absent)[1:]) for book in unknown)
