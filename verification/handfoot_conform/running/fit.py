"""Looks for changed options under which the reference engine gives the very answers that another engine gave."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain
from operator import itemgetter
from typing import Any

from handfoot import BadInput
from handfoot.cards import card_name
from handfoot.kinds import POINT_STEP, Members, Packets, Points, Special, Threshold
from handfoot.occasions import ALWAYS, When
from handfoot.options import CONDITIONS, FOLLOWERS, OPTIONS, SPECIAL, VALUES, Rules, Slot, rule_of, with_tied
from handfoot.options.change import Change, changed, neighbours, slots_of
from handfoot.options.reads import slots_read
from handfoot.rules.books import book_bonus
from handfoot_conform.cases.case import Case
from handfoot_conform.cases.dependence import slots_read_by
from handfoot_conform.reference.compare import Mismatch, differences
from handfoot_conform.reference.wire import read_melds
from handfoot_conform.running.diagnosis import Diagnosis
from handfoot_conform.running.runner import CaseResult

MOST_MISSES, MISSES_FOR_A_SYMPTOM = 30, 3  # leads that come to nothing
MOST_FIRSTS = 6  # changes to try a second one with
Distance = tuple[int, int]
AGREES = (0, 0)


def diagnose(answers: Sequence[CaseResult], leads: Mapping[CaseResult, str]) -> list[Diagnosis]:
    """Only those that no answer speaks against: none fits worse for it, and no lead would fit another value better.

    Each lead comes with its symptom, so that a bug with many failures cannot use up the tries of another.
    """
    fit = Fit(dict.fromkeys((*leads, *answers)))
    fit.improve(leads, leads.get, MISSES_FOR_A_SYMPTOM)
    latest: dict[tuple[Slot, When], Diagnosis] = {}
    for each in fit.found:  # a list is reached a member at a time, and only the last value suits all
        earlier = latest[each.slot, each.scope].explains if (each.slot, each.scope) in latest else ()
        latest[each.slot, each.scope] = replace(each, explains=earlier + each.explains)
    found = [diagnosis for diagnosis in latest.values() if fit.is_undisputed(diagnosis, leads)]
    return sorted(found, key=lambda diagnosis: -len(diagnosis.explains))


def mismatches(answer: CaseResult, rules: Rules) -> list[Mismatch]:
    """Under other rules, another meld may be the short opening that is refused late."""
    actual, moves = answer.actual or {}, answer.case.query.body.get("moves", ())
    found = differences(answer.case.expected_under(rules), actual)
    if found and found[0].field == "results" and found[0].expected.get("code") == "short-opening":
        at = found[0].at or 0
        if [move["action"] for move in moves[at : at + 2]] == ["meld", "discard"]:
            return found if actual["results"][at + 1]["accepted"] else []
    return found


class Fit:
    """Changes one option at a time, to suit more answers.

    A `lenient` fit may give up some answers for more, as an engine with bugs fits no sheet in everything.
    """

    def __init__(self, answers: Iterable[CaseResult], lenient: bool = False, scoped: bool = True) -> None:
        self.lenient, self.scoped = lenient, scoped
        self.answers: list[CaseResult] = []
        self.fixed: set[Slot] = set()  # known by other means
        self.found: list[Diagnosis] = []
        self._rules: dict[CaseResult, Rules] = {}
        self._distance: dict[CaseResult, Distance] = {}
        self._read: dict[CaseResult, set[Slot | str]] = {}
        self._missed: set[CaseResult] = set()  # and not worth trying again until an option that they read changes
        self.add(sorted(answers, key=_length))

    def unexplained(self, answers: Iterable[CaseResult]) -> list[CaseResult]:
        return sorted((answer for answer in answers if self._distance.get(answer, AGREES) != AGREES), key=_length)

    def add(self, answers: Iterable[CaseResult]) -> None:
        """Their cases are made for the rules as they now stand."""
        for answer in (answer for answer in answers if answer.actual and not answer.late):
            self.answers.append(answer)
            self._rules[answer] = answer.case.rules
            self._distance[answer] = AGREES if answer.status == "passed" else self.measure(answer, {})

    def improve(
        self,
        answers: Iterable[CaseResult],
        kind: Callable[[CaseResult], Hashable] = lambda _: None,
        most_misses: int = MOST_MISSES,
    ) -> None:
        """Tries to explain these, and gives up on a kind of them after so many misses."""
        leads = [each for each in self.unexplained(answers) if each not in self._missed]
        misses: Counter[Hashable] = Counter()
        put_off: set[CaseResult] = set()
        while leads := [each for each in leads if misses[kind(each)] < most_misses]:
            lead = leads.pop(0)
            best = self._best(lead)
            if best and best.scope != ALWAYS and lead not in put_off:  # what holds everywhere may make it clearer
                put_off.update(best.explains)
                leads = sorted([lead, *leads], key=put_off.__contains__)
            elif best:
                self.found.append(best)
                self.apply(best.change, best.scope)
                leads = [each for each in leads if self._distance[each] != AGREES]
            else:  # try another rule before the next of this one
                misses[kind(lead)] += 1
                self._missed.add(lead)
                leads.sort(key=lambda answer: answer.case.made_for == lead.case.made_for)

    def apply(self, change: Change, scope: When = ALWAYS) -> None:
        for answer in (answer for answer in self.answers if scope.covers(answer.case.occasion)):
            touched = self._reads(answer, change)
            self._rules[answer] = _changed(self._rules[answer], change)
            if touched:
                self._distance[answer] = self.measure(answer, {})
                del self._read[answer]
                self._missed.discard(answer)

    def is_undisputed(self, diagnosis: Diagnosis, leads: Iterable[CaseResult]) -> bool:
        slot = diagnosis.slot
        for answer in self.unexplained(leads):
            if diagnosis.scope.covers(answer.case.occasion) and self._reads(answer, diagnosis.change):
                rules = self._rules[answer]
                was = (
                    _changed(rules, {slot: slot.written_in(answer.case.rules)})
                    if slot.option in OPTIONS
                    else answer.case.rules
                )
                if self._distance[answer][0] == 2 and _verdicts(answer.case, rules) != _verdicts(answer.case, was):
                    return False  # it bears on this answer, and yet does not explain it
                others = [{slot: value} for value in _values(self._rules[answer], slot, [])]
                if any(self.measure(answer, other) < self._distance[answer] for other in others):
                    return False
        return True

    def is_idle(self, change: Change) -> bool:
        """Whether every answer that agrees now still would."""
        rule = {rule_of(slot.option) for slot in change}
        likeliest = sorted(self.answers, key=lambda answer: rule.isdisjoint(answer.case.made_for))
        return not any(self._objects(answer, change) for answer in likeliest)

    def gain(self, change: Change, scope: When = ALWAYS, least: int = 1) -> tuple[int, list[CaseResult]] | None:
        """How many more answers would agree, if it is at least so many; and those that it would explain."""
        touched = self.answers if scope is ALWAYS else [a for a in self.answers if scope.covers(a.case.occasion)]
        if not self.lenient and any(self._objects(answer, change) for answer in touched[:1]):
            return None
        explained = []
        for answer in (each for each in touched if self._distance[each] != AGREES and self._reads(each, change)):
            if (distance := self.measure(answer, change)) == AGREES:
                explained.append(answer)
            elif not self.lenient and distance[0] == 2 and distance > self._distance[answer]:
                return None
        gain = len(explained)
        for answer in [each for each in touched if self._distance[each] == AGREES]:
            if gain < least:
                return None
            if self._objects(answer, change):
                self.answers.remove(answer)
                self.answers.insert(0, answer)  # it is likely to rule out the next suspect too
                gain -= 1 if self.lenient else len(self.answers)
        return (gain, explained) if gain >= least else None

    def _objects(self, answer: CaseResult, change: Change) -> bool:
        """Whether it agrees now, and then would not."""
        agrees = self._distance[answer] == AGREES
        return agrees and self._reads(answer, change) and self.measure(answer, change) != AGREES

    def _best(self, lead: CaseResult) -> Diagnosis | None:
        tried = sorted(((self.measure(lead, c), slot, c) for slot, c in self._changes(lead, {})), key=itemgetter(0))
        best = self._best_of(lead, [(slot, change) for distance, slot, change in tried if distance == AGREES])
        if best or not self.lenient:
            return best
        nearer = [change for distance, _, change in tried if distance < self._distance[lead]]
        one_each = list({repr(list(change)): change for change in nearer[::-1]}.values())[::-1]
        firsts = list({repr(change): change for change in (*nearer[:3], *one_each)}.values())[:MOST_FIRSTS]
        if lead.case.level == "score":  # a score is no nearer until the option that is switched on has its value too
            firsts += [change for _, _, change in tried if self._switches_on(lead, change)]
        firsts += self.detours(lead)
        return self._best_of(lead, [pair for first in firsts for pair in self._pairs(lead, first)])

    def detours(self, lead: CaseResult) -> list[Change]:
        """Changes that bring the lead no nearer, and yet are worth trying with a second."""
        return []

    def _switches_on(self, lead: CaseResult, change: Change) -> bool:
        before, after = self._rules[lead], _changed(self._rules[lead], change)
        more = any(option.applies(after) and not option.applies(before) for option in OPTIONS.values())
        return more and mismatches(lead, before) != mismatches(lead, after)

    def _best_of(self, lead: CaseResult, suspects: list[tuple[Slot, Change]]) -> Diagnosis | None:
        fitting: list[tuple[int, Diagnosis]] = []
        for slot, change in suspects:
            for scope in _scopes(lead.case, slot) if self.scoped else [ALWAYS]:
                if gain := self.gain(change, scope, max((each for each, _ in fitting), default=1)):
                    fitting.append((gain[0], Diagnosis(slot, change, scope, tuple(sorted(gain[1], key=_length)))))
                    if scope == ALWAYS:
                        break
        if not fitting:
            return None
        made_for = lead.case.made_for

        def merit(entry: tuple[int, Diagnosis]) -> tuple[int, ...]:
            gain, each = entry
            usual = all(key not in OPTIONS or OPTIONS[key].is_usual(value) for (key, _), value in each.change.items())
            return gain, each.scope == ALWAYS, usual, rule_of(each.slot.option) in made_for

        most, best = max(fitting, key=merit)
        as_good = (each.change[each.slot] for gain, each in fitting if (each.slot, gain) == (best.slot, most))
        return replace(best, exact=all(value == best.change[best.slot] for value in as_good))

    def _pairs(self, lead: CaseResult, first: Change) -> Iterator[tuple[Slot, Change]]:
        """This change with a second: to bring the lead the rest of the way, or to mend what the first one breaks."""
        agreeing = (each for each in self.answers if self._distance[each] == AGREES and self._reads(each, first))
        if amiss := next((each for each in chain([lead], agreeing) if self.measure(each, first) != AGREES), None):
            for slot, second in self._changes(amiss, first):
                both = {**first, **second}
                if slot not in first and self.measure(amiss, both) == self.measure(lead, both) == AGREES:
                    yield slot, both

    def _changes(self, lead: CaseResult, first: Change) -> Iterator[tuple[Slot, Change]]:
        rules = _changed(self._rules[lead], first)
        amounts = _amounts(mismatches(lead, rules))
        for slot in slots_read_by(lead.case, slots_of(rules), rules):
            if slot in self.fixed:
                continue
            followers = [Slot(key) for key in FOLLOWERS if OPTIONS[key].follows == slot.option]
            for value in _values(rules, slot, amounts):
                yield slot, dict.fromkeys((slot, *(f for f in followers if f.option not in rules.following)), value)
                if followers:  # they may have stayed as they were
                    yield slot, {slot: value} | {each: each.written_in(rules) for each in followers}
        yield from _special_books(lead.case, rules, amounts)

    def rules_for(self, answer: CaseResult, change: Change) -> Rules:
        return _changed(self._rules[answer], change)

    def measure(self, answer: CaseResult, change: Change) -> Distance:
        """Less is nearer: the right verdicts but a wrong outcome, or else a wrong verdict that comes later."""
        try:
            found = mismatches(answer, self.rules_for(answer, change))
        except (BadInput, LookupError):  # a position that makes no sense under these rules
            return 3, 0
        if found and found[0].field in ("results", "accepted", "rejected"):
            return (3, 0) if found[0].field == "rejected" else (2, -(found[0].at or 0))
        return (1, len(found)) if found else AGREES

    def _reads(self, answer: CaseResult, change: Change) -> bool:
        """False only if the change cannot alter the expected answer."""
        if answer not in self._read:
            case, sides = answer.case, answer.case.occasion.seating.sides
            read = slots_read(lambda rules: case.solve((rules,) * sides), self._rules[answer])
            keys = with_tied({slot.option for slot in read if slot.option != VALUES})
            self._read[answer] = {*read, *keys}
        seen = self._read[answer]
        return any(slot in seen or slot.option in seen or slot.option in CONDITIONS for slot in change)


class _Same:
    """A change as a key."""

    def __init__(self, change: Change) -> None:
        self.change, self.text = change, repr(change)

    def __hash__(self) -> int:
        return hash(self.text)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and self.text == other.text


def _changed(rules: Rules, change: Change) -> Rules:
    return _remembered(rules, _Same(change)) if change else rules


@lru_cache(maxsize=4096)
def _remembered(rules: Rules, key: _Same) -> Rules:
    return changed(rules, key.change)


def _values(rules: Rules, slot: Slot, amounts: list[int]) -> list[Any]:
    """The likely values; and for points, those that are out by one of these amounts."""
    if slot.option not in OPTIONS or (now := slot.written_in(rules)) is None:
        return neighbours(rules, slot)
    kind, found = OPTIONS[slot.option].kind, neighbours(rules, slot)
    if isinstance(kind, Points):
        found += [now + amount for amount in amounts if kind.low <= now + amount <= kind.high]
    elif isinstance(kind, Special):
        found += [now | {"bonus": now["bonus"] + amount} for amount in amounts]
    elif isinstance(kind, Threshold):
        found += sorted(range(0, min(2 * now + 150, 2000), POINT_STEP), key=lambda points: abs(points - now))
    elif isinstance(kind, Packets):  # a deal shows the sum of those face down, but not how it is split
        found += [
            [*now[:at], now[at] + by, now[at + 1] - by, *now[at + 2 :]]
            for at in range(1, len(now) - 1)
            for by in range(1 - now[at], now[at + 1])
        ]
    elif not isinstance(kind, Members):
        found += neighbours(rules, slot, wide=True)
    return list({repr(value): value for value in found if value != now}.values())


def _special_books(case: Case, rules: Rules, amounts: list[int]) -> Iterator[tuple[Slot, Change]]:
    """A bonus of its own for the rank of a lone book that is scored otherwise."""
    melds = read_melds(case.query.body["sides"][0]["melds"], rules) if case.level == "score" else ()
    if len(melds) == 1 and amounts and melds[0].rank in Special.fields["rank"].choices:
        name = _PLURALS.get(melds[0].rank) or card_name(melds[0].rank, plural=True).lower()
        if (slot := Slot(SPECIAL, name)).value_in(rules) is None:
            bonus = amounts[0] + book_bonus(rules, "dirty" if melds[0].wilds else "clean")
            book = {"rank": melds[0].rank, "bonus": bonus, "counts_as": "own"}
            yield from ((slot, {slot: book | {"clean_only": only}}) for only in (True, False) if bonus >= 0)


_PLURALS = {
    "3": "threes",
    "3B": "threes",
    "4": "fours",
    "5": "fives",
    "6": "sixes",
    "7": "sevens",
    "8": "eights",
    "9": "nines",
    "10": "tens",
}


def _amounts(found: list[Mismatch]) -> list[int]:
    """By how much one value could be off, to put a score out by as much as it is."""
    gaps = [each.actual - each.expected for each in found if each.field == "scores" and each.at is not None]
    return [sign * gap // n for gap in gaps for n in range(1, 15) if not gap % n for sign in (1, -1)]


def _scopes(case: Case, slot: Slot) -> Iterator[When]:
    yield ALWAYS
    at, option = case.occasion, OPTIONS.get(slot.option)
    if option and option.takes_schedule:
        yield When(at.round, at.round)
        yield When(players=at.players)
    if option and option.by_score:
        yield from (claim.when for claim, _ in case.ruleset.stated(*slot, at) if claim.when != ALWAYS)


def _verdicts(case: Case, rules: Rules) -> list[bool]:
    return [verdict["accepted"] for verdict in case.expected_under(rules).get("results", ())]


def _length(answer: CaseResult) -> int:
    return len(answer.case.query.body.get("moves", ()))
