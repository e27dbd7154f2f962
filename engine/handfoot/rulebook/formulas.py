"""A condition that came with no sentence, read out in words. A player never sees its formula."""

import ast

from handfoot.cards import CARDS, card_name
from handfoot.conditions import Condition
from handfoot.facts import CONDITIONS
from handfoot.words import listed

_SIGNS: dict[type, str] = {
    ast.Eq: "is",
    ast.NotEq: "is not",
    ast.Lt: "is less than",
    ast.LtE: "is at most",
    ast.Gt: "is more than",
    ast.GtE: "is at least",
    ast.In: "is one of",
    ast.NotIn: "is none of",
    ast.Add: "plus",
    ast.Sub: "minus",
    ast.Mult: "times",
    ast.And: "and",
    ast.Or: "or",
    ast.Not: "it is not so that",
    ast.USub: "minus",
}


def in_words(condition: Condition) -> str:
    """Plain text, ending with what each name in it means."""
    kind = CONDITIONS[condition.key]
    names = (name for name in kind.facts if name in condition.names and name != "round")
    meanings = "; ".join(f"“{_spaced(name)}” means {kind.facts[name].means}" for name in names)
    return f"There is a house condition {kind.about}: {_said(condition.tree)}." + (
        f" Here {meanings}." * bool(meanings)
    )


def _said(node: ast.expr) -> str:
    match node:
        case ast.BoolOp(op=op, values=values):
            return f", {_SIGNS[type(op)]} ".join(_within(each, ast.BoolOp) for each in values)
        case ast.UnaryOp(op=op, operand=operand):
            return f"{_SIGNS.get(type(op), '')} {_within(operand, ast.BoolOp, ast.BinOp)}".strip()
        case ast.BinOp(left=left, op=op, right=right):
            return f"{_within(left, ast.BinOp)} {_SIGNS[type(op)]} {_within(right, ast.BinOp)}"
        case ast.Compare(left=left, ops=ops, comparators=others):
            sides = [_within(each, ast.BoolOp, ast.Compare) for each in (left, *others)]
            return " and ".join(f"{a} {_SIGNS[type(op)]} {b}" for a, op, b in zip(sides, ops, sides[1:], strict=False))
        case ast.List(elts=members) | ast.Tuple(elts=members) | ast.Set(elts=members):
            return listed(map(_said, members))
        case ast.Name(id=name):
            return f"“{_spaced(name)}”"
        case ast.Constant(value=str(card)) if card in CARDS:
            return card_name(card)
    return ast.unparse(node).strip("'").lower()


def _within(node: ast.expr, *bracketed: type) -> str:
    return f"({_said(node)})" if isinstance(node, bracketed) else _said(node)


def _spaced(name: str) -> str:
    return name.replace("_", " ")
