"""`every_meld` conditions (R4.7): parsed and type-checked, never run as code."""

import ast
import operator
import re
import warnings
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from handfoot.cards import BLACK_THREE, NATURALS, WILD, parse_cards
from handfoot.errors import BadInput, did_you_mean, quoted

NAMES = ("rank", "naturals", "wilds", "twos", "jokers", "size", "points", "round")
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
_SIGNS = str.maketrans({"≤": "<=", "≥": ">=", "≠": "!=", "×": "*", "−": "-"})
_NUMBER, _RANK, _TRUTH = "a number", "a rank", "a comparison"


@dataclass(frozen=True)
class Condition:
    text: str
    tree: ast.expr = field(compare=False, repr=False)
    names: frozenset[str] = field(compare=False, repr=False)
    says: str = field(default="", repr=False)  # the club's own sentence, if it wrote one

    @property
    def settles_in(self) -> int | None:
        """From this round it no longer changes. None if it does more with `round` than compare it to a number."""
        uses = [node for node in ast.walk(self.tree) if isinstance(node, ast.Compare) and "round" in _names(node)]
        if any(_names(use) != {"round"} or any(isinstance(n, ast.BinOp) for n in ast.walk(use)) for use in uses):
            return None
        named = [node.value for use in uses for node in ast.walk(use) if isinstance(node, ast.Constant)]
        highest = max((number for number in named if isinstance(number, int)), default=0)
        return highest + 1 if highest < MOST_ROUNDS else None

    @property
    def last_round(self) -> int:
        """The last that is worth trying."""
        return self.settles_in or LONG_GAME

    def holds(self, **facts: int | str) -> bool:
        """Is it true of a meld with these facts, one for each of `NAMES`?"""
        return bool(_value(self.tree, facts))


def _names(tree: ast.AST) -> set[str]:
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}


def parse_condition(text: str) -> Condition:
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
    _expect(_TRUTH, tree, 0)
    names = frozenset(node.id for node in ast.walk(tree) if isinstance(node, ast.Name))
    return Condition(text, tree, names)


def _expect(wanted: str, node: ast.expr, depth: int) -> None:
    if wanted == _RANK and isinstance(node, ast.Constant):
        node.value = _rank(str(node.value))  # so that 7, '7' and 'k' are all ranks
    elif (found := _type_of(node, depth + 1)) != wanted:
        raise BadInput(f"The condition has {quoted(ast.unparse(node))}, {found}, where it needs {wanted}.")


def _type_of(node: ast.expr, depth: int) -> str:
    if depth > DEEPEST:
        raise BadInput(f"A condition may be nested at most {DEEPEST} deep.")
    match node:
        case ast.Name(id=name) if name in NAMES:
            return _RANK if name == "rank" else _NUMBER
        case ast.Name(id=name):
            hint = did_you_mean(name, NAMES) or f" It may use {', '.join(NAMES)}; a rank needs quotes: 'K'."
            raise BadInput(f"A condition does not know {quoted(name)}.{hint}")
        case ast.Constant(value=str(rank)):
            node.value = _rank(rank)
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
            _check_comparison(node, depth)
            return _TRUTH
        case _:
            raise BadInput("A condition may use only comparisons, whole numbers, ranks, + - *, in, and, or and not.")
    for part in parts:
        _expect(found, part, depth)
    return found


def _check_comparison(node: ast.Compare, depth: int) -> None:
    sides = [node.left, *node.comparators]
    if any(isinstance(op, ast.In | ast.NotIn) for op in node.ops):
        if len(sides) != 2 or not isinstance(sides[1], ast.List | ast.Tuple | ast.Set):
            raise BadInput("In a condition, \"in\" needs a list after it, as in rank in ['7', 'A'].")
        sides = [node.left, *sides[1].elts]
    of_ranks = any(isinstance(side, ast.Name) and side.id == "rank" for side in sides)
    if of_ranks and any(isinstance(op, ast.Lt | ast.LtE | ast.Gt | ast.GtE) for op in node.ops):
        raise BadInput("Ranks have no order in a condition. List them: rank in ['4', '5'].")
    for side in sides:
        _expect(_RANK if of_ranks else _NUMBER, side, depth)


def _rank(text: str) -> str:
    if text == WILD:
        return WILD
    cards = parse_cards(text)
    if len(cards) != 1 or cards[0] not in (*NATURALS, BLACK_THREE):
        raise BadInput(f"No meld has the rank {quoted(text)}. A meld of wild cards has the rank 'wild'.")
    return cards[0]


def _value(node: ast.expr, facts: Mapping[str, int | str]) -> Any:
    match node:
        case ast.Name(id=name):
            return facts[name]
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
