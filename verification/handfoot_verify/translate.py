"""Turns the engine's own rule functions into Z3 terms, by walking their source.

Overloaded operators would not do: on Z3 terms, Python's `a or b` silently gives a wrong formula.
Whatever is known is worked out in Python as it goes, and any syntax not listed here is refused.
"""

import ast
import builtins
import inspect
import textwrap
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, reduce
from typing import Any

import z3

from handfoot.cards import Meld
from handfoot.conditions import OPERATORS, Condition
from handfoot.facts import by_name
from handfoot_verify.terms import (
    AnyCondition,
    Term,
    contains,
    either,
    every,
    implies,
    is_term,
    lift,
    negate,
    same,
    some,
)


class Names(dict[str, Any]):
    """A function's own names, before those of its module."""

    def __init__(self, own: Mapping[str, Any], module: Mapping[str, Any]) -> None:
        super().__init__(own)
        self.module = module

    def __missing__(self, name: str) -> Any:
        return self.module[name] if name in self.module else getattr(builtins, name)


class Untranslatable(Exception):
    """A rule function has strayed from the part of Python that the translator knows."""


@dataclass(frozen=True)
class GuardedCondition:
    """A condition that binds only while `guard` holds."""

    guard: Term
    condition: Condition

    @property
    def key(self) -> str:
        return self.condition.key


_INLINED: dict[Hashable, tuple[Term, Any, Any]] = {}  # with the arguments, whose ids must not be reused meanwhile


def translate(function: Callable[..., Any], *args: Any, **kwargs: Any) -> Term:
    """What `function(*args)` returns, where any argument, option or count may be a Z3 term."""
    try:
        return _inline(function, *args, **kwargs)
    finally:
        _INLINED.clear()


def _inline(function: Callable[..., Any], *args: Any, **kwargs: Any) -> Term:
    """A call with the very same arguments, such as a meld's points for each condition, is worked out once."""
    key = (function, *kwargs, *map(id, (*args, *kwargs.values())))
    if key not in _INLINED:
        definition, signature = _source_of(function)
        names = Names(_arguments(signature, args, kwargs), function.__globals__)
        _INLINED[key] = _run(definition.body, names), args, kwargs
    return _INLINED[key][0]


def _arguments(signature: inspect.Signature, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Mapping[str, Any]:
    if not kwargs and len(args) == len(signature.parameters):  # most calls, and far quicker than binding
        return dict(zip(signature.parameters, args, strict=True))
    bound = signature.bind(*args, **kwargs)
    bound.apply_defaults()
    return bound.arguments


@cache
def _source_of(function: Callable[..., Any]) -> tuple[ast.FunctionDef, inspect.Signature]:
    definition = ast.parse(textwrap.dedent(inspect.getsource(function))).body[0]
    if not isinstance(definition, ast.FunctionDef) or hasattr(function, "__wrapped__") or function.__closure__:
        raise Untranslatable(f"{function.__name__} is not a plain function")
    return definition, inspect.signature(function)


def _refuse(node: ast.AST, why: str = "is not known to the translator") -> Untranslatable:
    return Untranslatable(f"`{ast.unparse(node).splitlines()[0]}` {why}")


@dataclass(frozen=True)
class _Bind:
    """One turn of a loop, unrolled."""

    target: ast.expr
    value: Any


def _run(body: Sequence[ast.stmt | _Bind], names: Names) -> Term:
    """What these statements return. Each branch of an `if` runs on into the statements after it."""
    if not body:
        return None
    step, rest = body[0], body[1:]
    match step:
        case _Bind(target, value):
            return _run(rest, _bound(names, target, value))
        case ast.Expr(value=ast.Constant(value=str())):
            return _run(rest, names)
        case ast.Return(value=ast.expr() as value):
            return _value(value, names)
        case ast.Assign(targets=[target], value=value):
            return _run(rest, _bound(names, target, _value(value, names)))
        case ast.If(test=test, body=then, orelse=otherwise):
            return _branch(test, names, lambda: _run([*then, *rest], names), lambda: _run([*otherwise, *rest], names))
        case ast.For(target=target, iter=items, body=inner, orelse=[]):
            turns: list[ast.stmt | _Bind] = []
            for item in _value(items, names):
                turns += [_Bind(target, item), *inner]
            return _run([*turns, *rest], names)
    raise _refuse(step)


def _bound(names: Names, target: ast.expr, value: Any) -> Names:
    if isinstance(target, ast.Name):
        return Names(names | {target.id: value}, names.module)
    if isinstance(target, ast.Tuple):
        return reduce(lambda inner, pair: _bound(inner, *pair), zip(target.elts, value, strict=True), names)
    raise _refuse(target, "cannot be assigned to")


def _branch(test: ast.expr, names: Names, then: Callable[[], Term], otherwise: Callable[[], Term]) -> Term:
    truth = _truth(test, names)
    return either(truth, then(), otherwise()) if is_term(truth) else then() if truth else otherwise()


def _truth(node: ast.expr, names: Names) -> Term:
    value = _value(node, names)
    if not isinstance(value, bool | z3.BoolRef):
        raise _refuse(node, "is used as true or false, but is neither")
    return value


def _value(node: ast.expr, names: Names) -> Term:
    match node:
        case ast.Constant(value=None | int() | str() as value):
            return value
        case ast.Name(id=name):
            return names[name]
        case ast.Tuple(elts=items) | ast.List(elts=items) | ast.Set(elts=items):
            return tuple(part for item in items for part in _spread(item, names))
        case ast.Attribute(value=holder, attr=name):
            owner = _value(holder, names)
            getter = getattr(type(owner), name, None)
            return _inline(getter.fget, owner) if isinstance(getter, property) and getter.fget else getattr(owner, name)
        case ast.Subscript(value=table, slice=key):
            return _look_up(_value(table, names), _value(key, names))
        case ast.IfExp(test=test, body=then, orelse=otherwise):
            return _branch(test, names, lambda: _value(then, names), lambda: _value(otherwise, names))
        case ast.BoolOp(op=op, values=parts):
            return (every if isinstance(op, ast.And) else some)(_truth(part, names) for part in parts)
        case ast.UnaryOp(op=ast.Not(), operand=operand):
            return negate(_truth(operand, names))
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            return -_value(operand, names)
        case ast.BinOp(op=ast.Add() | ast.Sub() | ast.Mult() | ast.FloorDiv() | ast.Mod() as op):
            return _arithmetic(op, _value(node.left, names), _value(node.right, names))
        case ast.Compare(left=left, ops=ops, comparators=others):
            sides = [_value(side, names) for side in (left, *others)]
            return every(_compare(node, op, *sides[at : at + 2]) for at, op in enumerate(ops))
        case ast.Call():
            return _call(node, names)
    raise _refuse(node)


def _spread(item: ast.expr, names: Names) -> Sequence[Term]:
    return tuple(_value(item.value, names)) if isinstance(item, ast.Starred) else (_value(item, names),)


def _look_up(table: Any, key: Term) -> Term:
    """A key that is not in the table is an error in Python; here it gives the last entry."""
    if not is_term(key):
        return table[key]
    *entries, (_, last) = table.items()
    return reduce(lambda rest, entry: either(same(key, entry[0]), entry[1], rest), reversed(entries), last)


def _arithmetic(op: ast.operator, left: Term, right: Term) -> Term:
    if isinstance(op, ast.Mult) and any(not is_term(side) and side == 0 for side in (left, right)):
        return 0
    if isinstance(op, ast.Mult) and is_term(left) and is_term(right):
        return _product(left, right)
    if not isinstance(op, ast.FloorDiv | ast.Mod):
        return OPERATORS[type(op)](left, right)
    if is_term(left) or is_term(right):  # Z3 rounds down only for a positive divisor
        quotient = either(right > 0, lift(left) / lift(right), lift(-left) / lift(-right))
    else:
        quotient = left // right
    return quotient if isinstance(op, ast.FloorDiv) else left - right * quotient


def _product(left: Term, right: Term) -> Term:
    """A count times a choice among known numbers, such as a card's value, is kept linear."""
    if z3.is_app_of(right, z3.Z3_OP_ITE) and z3.is_int_value(right.arg(1)):
        return z3.If(right.arg(0), left * right.arg(1), _product(left, right.arg(2)))
    return left * right


def _compare(node: ast.Compare, op: ast.cmpop, left: Term, right: Term) -> Term:
    if isinstance(op, ast.Is | ast.IsNot) and right is not None:
        raise _refuse(node, "uses `is` for something other than None")
    if isinstance(op, ast.Is | ast.IsNot) and is_term(left) and not _holds_words(node.left):
        if not z3.is_const(left):
            raise _refuse(node, "compares what may be a count with None")
        return isinstance(op, ast.IsNot)  # an option is unknown only where the sheet states it
    if isinstance(op, ast.Eq | ast.Is | ast.In):
        return contains(right, left) if isinstance(op, ast.In) else same(left, right)
    if isinstance(op, ast.NotEq | ast.IsNot | ast.NotIn):
        return negate(contains(right, left) if isinstance(op, ast.NotIn) else same(left, right))
    return OPERATORS[type(op)](left, right)


def _holds_words(node: ast.expr) -> bool:
    """None is numbered as a word is, so it must not be confused with an option that is a count."""
    return not isinstance(node, ast.Attribute)


def _call(node: ast.Call, names: Names) -> Term:
    if any(keyword.arg is None for keyword in node.keywords):
        raise _refuse(node)
    kwargs = {str(keyword.arg): _value(keyword.value, names) for keyword in node.keywords}
    if isinstance(node.func, ast.Attribute):
        owner = _value(node.func.value, names)
        args = [_value(arg, names) for arg in node.args]
        if isinstance(owner, Meld) and inspect.isfunction(method := vars(Meld).get(node.func.attr)):
            return _inline(method, owner, *args, **kwargs)
        return _method(node, owner, node.func.attr, *args)
    function = _value(node.func, names)
    if function in (all, any, sum) and len(node.args) == 1 and not kwargs:
        return _fold(function, node.args[0], names)
    if function is tuple and len(node.args) == 1:
        entries = list(_entries(node.args[0], names, _value))
        if any(is_term(counted) for counted, _ in entries):
            raise _refuse(node, "has a length that is not known")
        return tuple(item for _, item in entries)
    args = [_value(arg, names) for arg in node.args]
    if function in (min, max) and len(args) == 2 and not kwargs:
        return either(args[0] <= args[1], *(args if function is min else reversed(args)))
    if function is abs:
        return either(args[0] < 0, -args[0], args[0])
    if function is len or (isinstance(function, type) and hasattr(function, "_fields")):
        return function(*args, **kwargs)  # lengths are always known, and a named tuple can hold terms
    if inspect.isfunction(function):
        return _inline(function, *args, **kwargs)
    raise _refuse(node)


def _method(node: ast.Call, owner: Any, name: str, facts: Any = None) -> Term:
    if isinstance(owner, Mapping) and name == "items":
        return tuple(owner.items())
    if isinstance(owner, GuardedCondition) and name == "holds":
        return implies(owner.guard, _method(node, owner.condition, name, facts))
    if isinstance(owner, Condition) and name == "holds":
        return _truth(owner.tree, Names(by_name(facts), dict.fromkeys(owner.special_books, 0)))
    if isinstance(owner, AnyCondition) and name == "holds":
        return owner.holds(facts)
    raise _refuse(node)


def _fold(function: Any, argument: ast.expr, names: Names) -> Term:
    """`all`, `any` or `sum`, over a tuple or a generator of known length."""
    entries = _entries(argument, names, _value if function is sum else _truth)
    if function is sum:
        return sum(either(counted, value, 0) for counted, value in entries)
    if function is all:
        return every(implies(counted, value) for counted, value in entries)
    return some(every(entry) for entry in entries)


def _entries(node: ast.expr, names: Names, evaluate: Callable[[ast.expr, Names], Term]) -> Iterator[tuple[Term, Term]]:
    if not isinstance(node, ast.GeneratorExp):
        if evaluate is _truth:
            raise _refuse(node, "must be a generator")
        yield from ((True, item) for item in _value(node, names))
        return
    if len(node.generators) != 1:
        raise _refuse(node)
    loop = node.generators[0]
    for item in _value(loop.iter, names):
        inner = _bound(names, loop.target, item)
        if (counted := every(_truth(test, inner) for test in loop.ifs)) is not False:
            yield counted, evaluate(node.elt, inner)
