"""Settles a question, and finds what else to ask: each fact is varied, and is asked only if the answer changes."""

from collections.abc import Hashable, Iterator
from typing import Any

from handfoot import BadInput, Move, RuleSet
from handfoot.cards import card_name
from handfoot.doubts import position_doubts
from handfoot.moves import THREES
from handfoot.numbered import numbered_rules
from handfoot.play.laying import growths
from handfoot.rulebook import in_own_words, legend, rule_text, to_html
from handfoot.rulebook.family import own_statements
from handfoot.rules import scores_the_table
from handfoot.rules.books import book_bonus, book_kind
from handfoot.sheets.model import Statement
from handfoot.words import book_words, capital, counted, figure

from . import facts, watched
from .facts import Fact, Given
from .plays import QUESTIONS, Question, Ruling

_WHOLE_TABLE = ("R6.1", "R9.1")  # doubts under these rules are of all a side's melds, which nobody is asked for


def settle(ruleset: RuleSet, question: str, given: Given, usual: Given) -> dict[str, Any]:
    """`given` is what the player has said. `usual` is what to suppose of the rest, such as the pad's round."""
    asked = QUESTIONS[question]
    if not all(given.get(fact.key) for fact in asked.needs):
        return {"fields": [], "answer": None}
    always = (*asked.needs, *asked.offers)
    open_facts = _facts(ruleset, given, usual)
    known = {fact.key: fact.usual for fact in (*open_facts, *always)} | dict(given) | dict(asked.settles)
    open_facts = [fact for fact in open_facts if fact.key not in {*asked.settles, *(each.key for each in always)}]
    try:
        ruling = asked.judge(ruleset, known)
    except BadInput as error:  # what was said stays in sight, to be put right
        return {
            "fields": [fact.field(ruleset) for fact in open_facts if fact.key in given],
            "answer": {"unsure": str(error)},
        }
    gist = _gist(asked, ruling)
    # The kinds of book are asked together, or one would be counted as another.
    topics = {"books"} if asked.by_steps else set()
    topics.update(watched.topics(ruling.setting.position.rules, asked.conditions, known))
    for fact in open_facts:
        if _topic(fact) not in topics and (fact.key in given or _matters(ruleset, asked, known, fact, gist)):
            topics.add(_topic(fact))
    to_ask = {fact.key: fact for fact in open_facts if _topic(fact) in topics}
    if ruling.allowed and "opened" in to_ask and "opened" not in given:
        ruling = _if_opened(ruling, asked.judge(ruleset, known | {"opened": False}))
    return {"fields": [fact.field(ruleset) for fact in to_ask.values()], "answer": _answer(ruleset, asked, ruling)}


def _if_opened(ruling: Ruling, unopened: Ruling) -> Ruling:
    """The supposition that is most often wrong is said aloud."""
    refusal = unopened.verdict.refusal
    if not refusal:
        return ruling
    return ruling._replace(note=f"{ruling.note} If your side has opened. If not: {refusal.reason}".lstrip())


def _topic(fact: Fact) -> str:
    return fact.key.partition(".")[0]


def _facts(ruleset: RuleSet, given: Given, usual: Given) -> list[Fact]:
    occasion = [fact._replace(usual=usual.get(fact.key, fact.usual)) for fact in facts.occasion(ruleset)]
    rules = facts.rules_for(ruleset, {fact.key: fact.usual for fact in occasion} | dict(given))
    return [*occasion, *facts.of_the_play(rules, given), *facts.OF_THE_SCENE]


def _matters(ruleset: RuleSet, asked: Question, known: Given, fact: Fact, gist: Hashable) -> bool:
    for case in ({}, *fact.cases):
        start = {**known, **case, **asked.settles}
        gists = {_gist_if(ruleset, asked, start) if case else gist}
        for value in fact.values:
            if value != start[fact.key]:
                gists.add(_gist_if(ruleset, asked, start | {fact.key: value}))
            if len(gists - {None}) > 1:
                return True
    return False


def _gist_if(ruleset: RuleSet, asked: Question, given: Given) -> Hashable:
    try:
        return _gist(asked, asked.judge(ruleset, given))
    except BadInput:  # these cards could not be so
        return None


def _gist(asked: Question, ruling: Ruling) -> Hashable:
    """As a rule one no is as good as another, but the minimum is part of its answer."""
    refusal = ruling.verdict.refusal
    count = ruling.opening if not refusal or refusal.code == "short-opening" else None
    minimum = count[1] if count else None
    reason = refusal.code if refusal and asked.by_steps else None
    return ruling.allowed, bool(ruling.unsure), minimum, reason


def _answer(ruleset: RuleSet, asked: Question, ruling: Ruling) -> dict[str, Any]:
    if ruling.unsure:
        return {"unsure": in_own_words(ruleset, ruling.unsure)}
    refusal = ruling.verdict.refusal
    rule = refusal.rule if refusal else asked.rule
    reasons = [refusal.reason if refusal else "", ruling.note, *(_what_it_makes(ruling) if ruling.allowed else ())]
    title, text = in_own_words(ruleset, numbered_rules()[rule].title), rule_text(ruleset, rule)
    own = own_statements(ruleset)
    doubts = (doubt.reason for doubt in position_doubts(ruling.setting.position) if doubt.rule not in _WHOLE_TABLE)
    return {
        "allowed": ruling.allowed,
        "code": refusal and refusal.code,
        "reason": in_own_words(ruleset, " ".join(filter(None, reasons))),
        "way": [step for move in ruling.moves for step in _steps(move)] if ruling.allowed else [],
        "doubts": [in_own_words(ruleset, doubt) for doubt in doubts],
        "rule": {"id": rule, "title": title, "html": to_html(f"{text}\n\n{legend(text)}")},
        "unchecked": [each.says for each in own if each.text_only and _bears_on(each, rule, asked.rule)],
    }


def _what_it_makes(ruling: Ruling) -> Iterator[str]:
    start = ruling.setting.position
    if count := ruling.opening:
        enough = f"you need {figure(count[1])} to open" if count[0] >= count[1] else "the minimum is waived"
        yield f"That counts {counted(count[0], 'point')}, and {enough}."
    for before, after in growths(start.table, ruling.verdict.position.seen_from(start.seat).table):
        if (kind := book_kind(start.rules, after)) and kind != book_kind(start.rules, before):
            bonus = f": {counted(book_bonus(start.rules, kind), 'point')}" if scores_the_table(start.rules) else ""
            yield f"{capital(book_words(kind))} made{bonus}."


def _steps(move: Move) -> list[dict[str, Any]]:
    if move.action == "discard":
        return [{"words": "Discard", "cards": [move.card]}]
    if move == THREES:
        return [{"words": "Lay down red 3s", "cards": []}]
    steps = [(f"On the {card_name(lay.on, plural=True)}" if lay.on else "Lay", lay.cards) for lay in move.lays]
    return [{"words": words, "cards": cards} for words, cards in steps]


def _bears_on(statement: Statement, *rules: str) -> bool:
    """A rule kept as text may, unless it is filed under other chapters."""
    chapters = {numbered_rules()[id].chapter for id in rules}
    return not statement.see or any(numbered_rules()[id].chapter in chapters for id in statement.see)
