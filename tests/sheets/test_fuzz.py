"""Whatever is typed, a parser answers or raises `BadInput`. What it accepts can be used."""

import os
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from handfoot import BadInput, BadSheet, loads, parse_move
from handfoot.cards import CARDS, parse_cards, parse_melds, show_cards
from handfoot.conditions import parse_condition
from handfoot.facts import MeldFacts
from handfoot.options import GROUPS, OPTIONS
from handfoot.sheets.entries import EXAMPLES, RulingEntry
from handfoot.sheets.summary import as_written, rows
from handfoot.sheets.text import decode, strict_toml
from handfoot.sheets.writer import toml_value

fuzz = settings(max_examples=int(os.environ.get("FUZZ_EXAMPLES", 200)))


def jumble(*words, glue=" "):
    return st.lists(st.sampled_from(words) | st.text(max_size=2), max_size=10).map(glue.join)


CARD_WORDS = (*CARDS, "3", "k♠", "Kx7", "Kx0", "2x99999", "joker", "/", ",")
WORDS = sorted({word for option in OPTIONS.values() for word in option.kind.choices} | {"2v2", "1v1", "1,500", "K K K"})
EXAMPLE_KEYS = sorted({key for model, *_ in EXAMPLES for key in model.model_fields})
KEYS = ["by_round", "by_players", "by_score", "from", "to", "value", "1", "2", "4+", "4-7", "clean", "wild", "rank"]
KEYS += ["bonus", "sevens", ""]
scalars = st.integers(-2, 12) | st.sampled_from(WORDS) | st.booleans() | st.integers() | st.text(max_size=3)
values = st.recursive(
    scalars | st.floats(allow_nan=False, allow_infinity=False),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner, max_size=3),
    max_leaves=6,
)
TOP = [*OPTIONS, *GROUPS, "rule", "ruling", "source", "aside", "set", "add", "name", "format", "every_meld"]
keys = st.sampled_from(TOP) | st.tuples(st.sampled_from(TOP), st.sampled_from(KEYS[:3])).map(".".join)
rule_keys = st.sampled_from([*RulingEntry.model_fields, *(f"example.{key}" for key in EXAMPLE_KEYS)])
rule_keys |= st.tuples(st.sampled_from(["set", "add", "remove"]), keys).map(".".join)


def lines(of):
    return st.lists(st.tuples(of, values.map(toml_value)).map(" = ".join), max_size=2).map("\n".join)


def use(text):
    try:
        ruleset = loads(text, allow_conflicts=True)
    except BadSheet as error:
        assert error.mistakes and all(mistake.message for mistake in error.mistakes)
        return
    list(ruleset.conflicts())
    for option in {claim.option for statement in ruleset.statements for claim in statement.claims}:
        as_written(ruleset, option)
        assert all(OPTIONS[option].kind.words(row.setting.value) for row in rows(ruleset, option))
    with suppress(BadInput):
        ruleset.rules()


@fuzz
@given(lines(keys))
def test_any_value_for_any_key(text):
    use(text)


@fuzz
@given(st.sampled_from(["rule", "ruling"]), lines(rule_keys))
def test_anything_in_a_rule(heading, text):
    use(f'[[{heading}]]\nsays = "x"\n{text}')


PIECES = ("[", "]", "[[rule]]", "[rule.set]", "[melds]", "[rule]", "{", "}", "=", " = 1", '"', '"""', "'", "\\", "#")
PIECES += ("\n", "\n", "\n", "\r", ".", ",", "says", "rule", "melds", "size", "1,500", "yes", "“", "1979-05-27", "nan")


@fuzz
@given(jumble(*PIECES, glue=""))
def test_any_text(text):
    use(text)
    strict_toml(text)


@fuzz
@given(st.sampled_from([b"", b"\xff\xfe", b"\xef\xbb\xbf", b"n\0"]), st.binary(max_size=30))
def test_any_bytes(start, content):
    with suppress(BadSheet):
        use(decode(start + content, "house.toml"))


@fuzz
@given(jumble(*CARD_WORDS))
def test_cards_read_back(text):
    with suppress(BadInput):
        parse_melds(text)
    try:
        cards = parse_cards(text)
    except BadInput:
        return
    assert parse_cards(show_cards(cards)) == cards


@fuzz
@given(
    st.sampled_from(["meld", "pickup", "discard", "draw", "ask", ""]), jumble(*CARD_WORDS, "on", "new", "9#2", "wild")
)
def test_moves_read_back(action, text):
    try:
        move = parse_move(f"{action} {text}")
    except BadInput:
        return
    assert parse_move(str(move)) == move


atoms = st.sampled_from(
    [*MeldFacts._fields, "7", "2", "'K'", "'wild'", "''", "True", "None", "1.5", "[7, 'A']", "[]", "x.y", "f()"]
)
SIGNS = ("+", "-", "*", "**", "/", "<", "==", "!=", "in", "not in", "is", "and", "or", "and not", ",", "if 1 else")
expressions = st.recursive(atoms, lambda e: st.tuples(e, st.sampled_from(SIGNS), e).map(" ".join).map("({})".format))


@fuzz
@given(expressions | jumble(*MeldFacts._fields, *SIGNS, "(", ")", "'", "1"))
def test_a_condition_that_parses_has_an_answer(text):
    try:
        condition = parse_condition(text)
    except BadInput:
        return
    assert condition.holds(MeldFacts("K", *[3] * 7)) in (True, False)
