"""What to ask about a sheet's gaps, and what the answers state. Drafts, `init` and `check --ask` share it."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from handfoot.draft.readings import Reading
from handfoot.errors import BadInput, quoted
from handfoot.kinds import CardValue, Choice, Flag, Members, Quota, Seatings
from handfoot.options import OPTIONS, VALUES, Option, Slot
from handfoot.sheets.loader import loads
from handfoot.sheets.ruleset import RuleSet
from handfoot.sheets.starter import as_typed, offered, read_answer
from handfoot.sheets.summary import applies, as_written
from handfoot.sheets.writer import part_key, toml_line

WEIGHTY = 6  # the least weight of a gap that a first interview asks about
REST = "rest"  # the answer that plays every other gap as usual


class OpenQuestion(NamedTuple):
    id: str  # a sentence's id, or an option's key
    text: str
    sentence: str = ""
    option: str = ""
    choices: tuple[str, ...] = ()  # typed as their numbers, from 1
    usual: str = ""  # as it would be typed
    hint: str = ""

    def answer(self, typed: str) -> dict[str, Any]:
        """What was typed, as one of a draft's answers. For a sentence, the number after its choices is "no"."""
        if not self.sentence:
            reading = answer_reading(self.option, typed)
            return {reading.key: reading.value}
        places = {str(place + 1): place for place in range(len(self.choices))}
        meanings = places | dict.fromkeys((str(len(places) + 1), "no", "n")) | dict.fromkeys(("yes", "y"), 0)
        if typed.lower() not in meanings.keys() - ({"yes", "y"} if len(places) > 1 else set()) | {"skip"}:
            raise BadInput(f"Type a number from 1 to {len(places) + 1}.")
        return {self.id: meanings[typed.lower()]} if typed.lower() in meanings else {}


def gap_questions(ruleset: RuleSet, least_weight: int = WEIGHTY) -> Iterator[OpenQuestion]:
    """The weightiest first."""
    for option in sorted(OPTIONS.values(), key=lambda option: -option.weight):
        if (
            option.weight >= max(1, least_weight)
            and not option.later
            and (usual := _usual(ruleset, option)) is not None
        ):
            yield _question(option, usual)


def _usual_answers(ruleset: RuleSet) -> dict[str, Any]:
    """For every gap, what is played while it stays one."""
    usual = {key: _usual(ruleset, option) for key, option in OPTIONS.items() if option.weight and not option.later}
    return {key: value for key, value in usual.items() if value is not None}


def answer_reading(key: str, answer: Any) -> Reading:
    """From what a person typed, or from a value as a sheet writes it."""
    if key not in OPTIONS:
        raise BadInput(f"There is no question {quoted(key)}.")
    option = OPTIONS[key]
    if isinstance(answer, str) and option.instead_of and len(answer.strip()) > 3:  # "10,000" is no number of rounds
        option = max(option, OPTIONS[option.instead_of], key=lambda each: getattr(each.kind, "high", 0))
    value = read_answer(option, answer) if isinstance(answer, str) else answer
    if option.kind.in_parts and not isinstance(value, dict):
        raise BadInput(f"{key} must be a table.")
    reading = Reading(option.key, value)
    reading.claims()
    return reading


def with_answers(text: str, answers: Mapping[str, Any], file: str = "house.toml") -> str:
    """A sheet's text, with a rule at its end for each answer."""
    text = text.removesuffix("\n") + "\n" + "".join(_rules(answers))
    if answers.get(REST):
        text += "".join(_rules(_usual_answers(loads(text, file, allow_conflicts=True))))
    return text


def _rules(answers: Mapping[str, Any]) -> Iterator[str]:
    for key, answer in answers.items():
        if key != REST:
            reading = answer_reading(key, answer)
            yield "\n" + "\n".join(["[[rule]]", toml_line("says", reading.words()[:1000] + "."), *reading.lines(), ""])


def _usual(ruleset: RuleSet, option: Option) -> Any:
    """None if there is nothing to ask."""
    key = option.key
    unsaid = [slot for slot in ruleset.slots([key]) if _is_unsaid(ruleset, slot) and applies(ruleset, *slot)]
    if not unsaid:
        return None
    usual = as_written(ruleset, key)
    if key == VALUES and len(unsaid) < len(usual) - 1:
        return {part_key(str(slot.part)): usual[part_key(str(slot.part))] for slot in unsaid}
    return {cards: points for cards, points in option.default.items() if cards != "3B"} if key == VALUES else usual


def _is_unsaid(ruleset: RuleSet, slot: Slot) -> bool:
    stated = (claim for layer in ruleset.layers for statement in layer for claim in statement.claims)
    return not ruleset.implies(slot.option) and all(claim.slot != slot for claim in stated)


def _question(option: Option, usual: Any) -> OpenQuestion:
    kind, typed = option.kind, as_typed(usual)
    question = OpenQuestion(option.key, option.question, option=option.key, usual=typed)
    if isinstance(kind, Choice | Members) and not isinstance(usual, dict):
        choices = offered(option)
        numbers = [str(list(choices).index(word) + 1) for word in ([usual] if isinstance(usual, str) else usual)]
        hint = 'Give each number that applies, or "none".' if isinstance(kind, Members) else ""
        return question._replace(choices=tuple(choices.values()), usual=", ".join(numbers) or "none", hint=hint)
    hints = [f'Give a number, or "{word}" ({words}).' for word, words in kind.choices.items()]
    hints += ["Give one number, or one for each round."] * option.by_score
    hints += ["Or give the score that ends the game."] * bool(option.instead_of)
    hints += ["Two pairs are 2v2, and three playing alone are 1v1v1."] * isinstance(kind, Seatings)
    hints += ["Give the cards, and then their points."] * isinstance(kind, CardValue)
    hints += ["Give the number of each kind."] * isinstance(kind, Quota) + ["Yes or no."] * isinstance(kind, Flag)
    return question._replace(hint=" ".join(hints))
