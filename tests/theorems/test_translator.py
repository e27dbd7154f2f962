"""The translator agrees with CPython on every rule function, and refuses what it does not know."""

import inspect
import linecache
from dataclasses import replace
from functools import cache
from random import Random
from typing import get_type_hints

import pytest
import z3

from handfoot.cards import CARDS, CLASS_OF, RANKS, WILD, Meld
from handfoot.conditions import Condition, parse_condition
from handfoot.kinds import SpecialBook
from handfoot.options import CHAPTERS, OPTIONS
from handfoot.play.state import PARTNER, PERMISSION
from handfoot.rules.opening import Growth
from handfoot.rules.scoring import Tally
from handfoot.rules.turn import Progress
from handfoot.seating import Seating
from handfoot_verify.solver import solve
from handfoot_verify.terms import AnyCondition, either, every, lift, negate, same, some
from handfoot_verify.translate import Untranslatable, translate
from handfoot_verify.unknowns import ALWAYS_KNOWN, Unknowns, has_value

FUNCTIONS = [f for m in CHAPTERS for f in vars(m).values() if inspect.isfunction(f) and f.__module__ == m.__name__]
FUNCTIONS = [f for f in FUNCTIONS if get_type_hints(f)["return"] in (int, bool, str | None)]  # Z3 has no lists
CLASSES, KINDS = sorted(set(CLASS_OF.values())), ("clean", "dirty", "wild", "lucky", None)
WORDS = {
    "card": CARDS,
    "card_class": CLASSES,
    "top": CLASSES,
    "kind": KINDS,
    "rank": RANKS,
    "partner": PARTNER,
    "permission": PERMISSION,
    "came_from": ("deal", "draw", "foot", "pile"),
}
SHEETS, INPUTS = 25, 3


def a_meld(random):
    rank = random.choice(("K", "K", "7", "7", "A", WILD, "3B", "3R"))
    twos, jokers = (random.choice((0, 0, 0, 1, 1, 2, 4)) for _ in range(2))
    return Meld(rank, 0 if rank == WILD else random.randint(1, 8), twos, jokers)


def a_growth(random):
    after = a_meld(random)
    return Meld(after.rank, *(random.randint(0, count) for count in after[1:])), after


def an_argument(random, name, hint):
    if name in WORDS:
        return random.choice(WORDS[name])
    table = (a_meld(random), a_meld(random), a_meld(random))
    count, flag = random.choice((0, 0, 1, 2, 3, 4, 7, 9)), random.random() < 0.5
    books = ((random.choice(KINDS[:-1]), random.randrange(3)),)
    return {
        int: count,
        bool: flag,
        Meld: table[0],
        SpecialBook: SpecialBook("lucky", random.choice(["7", table[0].rank]), flag, count, "own"),
        Progress: Progress(random.randrange(2), random.randrange(2)),
        Condition: parse_condition("rank != '7' or wilds == 0"),
        tuple[Meld, ...]: table,
        tuple[Growth, ...]: (a_growth(random), a_growth(random)),
        Tally: Tally(table, tuple(random.sample(CARDS, 2)), count, flag, *random.sample(range(3), 2), books, 5 * count),
    }[hint]


def leaves(value):
    if isinstance(value, Condition):
        return []
    return [leaf for part in value for leaf in leaves(part)] if isinstance(value, tuple) else [value]


def unknown_like(value):
    if isinstance(value, Condition):
        return value
    if isinstance(value, tuple):
        parts = [unknown_like(part) for part in value]
        return type(value)(*parts) if hasattr(value, "_fields") else tuple(parts)
    return z3.FreshBool() if isinstance(value, bool) else z3.FreshInt()


@pytest.fixture(scope="module")
def sheets(random_rules):
    """Options that are all unknown, and some values for them, each with the model that says so."""
    random = Random(1)
    limits = parse_condition("melds > books + 1", "every_opening"), parse_condition("unfinished < 2", "to_go_out")
    known = [random_rules(random, random_rules.conditions) for _ in range(SHEETS)]
    known = [replace(rules, conditions=(*rules.conditions, *limits)) for rules in known]
    unknown = replace(Unknowns().rules(known[0]), round=z3.Int("round"), seating=Seating(*z3.Ints("sides side_size")))

    def model(rules):
        keys = [key for key in OPTIONS if key not in ALWAYS_KNOWN]
        stated = (has_value(OPTIONS[key].value_in(unknown), OPTIONS[key].value_in(rules)) for key in keys)
        return solve(*stated, has_value((unknown.round, *unknown.seating), (rules.round, *rules.seating)))

    return unknown, [(rules, model(rules)) for rules in known]


@pytest.mark.parametrize("function", FUNCTIONS, ids=lambda function: function.__name__)
def test_it_agrees_with_cpython(function, sheets):
    """With everything known, with only the options known, and with nothing known."""
    (unknown_rules, known), random = sheets, Random(function.__name__)
    hints = {name: hint for name, hint in get_type_hints(function).items() if name not in ("rules", "return")}

    def arguments():
        return tuple(an_argument(random, name, hint) for name, hint in hints.items())

    def first(rules):
        return (rules,) if "rules" in get_type_hints(function) else ()

    unknown = unknown_like(arguments())
    term = cache(lambda rules: lift(translate(function, *first(rules), *unknown)))
    answers = set()
    for place, (rules, model) in enumerate(known):
        tries = [arguments() for _ in range(10 * INPUTS)]
        by_answer = {function(*first(rules), *given): given for given in tries}
        for given in [*by_answer.values(), *tries][:INPUTS]:
            answers.add(expected := function(*first(rules), *given))
            assert translate(function, *first(rules), *given) == expected, given
            values = list(zip(leaves(unknown), map(lift, leaves(given)), strict=True))
            for options in (unknown_rules, rules)[: 2 if place < 5 else 1]:
                found = model.eval(z3.substitute(term(options), *values), model_completion=True)
                assert found.eq(lift(expected)), (given, found, expected)
    assert len(answers) > 1, "the inputs never changed its answer"


def compiled(body, monkeypatch):
    source, file, scope = f"def rule(a, b):\n    {body}\n", f"<{body}>", {"Meld": Meld}
    monkeypatch.setitem(linecache.cache, file, (len(source), None, source.splitlines(True), file))
    exec(compile(source, file, "exec"), scope)
    return scope["rule"]


@pytest.mark.parametrize(
    "body",
    [
        "return a // b",
        "return a % b",
        "return abs(a) - min(a, b) * max(a, -b)",
        "return a * (2 if b > 0 else 5 if b < -2 else a)",
        "return -1 < a <= b != 3",
        "return sum(n for n in (a, b, 1) if n > 0)",
        "return (a, 2) == (b, abs(a)) or (a, b) == (a,)",
        "return sum((*(a, b), a))",
        "return sum(tuple(n + 1 for n in (a, b)))",
        "return (Meld('K', a).plus(twos=b) if a > b else Meld('Q', 1)).size",
    ],
)
def test_arithmetic_agrees_on_negative_numbers(body, monkeypatch):
    rule, (a, b) = compiled(body, monkeypatch), z3.Ints("a b")
    term = translate(rule, a, b)
    for x in range(-4, 5):
        for y in (-3, -1, 2, 3):
            assert z3.simplify(z3.substitute(term, (a, lift(x)), (b, lift(y)))).eq(lift(rule(x, y))), (x, y)


@pytest.mark.parametrize(
    "body",
    [
        "while a > 0: return 1",
        "a += 1",
        "a.size = 1",
        "assert a > 0",
        "raise ValueError",
        "import math",
        "pass",
        "return",
        "print(a)",
        "return 1 if a else 2",
        "return a or b",
        "return not a",
        "return a / b",
        "return a ** 2",
        "return a & b",
        "return +a",
        "return 1.5",
        "return f'{a}'",
        "return [n for n in (a, b)]",
        "return {a: b}",
        "return (a, b)[:1]",
        "return (lambda: a)()",
        "return (c := a)",
        "return a is b",
        "return round(a)",
        "return max(a, b, 1)",
        "return min(*(a, b))",
        "return all((a, b))",
        "return sum(m * n for m in (a, b) for n in (a, b))",
        "return tuple(n for n in (a, b) if n > 0)",
        "return Meld('K')._replace(twos=a)",
        "for n in (a, b): break",
        "for n in (a, b): continue",
    ],
)
def test_unknown_syntax_is_refused(body, monkeypatch):
    with pytest.raises(Untranslatable):
        translate(compiled(body, monkeypatch), *z3.Ints("a b"))


def test_a_function_that_may_hide_something_is_refused():
    limit = 3

    def closure(a):
        return a > limit

    for function in (closure, cache(a_meld)):
        with pytest.raises(Untranslatable):
            translate(function, z3.Int("a"))


def test_terms_are_those_that_z3_would_build():
    (p, q), (a, b) = z3.Bools("p q"), z3.Ints("a b")
    ours = (every((p, True, q)), some((p, q)), negate(p), either(p, a, 1), either(p, q, False), same(a, b), same(p, q))
    theirs = (z3.And(p, q), z3.Or(p, q), z3.Not(p), z3.If(p, a, 1), z3.If(p, q, False), a == b, p == q)
    assert all(one.eq(other) and type(one) is type(other) for one, other in zip(ours, theirs, strict=True))
    with pytest.raises(z3.Z3Exception):
        every((p, a))


def test_an_unknown_condition_can_be_played_once_it_has_a_model():
    condition, kings, queens = AnyCondition("rule"), Meld("K", 3), Meld("Q", 3)
    played = condition.in_model(solve(condition.holds(kings), negate(condition.holds(queens))))
    assert (played.holds(kings), played.holds(queens)) == (True, False)
