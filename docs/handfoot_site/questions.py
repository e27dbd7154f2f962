"""Puts the questions of `spec/questions.toml` to the engine."""

import tomllib
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from pydantic import BaseModel, ConfigDict

from handfoot import BadInput, Position, Refused, RuleSet, judge_meld, judge_moves, loads, score
from handfoot.cards import NATURALS, RED_THREE, show_melds
from handfoot.data import SPEC
from handfoot.doubts import without_early_permission
from handfoot.kinds import Members
from handfoot.options import OPTIONS, Rules
from handfoot.rules.threes import batch_size
from handfoot.rules.turn import cards_from_stock
from handfoot.samples import Samples
from handfoot.sheets.model import Statement
from handfoot.sheets.origins import authority, member_authority
from handfoot.sheets.summary import applies
from handfoot.sheets.writer import toml_value
from handfoot.verdicts import PlayVerdict
from handfoot.words import counted, listed
from handfoot_site.compare import Mark, cell, mark
from handfoot_site.library import Variant, variants


class Variation(BaseModel):
    """The same question with other cards, which may turn a yes into a no."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    when: str
    position: dict[str, Any] = {}
    moves: list[str] = []


class CommonQuestion(BaseModel):
    """The file's heading says what each key is for."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    id: str
    topic: str
    asks: str
    rule: str
    options: list[str] = []
    case: str = ""
    meld: str = ""
    score: dict[str, Any] = {}
    position: dict[str, Any] = {}
    moves: list[str] = []
    or_moves: list[str] = []
    with_books: bool = False
    what_happens: bool = False
    also_under: list[str] = []
    unless: list[Variation] = []

    def varied(self, variation: Variation) -> "CommonQuestion":
        cards = {"meld": "", "position": self.position | variation.position}
        return self.model_copy(update=cards | {"moves": variation.moves or self.moves, "unless": []})


class Reply(NamedTuple):
    headline: str  # "Yes", "No", some points, or what happens
    detail: str = ""
    rule: str = ""  # where a refusal cites one


class Shared(NamedTuple):
    """An answer, and the rulebooks that give it."""

    answer: Reply
    variants: list[Variant]
    marks: list[Mark]


@cache
def questions() -> tuple[CommonQuestion, ...]:
    data = tomllib.loads((SPEC / "questions.toml").read_text(encoding="utf-8"))
    return tuple(CommonQuestion(**entry) for entry in data["question"])


def by_topic() -> dict[str, list[CommonQuestion]]:
    """In the order of the file, which puts the commonest first."""
    grouped: dict[str, list[CommonQuestion]] = {}
    for question in questions():
        grouped.setdefault(question.topic, []).append(question)
    return grouped


def listed_under(topic: str) -> list[CommonQuestion]:
    """Its own questions, and then those of other topics that a reader would look for here."""
    return [*by_topic()[topic], *(question for question in questions() if topic in question.also_under)]


def cards_shown(question: CommonQuestion) -> dict[str, str]:
    """The cards that matter, in notation, by what to call them. A meld that only opens the side is left out."""
    position, played = question.position, " ".join(question.moves).split()
    melds = [meld.strip() for meld in position.get("table", "").split("/")]
    matters = any(meld[:1] in played for meld in melds) and not question.with_books
    shown = {
        "The cards": question.meld,
        "Your side has": position["table"] if matters else "",
        "The pile, top card last": position.get("pile", "") if "pickup" in played else "",
        "You hold": position.get("hand", "") if {"pickup", "meld"} & {*played} and not question.with_books else "",
    }
    return {label: cards for label, cards in shown.items() if cards}


def answers(question: CommonQuestion) -> list[Shared]:
    grouped: dict[Reply, Shared] = {}
    for variant in variants():
        given = answer(question, variant)
        shared = grouped.setdefault(given, Shared(given, [], []))
        shared.variants.append(variant)
        shared.marks.extend(_marks(question, variant))
    return list(grouped.values())


def answer(question: CommonQuestion, variant: Variant) -> Reply:
    ruleset = variant.ruleset
    if question.options and not applies(ruleset, question.options[0]):
        instead = (
            f"{OPTIONS[key].label}: {line.words}." for key in question.options for line in cell(variant, key).lines
        )
        return Reply("This cannot happen", " ".join(instead))
    reply = _reply(question, ruleset)
    if reply.headline != "Yes":
        return reply
    barred = [each.when for each in question.unless if _reply(question.varied(each), ruleset).headline == "No"]
    but = f"But not if {listed(barred, 'or if')}." if barred else ""
    return reply._replace(detail=f"{reply.detail} {but}".strip())


def _reply(question: CommonQuestion, ruleset: RuleSet) -> Reply:
    if question.meld:
        verdict = judge_meld(ruleset, question.meld)
        if verdict.refusal:
            return _no(verdict.refusal)
        return Reply("Yes", f"It is a {verdict.book} book." if verdict.book else "")
    if question.score:
        rules = {question.rule, *(OPTIONS[key].rule for key in question.options)}
        points = sum(line.points for line in score(ruleset, **question.score).lines if line.rule in rules)
        amount = counted(abs(points), "point")
        return Reply(f"You score {amount}" if points > 0 else f"You lose {amount}" if points else "Nothing")
    return _play(question, ruleset)


def _play(question: CommonQuestion, ruleset: RuleSet) -> Reply:
    scene = dict(question.position)
    if question.with_books:
        scene["table"] = " / ".join(filter(None, (books_to_go_out(ruleset.rules()), scene.get("table"))))
    start = without_early_permission(Position.arrange(ruleset, **scene))
    tries = [judge_moves(start, moves) for moves in (question.moves, question.or_moves) if moves]
    verdict = next((each for each in tries if each.legal), tries[0])
    if verdict.refusal:
        return _no(verdict.refusal)
    if not question.what_happens:
        return Reply("Yes")
    first, *rest = _events(start, verdict)
    return Reply(first, " ".join(f"{event}." for event in rest))


def books_to_go_out(rules: Rules) -> str:
    """Just the books that these rules ask for, in the highest ranks."""
    samples = Samples(rules)
    return show_melds(samples.books(samples.quota, NATURALS))


def _no(refusal: Refused) -> Reply:
    return Reply("No", refusal.reason, refusal.rule)


def _events(before: Position, verdict: PlayVerdict) -> Iterator[str]:
    """What the moves did, as far as a player would remark on it."""
    after = verdict.position.seen_from(before.seat)
    taken, drawn = len(before.pile) - len(after.pile), before.stock_size - after.stock_size
    if after.red_threes > before.red_threes:
        yield "Lay it on the table at once"
        if drawn > cards_from_stock(before.rules, with_top=False):
            yield "Draw another card in its place"
    elif after.hand.count(RED_THREE) > before.hand.count(RED_THREE):
        yield "Keep it in your hand"
        if batch := batch_size(before.rules):
            yield f"Red 3s are laid down {batch} at a time"
    if drawn < 0:
        yield "Shuffle the pile into a new stock, and draw"
        yield f"Leave the top {counted(len(after.pile), 'card')} as the pile"
    elif taken > 0:
        yield f"You take {counted(taken, 'card')}" if after.pile else "You take the whole pile"
    if after.in_foot and not before.in_foot:
        plays_on = verdict.position.seat == before.seat
        yield "Pick up your foot and play on" if plays_on else "Pick up your foot, but wait for your next turn"
    if after.round_over and after.went_out is None:
        yield "The round ends"
        yield "Nobody has gone out"


def _marks(question: CommonQuestion, variant: Variant) -> list[Mark]:
    ruleset = variant.ruleset
    if not question.options:  # the rule has no option, so look at who speaks of it
        about = [s for s in variant.under(question.rule) if s in ruleset.statements]
        return [Mark(variant, s) for s in about if s.overrules or all(other.is_ruling for other in about)][:1]
    rested_on = (each for key in question.options if applies(ruleset, key) for each in _basis(question, variant, key))
    found = (mark(variant, statement) for statement in rested_on)
    return list({each.ruling.kind: each for each in found if each}.values())


@cache
def _changed(variant: Variant, line: str) -> RuleSet:
    return loads(f'extends = "{variant.slug}"\n{line}')


def _basis(question: CommonQuestion, variant: Variant, key: str) -> list[Statement | None]:
    """The statements behind this option, or behind those of its members, that the answer would change without."""
    ruleset, kind = variant.ruleset, OPTIONS[key].kind
    setting, reply = ruleset.setting(key), _reply(question, ruleset)

    def changes_it(value: object) -> bool:
        try:
            other = _reply(question, _changed(variant, f"{key} = {toml_value(value)}"))
        except BadInput:  # the cards pictured could not be on the table
            return False
        return (other.headline, other.rule) != (reply.headline, reply.rule) or (
            question.what_happens and other != reply
        )

    if isinstance(kind, Members):
        members = (each for each in kind.choices if changes_it(sorted({*setting.value} ^ {each})))
        return [member_authority(ruleset.stated(key), member) for member in members]
    return [authority(setting.statements)] if any(map(changes_it, kind.neighbours(setting.value, wide=True))) else []
