"""A program written against the last release, which uses every public name. It must never need a change."""

from random import Random

from handfoot import (
    BadInput,
    BadSheet,
    Game,
    Meld,
    Move,
    NoMove,
    Position,
    Refused,
    RuleSet,
    Score,
    books_bot,
    judge_meld,
    judge_moves,
    load,
    loads,
    parse_move,
    random_bot,
    score,
)

frenzy = load("frenzy", as_printed=False, allow_conflicts=False)
ours = loads('extends = "frenzy"\nmelds.max_wilds = 1', "ours.toml", as_printed=False, allow_conflicts=False)
print(isinstance(ours, RuleSet), frenzy, ours.name, [str(seating) for seating in frenzy.seatings])
rules = frenzy.rules(round=2, seating="2v2", score=0)
print(rules.round, rules.seating.players, rules.opening.minimum, rules.melds.max_wilds, rules.values["A"])
print(rules.going_out.books, sorted(rules.pickup.with_), rules.setup.packets, rules.game.rounds, rules.conditions)
print(frenzy.planned_rounds, frenzy.score_step, frenzy.seating(), frenzy.setting("books.size").origin)
print([(at.round, at.players, at.score) for at in frenzy.occasions("opening.minimum")], frenzy.parts("books.size"))
print([(key, one.statement.line) for key, one, _ in load("tournament", allow_conflicts=True).conflicts()])

for cards in ("4 4 2 2", "Kx7"):
    verdict = judge_meld(ours, cards, round=1, seating="2v2")
    print(verdict.legal, verdict.book, verdict.points, verdict.bonus, verdict.refusal)
tally = score(frenzy, table="Kx7 / 9 9 2", held="3R 5", red_threes=1, went_out=True, exact_cuts=0, short_openings=0)
print(isinstance(tally, Score), tally.total, [(line.label, line.points, line.rule) for line in tally.lines])
print(score(frenzy, books={"clean": 2}, melded_points=300, round=2, seating="2v2").total)

meld = Meld("K", naturals=3, twos=1, jokers=1)
print(meld, meld.rank, meld.wilds, meld.size, meld.cards, meld.plus(naturals=1))
move = parse_move("pickup 9 9 9 / 2 on K#2")
print(repr(move), move.action, [tuple(lay) for lay in move.lays], Move("discard", card="4"), Move("draw", top=True))

start = Position.arrange(frenzy, hand="K K K A A 2 7", stock="4 5", round=1, seating="2v2", score=0)
drawn = start.play("draw")
refusal = drawn.why_not("meld K K K")
print(start, start.can_open(), drawn.is_legal("meld K K K"), refusal.code, refusal.rule, refusal.reason, refusal.points)
opened = drawn.play(parse_move("meld K K K / A A 2"))
print(opened.hand, opened.table, opened.legal_moves, opened.can_go_out(), opened.seen_from(1).hand)
print(opened.seat, opened.side, opened.drawn, opened.in_foot, opened.red_threes, opened.rules.round)
print(opened.pile, opened.frozen, opened.stock_size, opened.round_over, opened.went_out)
print(opened.score(0, exact_cuts=1, short_openings=1).total, len({drawn, start.play("draw"), start}))
every_key = {"hand": "K K K 4 5", "foot": "9 9", "table": "A A A", "other_table": "Qx3", "opened": False}
every_key |= {"red_threes": 1, "pile": "2 K", "thawed": True, "stock": "4", "stock_size": 9, "drawn": True}
every_key |= {"in_foot": False, "foot_just_taken": False, "partner": "has_foot", "permission": "none"}
verdict = judge_moves(Position.arrange(loads('opening.applies_to = "player"'), **every_key), ["meld K K K"])
print(verdict.legal, verdict.played, verdict.refusal, verdict.position)

dealt = Position.deal(frenzy, round=2, seating="2v2", seed=7, shoe=None, totals=[100, 0], first_seat=1)
print(dealt, dealt.legal_moves)
for bot in (books_bot, random_bot):
    game, random = Game(frenzy, seating="2v2", seed=1, first_seat=1, shoes=()), Random(1)
    game.exact_cut(0)
    while not game.is_over:
        game.play(bot(game.position, random))
    print(game.ruleset.name, game.round, game.totals, game.winners, [side.total for side in game.scores[0]])

stuck = Position.arrange(frenzy, hand="K", in_foot=True, drawn=True, table="9 9 9")
for mistake in (
    lambda: parse_move("shuffle"),
    lambda: loads("melds.max_wilds = 'lots'"),
    lambda: start.play("discard K"),
    lambda: random_bot(stuck, Random(1)),
):
    try:
        mistake()
    except BadSheet as error:
        print("BadSheet", [(each.file, each.line, each.message, each.text) for each in error.mistakes])
    except (BadInput, Refused, NoMove) as error:
        print(type(error).__name__, error)
