"""The rounds, seatings and scores at which a sheet can be played."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import product

from handfoot import RuleSet, load
from handfoot.data import rulebook_names
from handfoot.options import OPTIONS, Rules
from handfoot.words import listed
from handfoot_verify.theorems.model import Hypothesis, Sheets, Unmet


@lru_cache(maxsize=1)
def rulebooks() -> Sheets:
    return {name: load(name) for name in rulebook_names()}


@lru_cache(maxsize=16)
def occasions(sheet: RuleSet) -> tuple[Rules, ...]:
    """The options at every seating and score, up to the round after which nothing changes."""
    last = max(sheet.last_round(option, part) for option in OPTIONS for part in sheet.parts(option))
    scores = dict.fromkeys(occasion.score for occasion in sheet.occasions("opening.minimum"))
    every = product(sheet.seatings, range(1, last + 1), scores)
    return tuple(dict.fromkeys(sheet.rules(round, seating, score) for seating, round, score in every))


def meeting(sheet: RuleSet, hypotheses: Sequence[Hypothesis]) -> list[Rules]:
    return [rules for rules in occasions(sheet) if all(hypothesis.holds(rules) for hypothesis in hypotheses)]


def unmet(sheet: RuleSet, hypotheses: Sequence[Hypothesis]) -> Iterator[Unmet]:
    for hypothesis in hypotheses:
        if failing := [rules for rules in occasions(sheet) if not hypothesis.holds(rules)]:
            when = in_words(failing, occasions(sheet))
            where = f"{sheet.name} ({when})" if when else sheet.name
            yield Unmet(f'{where} does not meet the hypothesis "{hypothesis.words}"')


def in_words(these: Sequence[Rules], among: Sequence[Rules]) -> str:
    """What marks these occasions out, such as `rounds 1 and 2, 4 players`."""
    rounds = {rules.round for rules in these}
    players = {rules.seating.players for rules in these}
    alike = [rules for rules in among if rules.round in rounds and rules.seating.players in players]
    if len(rounds) > 1 and _tables(these) != _tables(alike):
        by_round = ([rules for rules in these if rules.round == round] for round in sorted(rounds))
        return "; ".join(in_words(group, among) for group in by_round)  # not every round at every seating
    parts = []
    if rounds != {rules.round for rules in among}:
        parts.append(f"round{'s' * (len(rounds) > 1)} {_numbers(rounds)}")
    if players != {rules.seating.players for rules in among}:
        parts.append(f"{_numbers(players, 'or')} players")
    if (minimums := {rules.opening.minimum for rules in these}) != {rules.opening.minimum for rules in alike}:
        parts.append(f"a minimum of {_numbers(minimums, 'or')}")
    return ", ".join(parts)


def _tables(these: Sequence[Rules]) -> set[tuple[int, int]]:
    return {(rules.round, rules.seating.players) for rules in these}


def _numbers(numbers: Iterable[int], joiner: str = "and") -> str:
    first, *rest = sorted(numbers)
    in_a_row = len(rest) > 1 and rest[-1] == first + len(rest)
    return f"{first} to {rest[-1]}" if in_a_row else listed((first, *rest), joiner)
