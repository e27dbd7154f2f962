"""From nothing to a sheet: the seatings, one occasion in full, the other occasions, and last the whole suite."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import product

from handfoot import BadInput, RuleSet, load, loads
from handfoot.data import rulebook_names
from handfoot.kinds import POINT_STEP
from handfoot.limits.questions import FAMILIES, Counting, Family, Limit, playing, scoring
from handfoot.occasions import Occasion
from handfoot.options import OPTIONS, SEATINGS, Slot
from handfoot.options.change import changed, neighbours, slots_of
from handfoot.seating import MOST_PLAYERS, Seating
from handfoot.sheets.ruleset import defaults
from handfoot.sheets.writer import toml_line
from handfoot_conform.cases import suite
from handfoot_conform.cases.corners import CORNERS
from handfoot_conform.cases.from_limits import ROUNDS_TO_A_TARGET, limit_cases
from handfoot_conform.discovery import measures
from handfoot_conform.discovery.inquiry import Inquiry
from handfoot_conform.discovery.reasons import follow_reasons
from handfoot_conform.discovery.sheet import Findings, key_of
from handfoot_conform.running.fit import Fit
from handfoot_conform.running.process import Breakdown
from handfoot_conform.running.report import RunReport, report_on
from handfoot_conform.running.runner import CaseResult, Runner

MOST_GUESSES = 8  # at one step
MOST_SUITES = 3  # that are run, while they still change the sheet
LAST_ROUND_ASKED = 6  # of a game to a target
LOWEST_SCORE, HIGHEST_SCORE = -10_000, 100_000
_A_DRAW = playing("R3.2", "a draw", "draw", hand="K K K")


@dataclass(frozen=True)
class Discovery:
    text: str
    ruleset: RuleSet
    unshown: list[str]  # options that no answer bore on
    report: RunReport  # of the sheet's own cases: its problems are what no sheet explains


def discover(
    runner: Runner, on_step: Callable[[str], object] = id, rulebooks: Iterable[str] | None = None
) -> Discovery:
    """An engine that plays one of the `rulebooks` in every answer is simply said to play it."""
    try:
        runner.levels, runner.with_defaults = runner.adapter.greet(), True
    except Breakdown as breakdown:
        raise BadInput(f"The adapter failed the handshake. {breakdown}\n{breakdown.stderr}".strip()) from None
    name = "".join(filter(str.isprintable, runner.adapter.name))[:80] or "My engine"
    on_step("Asking who plays")
    seatings, told = _seatings(runner)
    for rulebook in rulebook_names() if rulebooks is None else rulebooks:
        if told and (found := _as_rulebook(runner, rulebook, name, seatings)):
            return found
    on_step("Working out the first round")
    first = _first_round(runner, seatings)
    findings = Findings(seatings, {first.at: first.rules})
    if "turn" in runner.levels:
        highest = (first.rules.game.target or HIGHEST_SCORE) // POINT_STEP * POINT_STEP - POINT_STEP
        findings.bands[measures.MINIMUM] = measures.bands(first, LOWEST_SCORE, highest)
    on_step("Trying the other rounds and seatings")
    inquiries = [first, *_other_occasions(first, seatings)]
    last = max(inquiries, key=lambda each: each.at.round)  # where the minimum is highest, more rules can show
    known = len(last.fit.found)
    _try_rare_rules(last, [family for family in FAMILIES if "round" in family.every])
    for diagnosis, inquiry in product(last.fit.found[known:], inquiries):
        if inquiry.fit.is_idle(diagnosis.change):
            inquiry.settle(diagnosis.change)
    findings.rules |= {inquiry.at: inquiry.rules for inquiry in inquiries}
    _prefer_round_minimums(findings)
    findings.unshown = {slot for slot in _unshown(first) if findings.is_usual(slot) and slot.option != SEATINGS}
    findings.unshown -= {Slot("game.rounds")} if first.rules.game.tie == "shared" else set()
    findings.unshown |= set() if told else {Slot(SEATINGS)}
    for left in reversed(range(MOST_SUITES)):
        on_step("Running the sheet's own cases")
        ruleset = loads(text := findings.text(name), "the discovered sheet")
        results = [runner.try_case(case) for case in suite.build(ruleset)]
        if not (left and _mend(findings, results)):
            break
    on_step("Studying what is left")
    unshown = [key_of(slot) for slot in findings.slots if slot in findings.unshown]
    return Discovery(text, ruleset, unshown, report_on(results, runner))


def _seatings(runner: Runner) -> tuple[list[Seating], bool]:
    """One with partners first, as it shows most; and whether the engine told any from the others."""
    every = [
        Seating(sides, size) for sides in range(2, MOST_PLAYERS + 1) for size in range(1, MOST_PLAYERS // sides + 1)
    ]
    every.sort(key=lambda each: (each.side_size == 1, abs(each.players - 4), each.players))
    rules = changed(defaults().rules(), {Slot(SEATINGS): list(map(str, every))})
    questions = Limit("R1.2", "the shoe", Counting()), _A_DRAW, scoring("R11.1", "nothing")

    def is_played(seating: Seating) -> bool:
        inquiry = Inquiry(runner, changed(rules, {Slot("setup.decks"): seating.players + 1}), Occasion(1, seating))
        return "rejected" not in next(filter(None, map(inquiry.ask, questions)), {"rejected": ""})

    if not (played := list(filter(is_played, every))):
        inquiry = Inquiry(runner, rules, Occasion())
        raise BadInput(f"The adapter answers no question at any seating. {inquiry.excuse(questions)}".strip())
    return (played, True) if played != every else (list(defaults().seatings), False)


def _as_rulebook(runner: Runner, rulebook: str, name: str, seatings: list[Seating]) -> Discovery | None:
    if set(load(rulebook).seatings) != set(seatings) or not {"turn", "score"} <= set(runner.levels):
        return None
    text = f"format = 1\n{toml_line('name', name)}\n{toml_line('extends', rulebook)}\n"
    ruleset = loads(text)
    if any(runner.try_case(case).status in ("failed", "errored") for case in limit_cases(ruleset)):
        return None
    report = report_on([runner.try_case(case) for case in suite.build(ruleset)], runner)
    return Discovery(text, ruleset, [], report) if report.success and not report.counts["skipped"] else None


def _first_round(runner: Runner, seatings: list[Seating]) -> Inquiry:
    at = Occasion(1, seatings[0])
    inquiry = Inquiry(runner, changed(defaults().rules_at(at), {Slot(SEATINGS): list(map(str, seatings))}), at)
    draws = [inquiry.ask(_A_DRAW, {Slot("draw.cards"): count}) for count in (1, 3)]
    if draws[0] and draws[0] != draws[1]:
        raise BadInput("This adapter plays whatever options it is sent, so it has no sheet of its own to discover.")
    for measure in (measures.shoe, measures.deal, measures.book_size, measures.length):
        inquiry.settle(measure(inquiry))
    _work_out(inquiry, [*FAMILIES, *CORNERS])
    pile = [family for family in FAMILIES if family.tries("R7.1")]
    inquiry.refine(pile, ("turn",), staging={Slot("setup.upcards"): 20})  # so that the pile may hold any card
    _try_rare_rules(inquiry, FAMILIES)
    for slot in slots_of(inquiry.rules, OPTIONS):  # of two values that fit, the usual one
        leader = OPTIONS[slot.option].follows
        usual = {slot: Slot(leader).written_in(inquiry.rules) if leader else slot.written_in(defaults().rules_at(at))}
        measured = slot.option == SEATINGS or slot in inquiry.fit.fixed
        plain = slot.part is None and not OPTIONS[slot.option].instead_of
        if plain and not measured and usual[slot] != slot.written_in(inquiry.rules) and inquiry.fit.is_idle(usual):
            inquiry.settle(usual)
    follow_reasons(inquiry)
    return inquiry


def _try_rare_rules(inquiry: Inquiry, among: list[Family]) -> None:
    """The catalogue asks about some rules only where they are played. So each that no answer rules out is supposed."""
    for slot in slots_of(inquiry.rules, OPTIONS):
        option = OPTIONS[slot.option]
        families = [family for family in among if family.tries(option.rule)]
        rare = [value for value in neighbours(inquiry.rules, slot) if not option.is_usual(value)]
        for value in rare[: len(option.later_words) or 2]:
            if families and option.applies(inquiry.rules) and inquiry.fit.is_idle({slot: value}):
                inquiry.refine(families, staging={slot: value})
    if inquiry.refine(among):
        _work_out(inquiry, among)


def _work_out(inquiry: Inquiry, families: list[Family]) -> None:
    """Each step needs those before it: an opening needs a draw and legal melds, and going out needs books."""
    drawing = [family for family in families if family.tries("R3.7") and not family.tries("R7.1")]
    for some, levels in ((families, ("score", "meld", "game")), (drawing, ("turn",))):
        for _ in range(MOST_GUESSES):
            if not inquiry.refine(some, levels):
                break
    for _ in range(MOST_GUESSES):
        for measure in (measures.minimum, measures.quota) if "turn" in inquiry.runner.levels else ():
            inquiry.settle(found := measure(inquiry))
            inquiry.fit.fixed.update(found)
        if not inquiry.refine(families):
            break


def _other_occasions(first: Inquiry, seatings: list[Seating]) -> Iterator[Inquiry]:
    """Each round starts from the one before. Other seatings get only the questions that go by seating."""
    game, inquiry = first.rules.game, first
    last = game.rounds + 2 * (game.tie == "extra_round") if game.rounds else LAST_ROUND_ASKED
    for round in range(2, last + 1):
        inquiry = Inquiry(first.runner, inquiry.rules, first.at._replace(round=round))
        if "results" in (first.ask(_A_DRAW) or {}) and "results" not in (inquiry.ask(_A_DRAW) or {}):
            if "game" not in first.runner.levels:  # so this is all that tells how long a game is
                first.settle({Slot("game.rounds"): round - 1, Slot("game.tie"): "shared"})
            break
        inquiry.settle(measures.shoe(inquiry))
        inquiry.settle(measures.deal(inquiry))
        in_full = round <= (game.rounds or ROUNDS_TO_A_TARGET)
        _work_out(inquiry, [each for each in FAMILIES if in_full and not each.tries("R11.3")])
        yield inquiry
    for seating in {each.players: each for each in seatings[::-1] if each.players != first.at.players}.values():
        inquiry = Inquiry(first.runner, first.rules, Occasion(1, seating))
        usual = {Slot("setup.decks"): seating.players + 1}
        inquiry.settle(measures.shoe(inquiry) or usual)
        inquiry.settle(measures.deal(inquiry))
        _work_out(inquiry, [family for family in FAMILIES if "seating" in family.every])
        yield inquiry


def _prefer_round_minimums(findings: Findings) -> None:
    """Where cards go in fives, "55, 95 and 125" cannot be told from "more than 50, 90 and 120", which is likelier."""
    minimum, every, bands = measures.MINIMUM, findings.rules.values(), findings.bands.get(measures.MINIMUM, {})
    needed = {*map(minimum.value_in, every), *bands.values()}
    in_fives = all(points % POINT_STEP == 0 for rules in every for points in rules.values.values())
    if in_fives and len(needed) > 1 and all(points % 10 == POINT_STEP for points in needed):
        for at, rules in findings.rules.items():
            findings.rules[at] = changed(rules, {minimum: minimum.value_in(rules) - POINT_STEP, measures.EXCEED: True})
        findings.bands[minimum] = {score: points - POINT_STEP for score, points in bands.items()}


def _unshown(inquiry: Inquiry) -> Iterator[Slot]:
    for slot in slots_of(inquiry.rules, OPTIONS):
        if all(inquiry.fit.is_idle({slot: value}) for value in neighbours(inquiry.rules, slot)):
            yield slot


def _mend(findings: Findings, results: list[CaseResult]) -> bool:
    """The scenarios and the played rounds ask what the catalogue does not. Tells whether that changed anything."""
    fit = Fit(results, lenient=True)
    fit.improve(results)
    found = [each for each in fit.found if not each.scope.is_band]
    for diagnosis in found:
        findings.unshown -= set(diagnosis.change)
        for at in filter(diagnosis.scope.covers, findings.rules):
            findings.rules[at] = changed(findings.rules[at], diagnosis.change)
    return bool(found)
