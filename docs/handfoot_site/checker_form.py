"""What the checker's form needs before Python has loaded: its questions, and each starting sheet's answers."""

from typing import Any

from checker.bridge.answers import answers
from checker.bridge.conditions import common_conditions
from checker.bridge.reading import FILE, bequeathed, unused
from checker.bridge.wording import words
from handfoot import RuleSet, draft, load
from handfoot import kinds as k
from handfoot.cards import CARDS, NATURALS, card_name
from handfoot.data import built_in_sheets, rulebook_names
from handfoot.draft.readings import CORRECTED
from handfoot.kinds import USUAL_BOOKS
from handfoot.numbered import numbered_rules
from handfoot.options import OPTIONS, SEATINGS, Option
from handfoot.seating import MOST_PLAYERS, Seating, seatings_in_words
from handfoot.sheets.claims import SCHEDULES
from handfoot.sheets.model import FORMAT
from handfoot.sheets.ruleset import defaults
from handfoot.sheets.text import MOST_BYTES
from handfoot_site.library import rule_url

COMMON = 8  # questions of this weight come first, and the rest are folded by chapter


def form() -> dict[str, Any]:
    starts = {name: _start(load(name, allow_conflicts=True)) for name in built_in_sheets()}
    by_rule = sorted(OPTIONS.values(), key=lambda option: list(numbered_rules()).index(option.rule))
    return {
        "format": FORMAT,
        "unnamed": FILE,
        "most_bytes": MOST_BYTES,
        "most_file_bytes": max(MOST_BYTES, draft.MOST_BYTES),
        "corrected": CORRECTED,
        "rivals": {key: option.instead_of for key, option in OPTIONS.items() if option.instead_of},
        "questions": [_question(option) for option in by_rule],
        "conditions": common_conditions(),
        "rulebooks": rulebook_names(),
        "starts": starts | {"": _start(defaults()) | {"name": "the usual rules"}},
        "cards": [[card, card_name(card), card_name(card, plural=True)] for card in CARDS],
        "naturals": NATURALS,
        "books": USUAL_BOOKS,
        "rules": {id: rule_url(id) for id in numbered_rules()},
    }


def _start(ruleset: RuleSet) -> dict[str, Any]:
    found = answers(ruleset)
    said = {key: words(key, value) for key, value in found.items()}
    inherited = bequeathed(ruleset)
    return {"name": ruleset.name, "answers": found, "words": said, "unused": unused(ruleset), "rules": inherited}


def _question(option: Option) -> dict[str, Any]:
    schedules = [*(SCHEDULES if option.by_score else SCHEDULES[:2])]
    if isinstance(option.kind, k.Number | k.Decks):
        schedules.append("then_add")
    common = option.weight >= COMMON or option.key == SEATINGS
    return {
        "key": option.key,
        "question": option.question.replace(" score", " cost") if _is_a_cost(option) else option.question,
        "label": option.label,
        "rule": option.rule,
        "topic": numbered_rules()[option.rule].chapter,
        "common": common,
        "schedules": schedules if option.takes_schedule and not option.kind.in_parts else [],
        "kind": _kind(option.kind) | {"costs": _is_a_cost(option), "rare": option.later_words if common else ()},
    }


def _is_a_cost(option: Option) -> bool:
    """What is usually a loss is asked for as one, so that nobody has to type a minus sign."""
    usual = OPTIONS[option.follows].default if option.follows else option.default
    return isinstance(option.kind, k.Points) and isinstance(usual, int) and usual < 0


def _kind(kind: k.Kind) -> dict[str, Any]:
    """`control` names a function in page/js/controls.js. Choices are pairs, as JavaScript would sort numeric keys."""
    match kind:
        case k.Points() if kind.low < 0:
            return {"control": "score", "high": kind.high}
        case k.Number():
            limits = {name: getattr(kind, name) for name in ("low", "high", "unit", "zero")}
            return {"control": "number", **limits, "unlimited": next(iter(kind.choices.items()), None)}
        case k.Flag():
            return {"control": "choice", "choices": [(value, kind.words(value)) for value in (True, False)]}
        case k.Choice():
            return {"control": "choice", "choices": list(kind.choices.items())}
        case k.Members():
            return {"control": "members", "choices": list(kind.choices.items())}
        case k.Seatings():
            return {"control": "seatings", "choices": _seatings()}
        case k.Decks():
            decks = ["players", *(f"players + {more}" for more in range(1, 10)), *range(1, k.MOST_DECKS + 1)]
            return {"control": "menu", "choices": [(each, kind.words(kind.read(each))) for each in decks]}
        case k.Special():
            return {"control": "special", "fields": {name: _kind(each) for name, each in kind.fields.items()}}
        case k.Packets():
            return {"control": "packets"}
        case k.Quota():
            return {"control": "quota"}
    raise NotImplementedError(f"The checker's form has no control for {type(kind).__name__}.")


def _seatings() -> list[tuple[str, str]]:
    every = [Seating(sides, size) for sides in range(2, MOST_PLAYERS + 1) for size in range(1, MOST_PLAYERS + 1)]
    return [
        (str(each), seatings_in_words([each])[0])
        for each in sorted(every, key=lambda each: each.players)
        if each.players <= MOST_PLAYERS
    ]
