"""Which lines of a sheet's text hold each thing that it says."""

from collections import defaultdict

from handfoot.sheets.model import Statement
from handfoot.sheets.syntax import entries
from handfoot.sheets.text import Keys, read_document
from handfoot.spelling import plain_name

VERBS = ("set", "add", "remove")


class Places:
    def __init__(self, text: str) -> None:
        document = read_document(text, "")
        spans = {first: entry.rstrip().count("\n") + 1 for first, entry in entries("\n".join(document.lines))}
        self._rules = {line: keys[:2] for keys, line in document.places.items() if keys[2:] == ("says",)}
        self._lines: dict[Keys, set[int]] = defaultdict(set)
        for keys, first in document.places.items():
            for length in range(1, len(keys) + 1):
                self._lines[keys[:length]].update(range(first, first + spans.get(first, 1)))

    def under(self, *keys: str | int) -> list[int]:
        return sorted(self._lines.get(keys, ()))

    def of(self, statement: Statement) -> list[int]:
        keys = map(plain_name, statement.id.split(".")) if statement.short_form else self._rules.get(statement.line, ())
        return self.under(*keys) or [statement.line]

    def of_answers(self, statement: Statement) -> list[int]:
        """What goes when they are replaced: the whole of it, unless it means something more."""
        if statement.short_form or not (statement.condition or statement.example or statement.overrules):
            return self.of(statement)
        return sorted({line for verb in VERBS for line in self.under(*self._rules[statement.line], verb)})

    def of_sentence(self, statement: Statement) -> list[int]:
        return self.under(*self._rules[statement.line], "says")
