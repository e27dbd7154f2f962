"""The engine's speed and memory, beside RLCard's gin rummy: python tests/benchmarks/engine.py

Needs `pip install -e ".[bench]"`, and an idle machine.
"""

import json
import os
import platform
import subprocess
import sys
import time
from random import Random

import numpy as np
from rlcard.games.gin_rummy.game import GinRummyGame

from handfoot import Position, load
from handfoot.cards import NATURALS, show_cards, show_melds
from handfoot.data import rulebook_names
from handfoot.play.deal import shuffled_shoe
from handfoot.play.laying import table_after
from handfoot.play.search import openings
from handfoot.simulation import simulate

ROUNDS, SLICES = 2000, 20


def gin_rummy(games, random):
    """Random play, with the legal actions listed before each step."""
    game, moves = GinRummyGame(), 0
    game.np_random = np.random.RandomState(random.getrandbits(32))
    for _ in range(games):
        game.init_game()
        while not game.is_over():
            game.step(random.choice(game.judge.get_legal_actions()))
            moves += 1
    return moves


def timed(work, *args, **options):
    start = time.perf_counter()
    result = work(*args, **options)
    return result, time.perf_counter() - start


def random_play():
    """The two take turns, so that a change in the machine's speed falls on both."""
    print(f"Random play, {ROUNDS:,} rounds: moves a second")
    for name in rulebook_names():
        ruleset, random, sums = load(name), Random(0), np.zeros(4)
        for seed in range(SLICES):
            ours, seconds = timed(simulate, ruleset, ROUNDS // SLICES, seed=seed, bot="random")
            sums += (ours.moves, seconds, *timed(gin_rummy, 100, random))
        ours, theirs = sums[0] / sums[1], sums[2] / sums[3]
        print(f"  {name:12} {ours:7,.0f}   gin rummy {theirs:7,.0f}   ratio {ours / theirs:.2f}")


def command(rounds, jobs):
    """Seconds and peak megabytes of one whole `handfoot simulate`."""
    arguments = f"simulate --rules {rulebook_names()[0]} --bot random --rounds {rounds} --jobs {jobs} --json"
    start = time.perf_counter()
    with subprocess.Popen([sys.executable, "-m", "handfoot_cli", *arguments.split()], stdout=subprocess.PIPE) as child:
        assert json.load(child.stdout)["rounds"] == rounds
        usage = os.wait4(child.pid, 0)[2]
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def scaling():
    print("The whole command")
    runs = {(rounds, jobs): command(rounds, jobs) for rounds, jobs in ((800, 1), (8000, 1), (8000, 2))}
    for (rounds, jobs), (seconds, megabytes) in runs.items():
        print(f"  {rounds:5,} rounds, {jobs} job(s): {seconds:5.1f} s, {megabytes:.0f} MB")
    print(f"  two jobs give {runs[8000, 1][0] / runs[8000, 2][0]:.2f} times one")


def hands(ruleset, size, random):
    """An unopened hand, and a foot beside a table. Every other foot has no 3s, which would end the search at once."""
    round = random.randint(1, 4)
    rules = ruleset.rules(round)
    shoe = shuffled_shoe(rules, random)
    yield "can open", Position.can_open, Position.arrange(ruleset, round=round, hand=show_cards(shoe[:size]))
    if random.random() < 0.5:
        shoe = tuple(card for card in shoe if card in (*NATURALS, "2", "JK"))
    plan = next(openings(rules, shoe[size : size + 60], (), random.randint(100, 500)), ())
    scene = {"hand": show_cards(shoe[:size]), "table": show_melds(table_after(rules, (), plan)), "in_foot": True}
    yield "can go out", Position.can_go_out, Position.arrange(ruleset, round=round, **scene)


def searches():
    print("Searches, over the four rulebooks: milliseconds")
    for size, count in ((40, 1000), (150, 100)):
        times, yes, random = {}, {}, Random(0)
        for ruleset in map(load, rulebook_names()):
            for _ in range(count):
                for label, question, position in hands(ruleset, size, random):
                    answer, seconds = timed(question, position)
                    times.setdefault(label, []).append(1000 * seconds)
                    yes[label] = yes.get(label, 0) + answer
        for label, spent in times.items():
            median, high, worst = np.percentile(spent, [50, 99, 100])
            share = yes[label] / len(spent)
            print(
                f"  {size:3} cards, {label:10} median {median:.2f}, 99% {high:.2f}, worst {worst:.1f} ({share:.0%} yes)"
            )


if __name__ == "__main__":
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    for part in (scaling, random_play, searches):  # scaling first: a child's peak memory starts at its parent's
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            part()
