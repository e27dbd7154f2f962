"""Examples that play moves. The referee cannot be translated whole, so its runs stand in for it."""

from collections.abc import Iterator
from typing import Any

from handfoot import BadInput, Position, judge_moves
from handfoot.cards import parse_cards, parse_melds
from handfoot.conditions import Condition
from handfoot.options import BOOK_CAP, OPTIONS, SPECIAL, VALUES, Rules
from handfoot.play.arrange import Scene, arrange
from handfoot.sheets.entries import PlayExample
from handfoot.sheets.model import Statement
from handfoot.verdicts import PlayVerdict
from handfoot_verify.checker.changes import Changes, changed, extremes
from handfoot_verify.checker.goals.examples import ExampleGoal
from handfoot_verify.checker.report import Witness
from handfoot_verify.checker.subject import Case, Subject
from handfoot_verify.terms import Term, every, negate, some
from handfoot_verify.unknowns import ALWAYS_KNOWN, Unknowns, has_value

MOST_OUTCOMES = 10  # different ways of going wrong, from each of which every single change is tried

# No move is allowed or refused on account of these.
_SCORING = (
    *("setup.exact_cut_bonus", "setup.upcards", "setup.bad_upcards", "setup.on_bad_upcard", "opening.short_penalty"),
    *("books.clean", "books.dirty", "books.wild", "black_threes.caught", "going_out.bonus", "game.tie"),
    *(f"red_threes.{name}" for name in ("laid", "laid_unopened", "set_size", "set_points", "caught")),
)

Fix = tuple[Changes, tuple[Condition, ...]]  # other values, and conditions set aside


class MovesGoal(ExampleGoal[PlayExample]):
    reads = tuple(key for key in OPTIONS if key not in (*_SCORING, *ALWAYS_KNOWN))

    def __init__(self, statement: Statement, example: PlayExample, subject: Subject) -> None:
        super().__init__(statement, example)
        self.subject = subject
        self.position = example.model_dump(exclude_defaults=True, include=set(Scene._fields))

    def _replay(self, rules: Rules) -> PlayVerdict:
        return judge_moves(Position(arrange(rules, Scene(**self.position))), self.example.moves)

    def judge(self, rules: Rules) -> str:
        verdict = self._replay(rules)
        if verdict.legal == self.example.legal:
            return ""
        if refusal := verdict.refusal:
            return f"“{self.example.moves[len(verdict.played)]}” is refused under {refusal.rule}. {refusal.reason}"
        return "The example refuses this play, but the rules allow it."

    def formula(self, rules: Rules, unknowns: Unknowns, played: Rules) -> Term:
        """One of the changes under which the example came out as it claims."""
        flags: dict[Condition, Term] = {each.condition: each.guard for each in rules.conditions}  # type: ignore[attr-defined]
        return some(
            every((*_same_as(rules, changed(played, changes), changes), *(negate(flags[each]) for each in without)))
            for changes, without in self._fixes(played)
        )

    def _fixes(self, played: Rules) -> Iterator[Fix]:
        """Try each option at other values. Where that moves the refusal or switches an option on, go on from there."""
        (case,) = self.cases(self.subject)
        follows = not self.subject.ruleset.stated(BOOK_CAP, None, case.occasion)
        steps = list(self._steps(case, played))
        seen = {start := self._outcome(played)}
        can_arise = start is not None and start[0] >= 0  # if so, a change that stops it arising leads nowhere
        queue: list[tuple[Fix, list[Fix]]] = [(({}, ()), steps)]
        for (changes, without), onward in queue:
            before = changed(played, changes, follows, without)
            for more, also_without in onward:
                if more.keys() & changes.keys():
                    continue
                fix = {**changes, **more}, (*without, *also_without)
                rules = changed(played, fix[0], follows, fix[1])
                if (outcome := self._outcome(rules)) is None:
                    yield fix
                elif outcome not in seen and len(seen) <= MOST_OUTCOMES and not (can_arise and outcome[0] < 0):
                    seen.add(outcome)
                    queue.append((fix, steps))
                elif not changes and (woken := _woken(before, rules, steps)):
                    queue.append((fix, woken))

    def _steps(self, case: Case, played: Rules) -> Iterator[Fix]:
        for slot in self.subject.slots(self.reads):
            if slot[0] != VALUES or slot[1] in _cards_in(self.example):
                value = self.subject.ruleset.setting(*slot, case.occasion).value
                yield from (({slot: other}, ()) for other in extremes(slot[0], value))
        conditions = tuple(dict.fromkeys(played.conditions))
        yield from (({}, (condition,)) for condition in conditions)
        if len(conditions) > 1:
            yield {}, conditions

    def _outcome(self, rules: Rules) -> tuple[int, str] | None:
        """How far the moves get (-1: the position cannot arise), and why. None where the example holds."""
        try:
            verdict = self._replay(rules)
        except BadInput as error:
            return -1, "".join(filter(str.isalpha, str(error)))
        return (
            None if verdict.legal == self.example.legal else (len(verdict.played), getattr(verdict.refusal, "code", ""))
        )

    def explain(self, subject: Subject, case: Case) -> tuple[str, Witness]:
        return self.fault(subject.rules(case)), play_witness(subject, case, self.position, tuple(self.example.moves))


def play_witness(subject: Subject, case: Case, position: dict[str, Any], moves: tuple[str, ...]) -> Witness:
    labels = {"hand": "Holding", "foot": "Foot", "table": "Table", "pile": "Pile", "stock": "Top of the stock"}
    cards = {label: parse_melds(position[key]) for key, label in labels.items() if position.get(key)}
    context = {"round": case.round, "seating": str(case.seating), "score": case.score}
    return Witness(cards, (), moves, position | context, subject.command(case, "judge", moves, position))


def _cards_in(example: PlayExample) -> set[str]:
    return set(parse_cards(" ".join((example.hand, example.foot or "", example.pile or "", example.stock))))


def _woken(before: Rules, after: Rules, steps: list[Fix]) -> list[Fix]:
    options = {key for key, option in OPTIONS.items() if option.only_if(after) and not option.only_if(before)}
    return [step for step in steps if any(option in options for option, _ in step[0])] if options else []


def _same_as(unknown: Rules, known: Rules, slots: Changes) -> Iterator[Term]:
    for option, part in slots:
        term, value = (OPTIONS[option].value_in(rules) for rules in (unknown, known))
        if option == SPECIAL:
            term, value = (next(book for book in books if book.name == part) for books in (term, value))
        yield has_value(term[part], value[part]) if option == VALUES else has_value(term, value)
