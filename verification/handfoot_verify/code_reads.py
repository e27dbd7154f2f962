"""What functions can read, going by their code. `handfoot.options.reads` measures what one run did read."""

import inspect
from collections.abc import Collection, Iterable
from types import CodeType
from typing import Any


def functions_of(*holders: Any) -> list[Any]:
    """Those that these modules and classes define, properties included."""
    members = (getattr(each, "fget", each) for holder in holders for each in vars(holder).values())
    modules = {getattr(holder, "__module__", holder.__name__) for holder in holders}
    return [each for each in map(inspect.unwrap, members) if inspect.isfunction(each) and each.__module__ in modules]


def functions_reached(functions: Iterable[Any], stop_at: Collection[Any] = ()) -> list[Any]:
    """These, and the rule functions that they call, however indirectly."""
    reached = [each for each in functions if each not in stop_at]
    for function in reached:
        for each in map(function.__globals__.get, names_in(function.__code__)):
            is_rule = inspect.isfunction(each) and each.__module__.startswith("handfoot.rules.")
            if is_rule and each not in reached and each not in stop_at:
                reached.append(each)
    return reached


def names_reached(functions: Iterable[Any], stop_at: Collection[Any] = ()) -> set[str]:
    return set[str]().union(*(names_in(each.__code__) for each in functions_reached(functions, stop_at)))


def names_in(code: CodeType) -> set[str]:
    return set(code.co_names).union(*(names_in(inner) for inner in code.co_consts if isinstance(inner, CodeType)))
