"""An adversary of `handfoot check` that shares no code with it: it plays rigged rounds, and judges the report by them.

What it finds is certain, as each round replays from a stacked shoe. What it fails to find proves nothing.
"""

import re
from collections import Counter
from contextlib import suppress
from itertools import islice

from handfoot import BadInput, Refused
from handfoot.cards import NATURALS
from handfoot.moves import ASK_NO, ASK_YES, DRAW, DRAW_TOP
from handfoot.occasions import Occasion
from handfoot.play.proposals import pickups
from handfoot.rules.books import book_kind
from hunter.bots import Builder, Idler, Victim, books_by_kind, troublesome
from hunter.rigging import Round, is_stuck

MOST_TURNS = 25  # for each player in a round
CLAIM = re.compile(
    r"(?:The cards cannot be (dealt)|No (meld) can ever be made|An? (.+ book) can never be made"
    r"|Nobody can ever (open|meld|discard|go out))(.*)\."
)


class Hunter:
    def __init__(self, ruleset, random):
        self.ruleset, self.random = ruleset, random
        self.stuck = None  # the record of a round that ends so
        self.done = {}  # for each deed, such as "open" or "clean book", the record of it on each occasion

    def occasion(self):
        """Scores start at nothing, and a game to a score can outlast every schedule."""
        round, seating, score = self.random.choice(self.ruleset.game_occasions)
        if self.ruleset.target and self.random.random() < 0.2:
            round += self.random.randint(1, 4)
        return Occasion(round, seating, score if round > 1 else 0)

    def harass(self, rounds):
        """Try to get a player stuck."""
        for _ in range(rounds):
            if not self.stuck:
                occasion = self.occasion()
                rules = self.ruleset.rules_at(occasion)
                seats = self.random.choice([[0], [0], rules.seating.seats_of(0), range(occasion.players)])
                self._play(occasion, {seat: Victim(rules, self.random) for seat in seats}, MOST_TURNS // len(seats))

    def attempt(self, deed, rounds, occasions=()):
        """Try to do it on any of these occasions; by default, on any at all. Gives the record, or None."""
        for tries in range(rounds):
            if not self.evidence(deed, occasions):
                occasion = self.random.choice(occasions) if occasions else self.occasion()
                rules = self.ruleset.rules_at(occasion)
                kinds = [kind for kind in books_by_kind(rules) if deed == _book(kind)] or Counter(rules.going_out.books)
                style = {"fasts": tries % 3 == 1, "takes_pile": tries % 3 == 2}
                alone = deed != "go out" or (rules.going_out.partner == "any" and tries % 2)
                seats = [0] if alone else rules.seating.seats_of(0)
                builders = {seat: Builder(rules, self.random, kinds, **style) for seat in seats}
                self._play(occasion, builders, MOST_TURNS, deed)
        return self.evidence(deed, occasions)

    def evidence(self, deed, occasions=()):
        done = self.done.get(deed, {})
        return next((record for occasion, record in done.items() if not occasions or occasion in occasions), None)

    def judge(self, report, rounds=None):
        """Each thing that the checker's JSON gets wrong, with the record of a round that shows it."""
        self.harass(self._effort() if rounds is None else rounds)
        failures = []
        for finding in report["findings"]:
            if finding["code"] == "impossible" and finding["severity"] == "error":
                if not (claim := CLAIM.fullmatch(finding["title"])):
                    raise ValueError(f"The hunter cannot read this title: {finding['title']}")
                *deeds, clause = claim.groups()
                listed = finding.get("occasions") or ()
                occasions = [Occasion(at["round"], self.ruleset.seating(at["seating"]), at["score"]) for at in listed]
                deed = next(filter(None, deeds)).replace("_", " ")
                if (occasions or not clause) and (record := self.attempt(deed, 3, occasions)):
                    failures.append((f"Refuted: {finding['title']}", record))
        if self.stuck and report["verdict"] == "consistent":
            failures.append(("A player is stuck under a consistent sheet.", self.stuck))
        return failures

    def _effort(self):
        """Most rounds go to the sheets under which a card can fail to give its holder a discard."""
        every = map(self.ruleset.rules_at, self.ruleset.game_occasions)
        return (
            40
            if any(rules.discard.banned or troublesome(rules)[1:] or _miscounts_red_threes(rules) for rules in every)
            else 3
        )

    def _play(self, occasion, players, turns, goal=None):
        feeds = [NATURALS[0]] if players[0].takes_pile else []
        bots = players | {seat: Idler(feeds) for seat in range(occasion.players) if seat not in players}
        upcards = self.random.choice([feeds, troublesome(players[0].rules)])
        try:
            round = Round(self.ruleset, occasion, {seat: bot.wish for seat, bot in bots.items()}, upcards, self.random)
        except BadInput:  # too few cards
            return
        self._note(occasion, round)
        turns *= occasion.players
        while turns and not round.position.round_over and occasion not in self.done.get(goal, ()):
            before, bot = round, bots[round.position.seat]
            round = _first_legal(round, bot)
            stuck = before if round is None else isinstance(bot, Victim) and self._trap(before, round)
            if stuck:
                self.stuck = self.stuck or stuck.record()
                return
            turns -= round.position.seat != before.position.seat
            if round.moves[-1].lays or round.position.round_over or goal == "discard":
                self._note(occasion, round)

    def _trap(self, before, after):
        """Try the worst cards on each way to start the turn, and on each packet that comes up."""
        position, bad = before.position, troublesome(before.position.rules)
        starts = []
        if not position.drawn:
            starts = [(before, move) for move in (DRAW, DRAW_TOP, *islice(pickups(position.state), 1))]
            answered = [before.after(ask) for ask in (ASK_YES, ASK_NO) if position.is_legal(ask)]
            starts += [(round, move) for round in answered for _, move in starts]
        elif after.position.state.players[position.seat].packets != position.state.player.packets:
            starts = [(before, after.moves[-1])]
        wishes = [lambda *_, card=card: (card, *bad) for card in bad]
        wishes += [lambda *_: self.random.sample(bad, len(bad))] * (len(bad) > 1)
        if position.drawn:  # a packet may also leave just one card
            wishes.append(lambda hand, *_: bad if hand else NATURALS)
        for round, move in starts:
            with suppress(Refused):
                for wish in wishes:
                    if is_stuck((trapped := round.after(move, wish)).position):
                        return trapped
        return None

    def _note(self, occasion, round):
        melds = [(side.rules, meld) for side in round.position.state.sides for meld in side.melds]
        deeds = ["dealt", *(["meld", "open"] if melds else []), *(_book(book_kind(*meld)) for meld in melds)]
        deeds += ["discard"] if any(move.card for move in round.moves[-1:]) else []
        for deed in filter(None, [*deeds, round.position.went_out is not None and "go out"]):
            if occasion not in self.done.setdefault(deed, {}):
                self.done[deed][occasion] = round.record()


def _miscounts_red_threes(rules):
    one_for_one = rules.red_threes.replace >= {"draw", "foot"} and rules.red_threes.replacements == 1
    return rules.red_threes.play == "at_once" and not one_for_one


def _book(kind):
    return kind and f"{kind.replace('_', ' ')} book"


def _first_legal(round, bot):
    """The round after the bot's best legal move; None if it is stuck."""
    for move in bot.moves(round.position):
        with suppress(Refused):
            return round.after(move, bot.wish)
    move = next((move for move in round.position.legal_moves if move.action != "ask"), None)
    return move and round.after(move, bot.wish)
