"""The scenarios of every folder that hold for a sheet, retold as cases."""

import re
from collections.abc import Iterator
from contextlib import suppress

from handfoot import BadInput, RuleSet, parse_move
from handfoot.cards import parse_cards
from handfoot.limits.questions import Others
from handfoot.moves import Lay, Move
from handfoot.occasions import Occasion
from handfoot.play.scene import Scene
from handfoot.play.state import State
from handfoot_conform import steps
from handfoot_conform.cases.case import Case, Query, game_query, meld_query, round_query, score_query, turn_query
from handfoot_conform.cases.staging import stage
from handfoot_conform.scenarios import Scenario, all_scenarios
from handfoot_conform.story import Story


def scenario_cases(ruleset: RuleSet) -> Iterator[Case]:
    """A scenario holds for a sheet when what it expects, word for word, is true under that sheet."""
    told = set()
    for scenario in all_scenarios():
        if (plot := _plot(scenario)) in told:
            continue
        told.add(plot)
        with suppress(BadInput, steps.StepFailed):
            story = steps.run(scenario, Story(instead=ruleset))
            occasion = Occasion(len(story.round_scores) or story.round, story.rules.seating, story.score)
            for number, query in enumerate(_queries(scenario, story), 1):
                yield Case(_id(scenario, number), scenario.name, scenario.rules, ruleset, occasion, query)


def _id(scenario: Scenario, number: int) -> str:
    name = re.sub(r"[^a-z0-9]+", "-", scenario.name.lower().replace("'", "")).strip("-")
    row = f".{scenario.row}" if scenario.row else ""
    id = f"{scenario.folder}/{scenario.topic}/{name}{row}"
    return f"{id}/{number}" if number > 1 else id


def _plot(scenario: Scenario) -> tuple[str, ...]:
    """Its steps, but for those that choose the rules."""
    return tuple(text for _, text in scenario.steps if not re.match(r"the \S+ rules$|the house rule|every meld", text))


def _queries(scenario: Scenario, story: Story) -> Iterator[Query]:
    rules = story.rules
    understood = [(form.sentence, values) for form, values in map(steps.understand, scenario.steps)]
    sentences = [sentence for sentence, _ in understood]
    if story.round_scores:
        yield game_query(story.round_scores)
    elif "the cards are dealt" in sentences:
        yield round_query(rules, story.stacked_shoe(), [move for move, _ in story.moves])
    elif story.moves:
        script = [
            parse_move(values[0]) if values else Others()
            for step, (_, values) in zip(scenario.steps, understood, strict=True)
            if step.keyword == "When"
        ]
        yield _play(story, script)
    elif "my side scores N" in sentences and not story.counted:
        yield score_query(rules, story.score_keys)
    for sentence, values in understood:
        if sentence.startswith('"CARDS" is'):
            yield meld_query(rules, (), Lay(parse_cards(values[0])))
            if "book" in sentence or "worth" in sentence:
                yield score_query(rules, {"table": values[0]})


def _play(story: Story, script: list[Move | Others]) -> Query:
    """Staging must leave the scenario's point intact: the same refusals, and the same ending."""
    staged = stage(story.rules, Scene(**story.scene), script)
    refusals = [refusal.code for _, refusal in story.moves if refusal]
    if list(filter(None, staged.refusals)) != refusals or _ending(staged.end) != _ending(story.position.state):
        raise BadInput("It plays out otherwise from a whole position.")
    return turn_query(staged.start, staged.moves)


def _ending(state: State) -> tuple[object, ...]:
    return state.over, state.went_out, state.seat, bool(state.players[0].packets), state.sides[0].red_threes
