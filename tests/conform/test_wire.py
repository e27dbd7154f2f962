"""What the protocol's JSON must carry."""

import json
from contextlib import suppress
from random import Random

import pytest
from option_values import samples, sheet_text, switches

from handfoot import loads
from handfoot.bots import NoMove, books_bot
from handfoot.kinds import Points
from handfoot.occasions import Occasion
from handfoot.options import EVERY_MELD, OPTIONS
from handfoot.play.state import NEW_TURN
from handfoot.position import Position
from handfoot_conform import protocol
from handfoot_conform.reference.wire import options_json, position_json, read_options, read_position


def turn_starts(ruleset, seed):
    position, random = Position.deal(ruleset, seed=seed), Random(seed)
    with suppress(NoMove):
        for _ in range(400):
            if position.round_over:
                return
            if position.state.turn == NEW_TURN:
                yield position.state
            position = position.play(books_bot(position, random))


def assert_survives(state):
    """But for the seed, which is chance and no part of a position."""
    sent = json.loads(json.dumps(position_json(state)))
    assert protocol.Position.model_validate(sent).model_dump(exclude_unset=True) == sent
    read = read_position(sent, tuple(side.rules for side in state.sides))
    assert read == state.but(seed=0, frozen_earlier=state.frozen)


@pytest.mark.parametrize("key", [key for key, option in OPTIONS.items() if not isinstance(option.kind, Points)])
def test_the_state_survives_at_the_start_of_every_turn(key):
    """An option that adds to the state must add to `protocol.Position` and to `wire` too."""
    quick = {"books.size": 4, "going_out.books": {"clean": 1}, "setup.decks": 3, "opening.minimum": 30}
    starts = 0
    for seed, value in enumerate(samples(key)[:3]):
        for state in turn_starts(loads(sheet_text(quick | switches(key) | {key: value})), seed):
            assert_survives(state)
            starts += 1
    assert starts


def test_the_state_survives_a_reshuffle():
    ruleset = loads('setup.decks = 2\ndraw.short_stock = "reshuffle"\ndraw.cards = 1\nopening.minimum = 9000')
    reshuffled = [state for state in turn_starts(ruleset, 1) if state.last_reshuffle]
    assert reshuffled
    for state in reshuffled:
        assert_survives(state)


@pytest.mark.parametrize("key", [*OPTIONS, EVERY_MELD])
def test_a_request_without_an_option_gets_the_default(key):
    rules = loads("").rules(2)
    options = {name: value for name, value in options_json((rules, rules)).items() if name != key}
    assert [options_json((own, own)) for own in read_options(options, Occasion(2))] == [
        options_json((rules, rules))
    ] * 2
