"""A sheet's conditions: parsed and type-checked, never run as code. `facts` has what each kind can see."""

import ast
import operator
import re
import warnings
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from handfoot.cards import RANKS, RED_THREE, THREE, THREES, WILD, parse_cards
from handfoot.errors import BadInput, did_you_mean, quoted
from handfoot.facts import CONDITIONS, EVERY_LAY, EVERY_MELD, TO_GO_OUT, Facts, Seen, by_name
from handfoot.speech import spoken

LONGEST, DEEPEST, LARGEST_NUMBER = 500, 30, 1_000_000
MOST_ROUNDS = 50
LONG_GAME = 12  # the rounds that are tried, where a condition never stops changing

OPERATORS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.In: lambda item, items: item in items,
    ast.NotIn: lambda item, items: item not in items,
}
_LISTED: dict[type, type[ast.cmpop]] = {ast.Eq: ast.In, ast.In: ast.In, ast.NotEq: ast.NotIn, ast.NotIn: ast.NotIn}
_SIGNS = str.maketrans({"≤": "<=", "≥": ">=", "≠": "!=", "×": "*", "−": "-"})
_NUMBER, _RANK, _TRUTH = "a number", "a rank", "a comparison"


@dataclass(frozen=True)
class Condition:
    text: str
    tree: ast.expr = field(compare=False, repr=False)
    names: frozenset[str] = field(compare=False, repr=False)
    says: str = field(default="", repr=False)  # the club's own sentence, if it wrote one
    key: str = EVERY_MELD

    @property
    def special_books(self) -> frozenset[str]:
        return self.names.difference(CONDITIONS[self.key].facts) if self.key == TO_GO_OUT else frozenset()

    @property
    def ranks_named(self) -> list[str]:
        constants = (node.value for node in ast.walk(self.tree) if isinstance(node, ast.Constant))
        return list(dict.fromkeys(value for value in constants if isinstance(value, str)))

    @property
    def spoken(self) -> str:
        return spoken(self.tree, CONDITIONS[self.key].facts)

    @property
    def words(self) -> str:
        """For a refusal to quote."""
        return f"“{self.says.removesuffix('.')}”" if self.says else f"it must be true that {self.spoken}"

    @property
    def settles_in(self) -> int | None:
        """From this round it no longer changes. None if it does more with `round` than compare it to a number."""
        uses = [node for node in ast.walk(self.tree) if isinstance(node, ast.Compare) and "round" in _names(node)]
        if any(_names(use) != {"round"} or any(isinstance(n, ast.BinOp) for n in ast.walk(use)) for use in uses):
            return None
        named = [node.value for use in uses for node in ast.walk(use) if isinstance(node, ast.Constant)]
        highest = max((number for number in named if isinstance(number, int)), default=0)
        return highest + 1 if highest < MOST_ROUNDS else None

    def holds(self, facts: Facts) -> bool:
        return bool(_value(self.tree, by_name(facts)))


def broken(conditions: Iterable[Condition], key: str, facts: Facts) -> str:
    """The first of this kind that does not hold, in words; empty if they all do."""
    return next((each.words for each in conditions if each.key == key and not each.holds(facts)), "")


def any_on(conditions: Iterable[Condition], *keys: str) -> bool:
    return any(each.key in keys for each in conditions)


def _names(tree: ast.AST) -> set[str]:
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}


def parse_condition(text: str, key: str = EVERY_MELD) -> Condition:
    if len(text) > LONGEST:
        raise BadInput(f"A condition may be at most {LONGEST} characters long.")
    if re.search("[‘’“”]", text):
        raise BadInput("The condition has curly quotes. Write a rank with straight ones, as in '7'.")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            tree = ast.parse(" ".join(text.lower().translate(_SIGNS).split()), mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        hint = " To compare, write == with two signs." if re.search(r"(?<![<>=!])=(?!=)", text) else ""
        raise BadInput(f'{quoted(text)} is not a condition such as "naturals > wilds".{hint}') from None
    facts = CONDITIONS[key].facts
    if key == TO_GO_OUT:  # any other name is a special book, which the whole sheet must have
        facts = dict.fromkeys(_names(tree), Seen(int, "")) | facts
    _Types(facts).expect(_TRUTH, tree, 0)
    if key == EVERY_LAY and _is_denied("going_out", tree):
        raise BadInput(
            'In every_lay, going_out can allow a lay but not forbid one, so it cannot come under "not". '
            "To limit the table with which a side goes out, use to_go_out."
        )
    return Condition(text, tree, frozenset(_names(tree)), key=key)


def _is_denied(name: str, node: ast.expr, denied: bool = False) -> bool:
    match node:
        case ast.BoolOp(values=parts):
            return any(_is_denied(name, part, denied) for part in parts)
        case ast.UnaryOp(operand=operand):
            return _is_denied(name, operand, not denied)
    return denied and name in _names(node)


@dataclass(frozen=True)
class _Types:
    facts: Mapping[str, Seen]

    def expect(self, wanted: str, node: ast.expr, depth: int) -> None:
        if (found := self.type_of(node, depth + 1)) != wanted:
            raise BadInput(f"The condition has {quoted(ast.unparse(node))}, {found}, where it needs {wanted}.")

    def type_of(self, node: ast.expr, depth: int) -> str:
        if depth > DEEPEST:
            raise BadInput(f"A condition may be nested at most {DEEPEST} deep.")
        match node:
            case ast.Name(id=name) if name in self.facts:
                return {int: _NUMBER, str: _RANK, bool: _TRUTH}[self.facts[name].type]
            case ast.Name(id=name):
                known = ", ".join(self.facts)
                hint = did_you_mean(name, self.facts) or f" It may use {known}; a rank needs quotes: 'K'."
                raise BadInput(f"A condition does not know {quoted(name)}.{hint}")
            case ast.Constant(value=str()):
                return _RANK
            case ast.Constant(value=int(number)) if not isinstance(number, bool):
                if number > LARGEST_NUMBER:
                    raise BadInput(f"A number in a condition may be at most {LARGEST_NUMBER:,}.")
                return _NUMBER
            case ast.BoolOp(values=parts):
                found = _TRUTH
            case ast.UnaryOp(op=ast.Not() | ast.USub() as op, operand=operand):
                parts, found = [operand], _TRUTH if isinstance(op, ast.Not) else _NUMBER
            case ast.BinOp(op=ast.Add() | ast.Sub() | ast.Mult(), left=left, right=right):
                parts, found = [left, right], _NUMBER
            case ast.Compare(ops=ops) if all(type(op) in OPERATORS for op in ops):
                self.check_comparison(node, depth)
                return _TRUTH
            case _:
                raise BadInput(
                    "A condition may use only comparisons, whole numbers, ranks, + - *, in, and, or and not."
                )
        for part in parts:
            self.expect(found, part, depth)
        return found

    def _allow_either_three(self, node: ast.Compare) -> None:
        """Where a fact tells red 3s from black, '3' stands for both."""
        fact = self.facts.get(node.left.id) if isinstance(node.left, ast.Name) else None
        sign, other = _LISTED.get(type(node.ops[0])), node.comparators[0]
        items = other.elts if isinstance(other, ast.List | ast.Tuple | ast.Set) else [other]
        rest = [item for item in items if not (isinstance(item, ast.Constant) and str(item.value) == THREE)]
        if fact and RED_THREE in fact.words and sign and len(node.ops) == 1 and rest != items:
            node.ops, node.comparators = [sign()], [ast.List([*rest, *map(ast.Constant, THREES)], ast.Load())]

    def check_comparison(self, node: ast.Compare, depth: int) -> None:
        self._allow_either_three(node)
        sides = [node.left, *node.comparators]
        if any(isinstance(op, ast.In | ast.NotIn) for op in node.ops):
            if len(sides) != 2 or not isinstance(sides[1], ast.List | ast.Tuple | ast.Set):
                raise BadInput("In a condition, \"in\" needs a list after it, as in rank in ['7', 'A'].")
            sides = [node.left, *sides[1].elts]
        named = (self.facts[side.id] for side in sides if isinstance(side, ast.Name) and side.id in self.facts)
        words = next((fact.words for fact in named if fact.words), ())
        if words and any(isinstance(op, ast.Lt | ast.LtE | ast.Gt | ast.GtE) for op in node.ops):
            raise BadInput("Ranks have no order in a condition. List them: rank in ['4', '5'].")
        for side in sides:
            if words and isinstance(side, ast.Constant):
                side.value = _word(str(side.value), words)  # so that 7, '7' and 'k' are all ranks
            self.expect(_RANK if words else _NUMBER, side, depth)


def _word(text: str, words: tuple[str, ...]) -> str:
    found = (text,) if text in (*words, WILD) else parse_cards(text)
    if len(found) == 1 and found[0] in words:
        return found[0]
    if words == RANKS:
        raise BadInput(f"No meld has the rank {quoted(text)}. A meld of wild cards has the rank 'wild'.")
    raise BadInput(f"The condition has {quoted(text)} where it needs one of {', '.join(words)}.")


def _value(node: ast.expr, facts: Mapping[str, int | str]) -> Any:
    match node:
        case ast.Name(id=name):
            return facts.get(name, 0)  # a special book that these rules lack is never made
        case ast.Constant(value=value):
            return value
        case ast.BoolOp(op=op, values=parts):
            return (all if isinstance(op, ast.And) else any)(_value(part, facts) for part in parts)
        case ast.UnaryOp(op=op, operand=operand):
            return not _value(operand, facts) if isinstance(op, ast.Not) else -_value(operand, facts)
        case ast.BinOp(op=op, left=left, right=right):
            return OPERATORS[type(op)](_value(left, facts), _value(right, facts))
        case ast.Compare(left=left, ops=ops, comparators=others):
            sides = [_value(side, facts) for side in (left, *others)]
            return all(OPERATORS[type(op)](*sides[at : at + 2]) for at, op in enumerate(ops))
        case ast.List(elts=items) | ast.Tuple(elts=items) | ast.Set(elts=items):
            return [_value(item, facts) for item in items]
    raise AssertionError(f"unchecked condition: {ast.dump(node)}")
