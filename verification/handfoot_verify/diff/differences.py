"""Each difference between two sheets, in words and with its witness."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from itertools import islice
from typing import Any

from handfoot import RuleSet
from handfoot.occasions import Occasion
from handfoot.options import CONDITIONS, OPTIONS, rule_of
from handfoot.sheets.loader import playable
from handfoot.words import capital, figure
from handfoot_verify.command_lines import occasion_flags, sheet_argument
from handfoot_verify.diff.divergences import Both, Divergence, Pair, both_at, divergences, seated_for
from handfoot_verify.diff.no_effect import examine
from handfoot_verify.diff.questions import Answer
from handfoot_verify.diff.witnesses import Contrast, best_of, contrasts_among, witness

MORE_TRIES = 3  # occasions on which to look for a witness, after the first


@dataclass(frozen=True)
class Illustration:
    """Each pair has the first sheet's entry, then the second's."""

    kind: str  # meld, position, score, deal or game
    question: str  # in plain words
    answers: tuple[str, str]
    commands: tuple[str, str]  # quoted for a POSIX shell
    details: dict[str, Any]  # the question's cards, moves, round and so on


@dataclass(frozen=True)
class Difference:
    option: str  # a key, of an option or of a kind of condition
    rule: str
    label: str
    parts: tuple[str, ...]  # cards, or a special book's name
    when: str  # "round 2"; empty for always
    values: tuple[Any, Any]  # as each sheet would write it
    words: tuple[str, str]
    witness: Illustration | None
    affects_play: bool | None  # None: neither shown nor disproved
    note: str  # where there is no witness, why not

    @property
    def title(self) -> str:
        """`Card values: 8 9 (round 2)`."""
        parts = " ".join(self.parts).replace("_", " ")
        title = f"{self.label}: {parts}" if parts else self.label
        return f"{title} ({self.when})" if self.when else title

    def as_json(self) -> dict[str, Any]:
        return asdict(self)


def diff(first: RuleSet, second: RuleSet, sheets: tuple[str, str] | None = None) -> list[Difference]:
    """In the order of the numbered rules. `sheets` are what the commands give to `--rules`."""
    pair = (playable(first), playable(second))
    names = sheets or (sheet_argument(first), sheet_argument(second))
    differences = [_difference(pair, divergence, names) for divergence in divergences(pair)]
    return sorted(differences, key=lambda difference: [int(number) for number in difference.rule[1:].split(".")])


def _difference(pair: Pair, divergence: Divergence, sheets: tuple[str, str]) -> Difference:
    option = OPTIONS.get(divergence.option)
    users = {at: sum(map(divergence.is_used, both_at(pair, at))) for at in divergence.occasions}
    used = {at: both_at(pair, at) for at in sorted(users, key=lambda at: -users[at]) if users[at]}
    found = _first_shown(divergence, list(used.items())[:1])
    proof, lead = ("", None) if found else examine(divergence, used)
    if lead and (shown := best_of(used[lead[0]], divergence, contrasts_among(used[lead[0]], [lead[1]]))):
        found = lead[0], shown
    if not (found or proof):
        unsettled = ((at, both) for at, both in list(used.items())[1:] if not examine(divergence, {at: both})[0])
        found = _first_shown(divergence, islice(unsettled, MORE_TRIES))
    affects_play: bool | None = bool(found)
    note = "" if found else f"This cannot affect play: {proof}."
    if not (found or proof):
        affects_play, note = _alone(pair, divergence, next(iter(used.values())))
    return Difference(
        option=divergence.option,
        rule=rule_of(divergence.option),
        label=option.label if option else f"A condition {CONDITIONS[divergence.option].about}",
        parts=divergence.parts,
        when=divergence.when,
        values=divergence.values,
        words=(_words(pair, 0, divergence), _words(pair, 1, divergence)),
        witness=found and _illustration(pair, *found, sheets),
        affects_play=affects_play,
        note=note,
    )


def _first_shown(divergence: Divergence, used: Iterable[tuple[Occasion, Both]]) -> tuple[Occasion, Contrast] | None:
    return next(((at, found) for at, both in used if (found := witness(both, divergence))), None)


def _alone(pair: Pair, divergence: Divergence, both: Both) -> tuple[bool | None, str]:
    """Other differences can hide this one in every shared position. It may still show within one sheet."""
    for sheet, own, other in zip(pair, both, both[::-1], strict=True):
        if found := witness((own, divergence.borrowed(own, other)), divergence):
            return True, (
                f"Other differences hide this one, but it matters under {sheet.name}. {found.question} "
                f"As it stands: {found.answers[0]}. With only this changed: {found.answers[1]}."
            )
    return None, "No position was found that shows this. It may still affect play."


def _words(pair: Pair, side: int, divergence: Divergence) -> str:
    value, option = divergence.values[side], OPTIONS.get(divergence.option)
    if value is None:
        return "none"
    words = option.kind.words(value) if option else str(value)
    used = any(divergence.is_used(both_at(pair, at)[side]) for at in divergence.occasions)
    return words if used else f"{words} (not used)"


def _illustration(pair: Pair, at: Occasion, found: Contrast, sheets: tuple[str, str]) -> Illustration:
    question, (first, second) = found.question, map(_sentence, found.answers)
    when = occasion_flags(at, all(seated_for(sheet, at).seating == sheet.seating() for sheet in pair))
    commands = question.command(sheets[0], when), question.command(sheets[1], when)
    details = asdict(question) | {"round": at.round, "seating": when["seating"], "score": at.score}
    told = {"round": f"It is round {at.round}.", "seating": f"You play {at.seating}."}
    told["score"] = f"Your side's score is {figure(at.score)}."
    words = " ".join([*(told[key] for key in told if when[key]), str(question)])
    return Illustration(question.kind, words, (first, second), commands, details)


def _sentence(answer: Answer) -> str:
    return capital(f"{answer}. {answer.refusal or ''}".strip())
