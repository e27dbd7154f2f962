"""A refused move. Each chapter of `handfoot.rules` declares its own reasons."""

from string import Formatter

from handfoot.options import CHAPTERS, OPTIONS, Rules, Slot

REFUSALS = {reason.code: reason for chapter in CHAPTERS for reason in getattr(chapter, "REFUSALS", ())}


class Refused(Exception):
    """A move that breaks a rule. Nothing has changed."""

    def __init__(self, code: str, rules: Rules, points: int = 0, **facts: object) -> None:
        super().__init__(code)
        self.code = code
        self.rule = REFUSALS[code].rule
        self.points = points  # lost by the side that tried it (R6.4)
        self._rules, self._facts = rules, facts

    @property
    def reason(self) -> str:
        parts = Formatter().parse(REFUSALS[self.code].sentence)
        text = "".join(words + (self._filled(field) if field else "") for words, field, _, _ in parts)
        return text + (f" That costs your side {self.points:,} points." if self.points else "")

    def _filled(self, field: str) -> str:
        if field in OPTIONS:
            return OPTIONS[field].kind.words(Slot(field).written_in(self._rules))
        return str(self._facts[field])

    def __str__(self) -> str:
        return f"{self.reason} ({self.rule})"

    def __repr__(self) -> str:
        return f"<Refused {self.code}: {self}>"
