"""A condition that came with no sentence, read out in words. A player never sees its formula."""

import ast
from collections.abc import Mapping

from handfoot.cards import card_name
from handfoot.facts import Seen
from handfoot.words import book_words, listed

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
    ast.Not: "it is not the case that",
    ast.USub: "minus",
}


def spoken(node: ast.expr, facts: Mapping[str, Seen]) -> str:
    def within(part: ast.expr, *bracketed: type) -> str:
        return f"({spoken(part, facts)})" if isinstance(part, bracketed) else spoken(part, facts)

    match node:
        case ast.BoolOp(op=op, values=values):
            return f", {_SIGNS[type(op)]} ".join(within(each, ast.BoolOp) for each in values)
        case ast.UnaryOp(op=op, operand=operand):
            return f"{_SIGNS[type(op)]} {within(operand, ast.BoolOp, ast.BinOp)}"
        case ast.BinOp(left=left, op=op, right=right):
            return f"{within(left, ast.BinOp)} {_SIGNS[type(op)]} {within(right, ast.BinOp)}"
        case ast.Compare(left=left, ops=ops, comparators=others):
            sides = [within(each) for each in (left, *others)]
            return " and ".join(f"{a} {_SIGNS[type(op)]} {b}" for a, op, b in zip(sides, ops, sides[1:], strict=False))
        case ast.List(elts=members) | ast.Tuple(elts=members) | ast.Set(elts=members):
            return listed(map(within, members))
        case ast.Name(id=name):
            return facts[name].means if name in facts else f"the number of {book_words(name)}s"
        case ast.Constant(value=str(card)):
            return card_name(card)
    return ast.unparse(node)
