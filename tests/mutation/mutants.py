"""mutmut's mutants of a module, and how to switch one on in the running process."""

import ast
import inspect
import linecache
from collections import Counter
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import libcst
from libcst.metadata import MetadataWrapper, WhitespaceInclusivePositionProvider
from mutmut.mutation import file_mutation
from mutmut.mutation.mutators import mutation_operators
from mutmut.mutation.pragma_handling import IgnoredCode

_EVERY_OPERATOR = SimpleNamespace(should_mutate_type=lambda _: True)  # in place of mutmut's settings


@dataclass(frozen=True)
class Mutant:
    module: str  # such as play.flow
    function: str  # such as draw, or State.copy
    change: str  # the line as it becomes; numbered, if a function has several alike
    source: str  # the whole function as it becomes
    lines: range  # of the statement changed

    @property
    def place(self):
        return f"{self.module}.{self.function}"

    def switch_on(self):
        """The function keeps its identity and gets the mutant's code, so every importer of it is affected."""
        target = module = import_module(f"handfoot.{self.module}")
        for name in self.function.split("."):
            target = getattr(target, name)
        for inner in ("fget", "func", "__func__"):  # of a property, a cached property and a class method
            target = getattr(target, inner, target)
        target, made = inspect.unwrap(target), {}
        source, file = f"from __future__ import annotations\n{self.source}", f"<mutant of {self.place}>"
        linecache.cache[file] = (len(source), None, source.splitlines(True), file)  # for the translator to read
        exec(compile(source, file, "exec"), vars(module), made)
        for part in ("__code__", "__defaults__", "__kwdefaults__"):
            setattr(target, part, getattr(made[name], part))


class _Visitor(file_mutation.MutationVisitor):
    """mutmut passes over properties and cached functions, which its own runner cannot switch. This one can."""

    def _skip_node_and_children(self, node):
        return not isinstance(node, libcst.FunctionDef) and super()._skip_node_and_children(node)


def path_of(module):
    return import_module(f"handfoot.{module}").__file__


def mutants_of(module):
    """Every operator, everywhere in every function. Like mutmut, it leaves tables and fields outside them alone."""
    text = Path(path_of(module)).read_text(encoding="utf-8")
    tree = MetadataWrapper(libcst.parse_module(text))
    visitor = _Visitor(mutation_operators, IgnoredCode(set(), set(), set()))  # no pragma can hide a line
    with patch.object(file_mutation, "config", lambda: _EVERY_OPERATOR):
        tree.visit(visitor)
    spans, lines, seen = tree.resolve(WhitespaceInclusivePositionProvider), text.splitlines(keepends=True), Counter()
    functions = dict(_functions(ast.parse(text)))
    for mutation in visitor.mutations:
        start, end = spans[mutation.original_node].start, spans[mutation.original_node].end
        for name, function in functions.items():
            if function.lineno <= start.line <= function.end_lineno:
                code = tree.module.code_for_node(mutation.mutated_node)
                new = lines[start.line - 1][: start.column] + code + lines[end.line - 1][end.column :]
                whole = [*lines[function.lineno - 1 : start.line - 1], new, *lines[end.line : function.end_lineno]]
                source = "".join(whole).lstrip()
                compile(source, module, "exec")  # a mutant that cannot be made must not count as killed
                change = _difference(lines[start.line - 1 : end.line], new.splitlines())
                seen[name, change] += 1
                change += f" #{seen[name, change]}" * (seen[name, change] > 1)
                yield Mutant(module, name, change, source, _statement_at(function, start.line))


def _functions(tree, prefix=""):
    for node in tree.body:
        if isinstance(node, ast.FunctionDef):
            yield prefix + node.name, node
        elif isinstance(node, ast.ClassDef):
            yield from _functions(node, f"{node.name}.")


def _statement_at(function, line):
    spans = (range(node.lineno, node.end_lineno + 1) for node in ast.walk(function) if isinstance(node, ast.stmt))
    return min((span for span in spans if line in span), key=len)


def _difference(old, new):
    old, new = (Counter(line.strip() for line in lines) for lines in (old, new))
    return " ".join(new - old) or "without " + " ".join(old - new)
