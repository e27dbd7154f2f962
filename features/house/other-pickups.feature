Feature: Other ways to take the pile

  Background:
    Given the biegames rules

  Rule: The order of a turn (R3.1)

    @R3.1
    Scenario: Where the top discard need not be melded, the draw comes before any meld
      Given the house rule "draw.top_discard = true"
      And my side has melded "A A A"
      And my hand is "9 9 4"
      And the pile is "5 9"
      When I try "draw top 9 9 9"
      Then it is refused under R3.1: draw-then-meld

  Rule: Drawing (R3.2)

    @R3.2
    Scenario: The top discard is drawn only to be melded at once
      Given the house rule "draw.top_discard = true"
      And the house rule "draw.top_discard_melded = true"
      And my side has melded "A A A"
      And my hand is "9 9 K K K 4"
      And the pile is "5 9"
      And the stock starts with "Q J"
      When I try "draw top"
      Then it is refused under R3.2: top-discard-not-melded
      When I try "draw top K K K"
      Then it is refused under R3.2: top-discard-not-melded
      When I play "draw top 9 9 9"
      Then my hand holds "K K K Q 4"
      And the pile holds "5"

    @R3.2
    Scenario: The top discard is melded first, and the rest of the pile stays
      Given the house rule "draw.top_discard = true"
      And the house rule "draw.top_discard_melded = true"
      And my side has melded "A A A"
      And my hand is "9 9 K K K 4"
      And the pile is "6 5 9"
      When I try "draw top K K K / 9 9 9"
      Then it is refused under R3.2: top-discard-not-melded
      When I play "draw top 9 9 9 / K K K"
      Then the pile holds "6 5"

  Rule: The minimum (R6.1)

    @R6.1 @R3.2
    Scenario Outline: The card still to be drawn is part of a whole hand
      Given the house rule "draw.top_discard = true"
      And the house rule "draw.top_discard_melded = true"
      And the house rule "opening.waived = true"
      And my hand is "<hand>"
      And the pile is "9 4"
      When I try "draw top 4 4 4"
      Then it is <verdict>

      Examples:
        | hand  | verdict                           |
        | 4 4   | allowed                           |
        | K 4 4 | refused under R6.1: short-opening |

    @R6.1 @R7.1
    Scenario: The cards that make up a short pile are part of a whole hand
      Given the house rule "pickup.short_pile = 'top_up'"
      And the house rule "opening.waived = true"
      And my hand is "4 4"
      And the pile is "4"
      When I try "pickup 4 4 4"
      Then it is refused under R6.1: short-opening

  Rule: Picking up the pile (R7.1)

    @R7.1
    Scenario: The stock makes up a short pile
      Given the house rule "pickup.short_pile = 'top_up'"
      And my side has melded "A A A"
      And my hand is "9 9 4"
      And the pile is "5 6 9"
      And the stock starts with "K K Q Q J"
      And the stock has 20 cards
      When I play "pickup 9 9 9"
      Then my hand holds "K K Q Q 6 5 4"
      And the stock has 16 cards left

    @R7.1
    Scenario: A full pile takes nothing from the stock
      Given the house rule "pickup.short_pile = 'top_up'"
      And my side has melded "A A A"
      And my hand is "9 9 4"
      And the pile is "5 5 5 6 6 6 9"
      And the stock has 20 cards
      When I play "pickup 9 9 9"
      Then I hold 7 cards
      And the stock has 20 cards left

    @R7.1
    Scenario: A short stock makes up what it can
      Given the house rule "pickup.short_pile = 'top_up'"
      And my side has melded "A A A"
      And my hand is "9 9 4"
      And the pile is "9"
      And the stock has 2 cards
      When I play "pickup 9 9 9"
      Then I hold 3 cards
      And the round goes on

    @R7.1
    Scenario: Cards from the stock may be counted on to end the turn
      Given the house rule "pickup.short_pile = 'top_up'"
      And my side has melded "A A A"
      And I am in my foot, holding "9 9"
      And the pile is "9"
      When I play "pickup 9 9 9"
      Then I hold 6 cards

    @R7.1
    Scenario: A number card on top takes its number
      Given the house rule "pickup.cards = 10"
      And the house rule "pickup.by_rank = true"
      And my side has melded "A A A"
      And my hand is "4 4 K"
      And the pile is "six 8s, six 9s and one 4"
      When I play "pickup 4 4 4"
      Then the pile has 9 cards

    @R7.1
    Scenario: A picture card on top takes the full number
      Given the house rule "pickup.cards = 10"
      And the house rule "pickup.by_rank = true"
      And my side has melded "A A A"
      And my hand is "J J K"
      And the pile is "six 8s, six 9s and one jack"
      When I play "pickup J J J"
      Then the pile has 3 cards

    @R7.1
    Scenario: A number card takes no more than the full number
      Given the house rule "pickup.cards = 7"
      And the house rule "pickup.by_rank = true"
      And my side has melded "A A A"
      And my hand is "9 9 K"
      And the pile is "six 8s, six 5s and one 9"
      When I play "pickup 9 9 9"
      Then the pile has 6 cards

    @R7.1
    Scenario: A pile is short only for the number on top
      Given the house rule "pickup.cards = 10"
      And the house rule "pickup.by_rank = true"
      And the house rule "pickup.short_pile = 'refuse'"
      And my side has melded "A A A"
      And my hand is "5 5 K"
      And the pile is "8 8 8 8 5"
      When I play "pickup 5 5 5"
      Then the pile has 0 cards

    @R7.1
    Scenario: One card fewer than the number on top is short
      Given the house rule "pickup.cards = 10"
      And the house rule "pickup.by_rank = true"
      And the house rule "pickup.short_pile = 'refuse'"
      And my side has melded "A A A"
      And my hand is "5 5 K"
      And the pile is "8 8 8 5"
      When I try "pickup 5 5 5"
      Then it is refused under R7.1: short-pile

    @R7.1
    Scenario: The stock makes a pile up only to the number on top
      Given the house rule "pickup.by_rank = true"
      And the house rule "pickup.short_pile = 'top_up'"
      And my side has melded "A A A"
      And my hand is "5 5 K"
      And the pile is "8 8 8 5"
      And the stock starts with "Q J J"
      When I play "pickup 5 5 5"
      Then my hand holds "K Q 8 8 8"

    @R7.1 @R7.2
    Scenario: No pile is too short for a player who chooses how deep to go
      Given the house rule "pickup.claims = 'any'"
      And the house rule "pickup.short_pile = 'refuse'"
      And my side has melded "A A A"
      And my hand is "9 9 4"
      And the pile is "5 9"
      When I play "pickup 9 9 9"
      Then the pile holds "5"

    @R7.1 @R7.2
    Scenario Outline: A table plays pickups only if they take a card and something earns them
      Given the house rule "pickup.cards = <cards>"
      And the house rule "pickup.with = <ways>"
      Then the pile <verdict> be picked up

      Examples:
        | cards | ways     | verdict   |
        | 1     | ['pair'] | can       |
        | 0     | ['pair'] | can never |
        | 7     | []       | can never |

  Rule: What takes the pile (R7.2)

    @R7.2
    Scenario: With no need of a pair, any legal meld takes the pile
      Given the house rule "pickup.with = ['any_meld']"
      And my side has melded "A A A"
      And my hand is "9 2 4 5"
      And the pile is "6 9"
      When I try "pickup 9 2"
      Then it is refused under R4.1: too-few-cards
      When I play "pickup 9 9 2"
      Then my hand holds "6 5 4"

    @R7.2
    Scenario: With no need of a pair, the top card must still be melded
      Given the house rule "pickup.with = ['any_meld']"
      And my side has melded "A A A"
      And my hand is "4 5"
      And the pile is "6 A"
      When I try "pickup"
      Then it is refused under R7.2: pickup-needs
      When I play "pickup A"
      Then my side's melds are "A A A A"

    @R7.2
    Scenario: Where no meld is needed, the top card may still be melded at once
      Given the house rule "pickup.with = ['no_meld']"
      And my side has melded "K K K"
      And my hand is "9 9 4"
      And the pile is "5 9"
      When I try "pickup 9 9 9"
      Then it is allowed

    @R7.2
    Scenario: The pile is taken with no meld at all
      Given the house rule "pickup.with = ['no_meld']"
      And my hand is "4 5"
      And the pile is "two kings, six 6s and one 9"
      When I play "pickup"
      Then my hand holds "one 9, six 6s, one 5 and one 4"
      And the pile holds "K K"
      And my side has no melds

    @R7.2
    Scenario: Two like wild cards take a wild card on top
      Given the house rule "pickup.with = ['pair', 'wild_pair']"
      And the house rule "pickup.blocked_by = []"
      And my side has melded "A A A"
      And my hand is "2 2 4"
      And the pile is "9 2"
      When I play "pickup 2 on A"
      Then my hand holds "9 4 2 2"

    @R7.2
    Scenario: A 2 and a joker are not alike
      Given the house rule "pickup.with = ['pair', 'wild_pair']"
      And the house rule "pickup.blocked_by = []"
      And my side has melded "A A A"
      And my hand is "2 Joker 4"
      And the pile is "9 2"
      When I try "pickup 2 on A"
      Then it is refused under R7.2: pickup-needs

    @R7.2
    Scenario: The deepest card taken is the one to meld
      Given the house rule "pickup.cards = 3"
      And the house rule "pickup.claims = 'deepest'"
      And my side has melded "A A A"
      And my hand is "9 9 K K Q Q"
      And the pile is "Q 9 5 K"
      When I try "pickup K K K"
      Then it is refused under R7.2: claim-not-melded
      When I try "pickup Q Q Q"
      Then it is refused under R7.2: claim-not-melded
      When I play "pickup 9 9 9"
      Then my hand holds "K K K Q Q 5"
      And the pile holds "Q"

    @R7.2
    Scenario: A pair takes the pile from a matching card upward
      Given the house rule "pickup.cards = 'all'"
      And the house rule "pickup.claims = 'any'"
      And my side has melded "A A A"
      And my hand is "9 9 4"
      And the pile is "9 Q 9 5 K"
      When I play "pickup 9 9 9"
      Then my hand holds "K 5 4"
      And the pile holds "9 Q"

    @R7.2
    Scenario: The player may choose a deeper card of the same rank
      Given the house rule "pickup.cards = 'all'"
      And the house rule "pickup.claims = 'any'"
      And my side has melded "A A A"
      And my hand is "9 9 4"
      And the pile is "9 Q 9 5 K"
      When I try "pickup 9 9 9 depth 4"
      Then it is refused under R7.2: claim-not-melded
      When I play "pickup 9 9 9 depth 5"
      Then my hand holds "K Q 9 5 4"

    @R7.2
    Scenario: A card below the deepest that may be taken cannot be chosen
      Given the house rule "pickup.cards = 3"
      And the house rule "pickup.claims = 'any'"
      And my side has melded "A A A"
      And my hand is "9 9 4"
      And the pile is "9 Q 5 K"
      When I try "pickup 9 9 9"
      Then it is refused under R7.2: claim-not-melded

    @R7.2
    Scenario: A pair takes the pile down to its own rank, though its meld has a wild card like one above
      Given the house rule "pickup.claims = 'any'"
      And my side has melded "A A A"
      And my hand is "9 9 2 4"
      And the pile is "5 9 2 K"
      When I play "pickup 9 9 9 2"
      Then my hand holds "K 4 2"
      And the pile holds "5"

  Rule: A blocked pile (R7.5)

    @R7.5 @R7.2
    Scenario: A wild card on top is not taken for a meld of naturals
      Given the house rule "pickup.with = ['pair', 'extend']"
      And the house rule "pickup.blocked_by = []"
      And the house rule "melds.wild_melds = true"
      And my side has melded "four kings"
      And my hand is "2 2 5 4"
      And the pile is "9 2"
      When I try "pickup 2 on K"
      Then it is refused under R7.2: pickup-needs
      When I try "pickup 2 2 2 on K"
      Then it is refused under R7.2: pickup-needs
      When I play "pickup 2 2 2"
      Then my hand holds "9 5 4"

    @R7.5 @R7.2
    Scenario: Two 2s are no pair for a joker on top
      Given the house rule "pickup.blocked_by = []"
      And the house rule "melds.wild_melds = true"
      And my side has melded "A A A"
      And my hand is "2 2 5 4"
      And the pile is "9 Joker"
      When I try "pickup Joker 2 2"
      Then it is refused under R7.2: pickup-needs

  Rule: A frozen pile (R7.6)

    @R7.6
    Scenario: A frozen pile is not taken with no meld
      Given the house rule "pickup.with = ['pair', 'no_meld']"
      And the house rule "pickup.frozen_by = ['wild']"
      And my side has melded "A A A"
      And my hand is "9 9 4"
      And the pile is "2 9"
      When I try "pickup"
      Then it is refused under R7.6: pile-frozen
      When I play "pickup 9 9 9"
      Then my hand holds "4 2"

    @R7.6 @R7.2
    Scenario Outline: A wild card on top is taken without a pair only if the pile is not frozen
      Given the house rule "pickup.with = ['pair', 'natural_and_wild', 'extend']"
      And the house rule "pickup.blocked_by = []"
      And the house rule "pickup.frozen_by = ['black_three']"
      And the house rule "melds.wild_melds = true"
      And the house rule "melds.second_meld = 'any_time'"
      And my side has melded "2 2 2"
      And my hand is "Joker 2 5 4"
      And the pile is "<pile>"
      When I try "pickup <cards>"
      Then it is <verdict>

      Examples:
        | pile     | cards             | verdict                         |
        | 9 2      | new 2 2 Joker     | allowed                         |
        | 9 2      | 2 on wild         | allowed                         |
        | 9 Joker  | new Joker Joker 2 | allowed                         |
        | 9 Joker  | Joker on wild     | allowed                         |
        | 3♠ 2     | 2 on wild         | refused under R7.6: pile-frozen |
        | 3♠ Joker | Joker on wild     | refused under R7.6: pile-frozen |

    @R7.6
    Scenario: Where any meld takes the pile, a wild card laid on naturals does not take a frozen one
      Given the house rule "pickup.with = ['pair', 'any_meld']"
      And the house rule "pickup.blocked_by = []"
      And the house rule "pickup.frozen_by = ['wild']"
      And my side has melded "K K K"
      And my hand is "5 4"
      And the pile is "9 2"
      When I try "pickup 2 on K"
      Then it is refused under R7.6: pile-frozen
