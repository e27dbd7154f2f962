"""Each difference between two sheets, in words and with its witness."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from typing import Any

from handfoot import RuleSet
from handfoot.options import OPTIONS, rule_of
from handfoot.sheets.loader import playable
from handfoot_verify.command_lines import sheet_argument
from handfoot_verify.diff import idle
from handfoot_verify.diff.changes import Change, Pair, Where, borrowing, changes
from handfoot_verify.diff.questions import Answer
from handfoot_verify.diff.witnesses import Found, Search


@dataclass(frozen=True)
class Witness:
    """Each pair has the first sheet's entry, then the second's."""

    kind: str  # meld, position, score, deal or game
    question: str  # in plain words
    answers: tuple[str, str]
    commands: tuple[str, str]  # quoted for a POSIX shell
    details: dict[str, Any]  # the question's cards, moves, round and so on

    def as_json(self) -> dict[str, Any]:
        return vars(self) | {"answers": list(self.answers), "commands": list(self.commands)}


@dataclass(frozen=True)
class Difference:
    option: str  # a key, or `every_meld`
    rule: str
    label: str
    parts: tuple[str, ...]  # cards, or a special book's name
    when: str  # "round 2"; empty for always
    values: tuple[Any, Any]  # as each sheet would write it
    words: tuple[str, str]
    witness: Witness | None
    affects_play: bool | None  # None: neither shown nor disproved
    note: str  # where there is no witness, why not

    @property
    def title(self) -> str:
        """`Card values: 8 9 (round 2)`."""
        parts = " ".join(self.parts).replace("_", " ")
        title = f"{self.label}: {parts}" if parts else self.label
        return f"{title} ({self.when})" if self.when else title

    def as_json(self) -> dict[str, Any]:
        lists = {key: list(value) for key, value in vars(self).items() if isinstance(value, tuple)}
        return vars(self) | lists | {"witness": self.witness and self.witness.as_json()}


def diff(first: RuleSet, second: RuleSet, sheets: tuple[str, str] | None = None) -> list[Difference]:
    """In the order of the numbered rules. `sheets` are what the commands give to `--rules`."""
    pair = (playable(first), playable(second))
    search, names = Search(pair), sheets or (sheet_argument(first), sheet_argument(second))
    differences = [_difference(search, change, names) for change in changes(pair)]
    return sorted(differences, key=lambda difference: [int(number) for number in difference.rule[1:].split(".")])


def _difference(search: Search, change: Change, sheets: tuple[str, str]) -> Difference:
    option, pair = OPTIONS.get(change.option), search.pair
    rule = rule_of(change.option)
    places = idle.where_used(pair, change)
    found = search.witness(change, rule, places[0]) if places else None
    proof = ""
    if not found:
        proof, leads = idle.examine(pair, change, places)
        found = next(filter(None, (search.confirm(change, rule, *lead) for lead in leads)), None)
    if not found and not proof:
        found = next(filter(None, (search.witness(change, rule, where) for where in places[1:4])), None)
    first, second = (_words(pair, side, change) for side in (0, 1))
    affects_play: bool | None = bool(found)
    note = "" if found else f"This cannot affect play: {proof}."
    if not found and not proof:
        affects_play, note = _alone(pair, change, rule, places[0])
    return Difference(
        option=change.option,
        rule=rule,
        label=option.label if option else "A condition on every meld",
        parts=change.parts,
        when=change.when,
        values=change.values,
        words=(first, second),
        witness=found and _witness(pair, found, sheets),
        affects_play=affects_play,
        note=note,
    )


def _alone(pair: Pair, change: Change, rule: str, where: Where) -> tuple[bool | None, str]:
    """Other differences can hide this one in every shared position. It may still show within one sheet."""
    for side, sheet in enumerate(pair):
        if found := Search((sheet, borrowing(pair, side, change, where))).witness(change, rule, where):
            return True, (
                f"Other differences hide this one, but it matters under {sheet.name}. {found.question} "
                f"As it stands: {found.answers[0]}. With only this changed: {found.answers[1]}."
            )
    return None, "No position was found that shows this. It may still affect play."


def _words(pair: Pair, side: int, change: Change) -> str:
    value, option = change.values[side], OPTIONS.get(change.option)
    if value is None:
        return "none"
    words = option.kind.words(value) if option else str(value)
    return words if any(idle.is_used(pair[side], change, where) for where in change.places) else f"{words} (not used)"


def _witness(pair: Pair, found: Found, sheets: tuple[str, str]) -> Witness:
    question, where, answers = found
    if all(where.seating == str(sheet.seating()) for sheet in pair):
        where = where._replace(seating=None)
    first, second = map(_sentence, answers)
    commands = question.command(sheets[0], where), question.command(sheets[1], where)
    details = asdict(question) | where._asdict()
    return Witness(question.kind, " ".join((*_setting(where), str(question))), (first, second), commands, details)


def _sentence(answer: Answer) -> str:
    text = f"{answer}. {answer.refusal or ''}".strip()
    return text[0].upper() + text[1:]


def _setting(where: Where) -> Iterator[str]:
    if where.round > 1:
        yield f"It is round {where.round}."
    if where.seating:
        yield f"You play {where.seating}."
    if where.score:
        yield f"Your side's score is {where.score:,}.".replace("-", "−")
