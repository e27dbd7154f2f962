Feature: House rules for the pile

  Background:
    Given the biegames rules

  Rule: Picking up the pile (R7.1)

    @R7.1
    Scenario: The house may allow no pickups at all
      Given the house rule "pickup.cards = 0"
      And my side has melded "A A A"
      And my hand is "9 9 K Q"
      And the pile is "4 9"
      When I try "pickup 9 9 9"
      Then it is refused under R7.1: no-pickups

    @R7.1
    Scenario Outline: The house says how many cards a pickup takes
      Given the house rule "pickup.cards = <cards>"
      And my side has melded "A A A"
      And my hand is "9 9 K Q"
      And the pile is "4 5 6 8 J 9"
      When I play "pickup 9 9 9"
      Then my side's melds are "A A A / 9 9 9"
      And my hand holds "<hand>"
      And the pile holds "<pile>"

      Examples:
        | cards | hand        | pile      |
        | 1     | K Q         | 4 5 6 8 J |
        | 5     | K Q J 8 6 5 | 4         |

    @R7.1
    Scenario Outline: The pile may have to hold a full pickup
      Given the house rule "pickup.cards = 5"
      And the house rule "pickup.short_pile = 'refuse'"
      And my side has melded "A A A"
      And my hand is "9 9 K Q"
      And the pile is "<pile>"
      When I try "pickup 9 9 9"
      Then it is <verdict>

      Examples:
        | pile      | verdict                        |
        | 5 6 8 J 9 | allowed                        |
        | 6 8 J 9   | refused under R7.1: short-pile |

    @R7.1
    Scenario: An empty pile cannot be picked up
      Given my side has melded "A A A"
      And my hand is "9 9 9 4 5"
      And the pile is ""
      When I try "pickup 9 9 9"
      Then it is refused under R7.1: empty-pile

    @R7.1
    Scenario: Where the whole pile is taken, no pile is too short
      Given the house rule "pickup.cards = 'all'"
      And the house rule "pickup.short_pile = 'refuse'"
      And my side has melded "A A A"
      And my hand is "9 9 4 5"
      And the pile is "9"
      When I play "pickup 9 9 9"
      Then the pile has 0 cards
      And the pile is not frozen

  Rule: What takes the pile (R7.2)

    @R7.2
    Scenario Outline: One natural and a wild card may take the pile
      Given the house rule "pickup.with = ['pair', 'natural_and_wild']"
      And my side has melded "A A A"
      And my hand is "9 <wild> K Q"
      And the pile is "4 9"
      When I play "pickup 9 9 <wild>"
      Then my side's melds are "A A A / 9 9 <wild>"
      And my hand holds "K Q 4"

      Examples:
        | wild  |
        | 2     |
        | Joker |

    @R7.2
    Scenario Outline: Only the ways that the house lists take the pile
      Given the house rule "pickup.with = <ways>"
      And my side has melded "<table>"
      And my hand is "9 9 2 K Q"
      And the pile is "4 9"
      When I try "pickup <cards>"
      Then it is <verdict>

      Examples:
        | ways                 | table   | cards | verdict                          |
        | ['pair']             | A A A   | 9 9 2 | refused under R7.2: pickup-needs |
        | ['natural_and_wild'] | A A A   | 9 9 2 | allowed                          |
        | ['natural_and_wild'] | A A A   | 9 9 9 | refused under R7.2: pickup-needs |
        | ['natural_and_wild'] | five 9s | 9     | refused under R7.2: pickup-needs |
        | ['extend']           | five 9s | 9     | allowed                          |
        | ['extend']           | A A A   | 9 9 9 | refused under R7.2: pickup-needs |

    @R7.2
    Scenario: Two wild cards do not take the pile, even where they would make a meld
      Given the house rule "pickup.with = ['pair', 'natural_and_wild']"
      And the house rule "melds.wild_ratio = 'any'"
      And the house rule "melds.min_naturals = 1"
      And my side has melded "A A A"
      And my hand is "2 2 K Q"
      And the pile is "4 9"
      When I try "pickup 9 2 2"
      Then it is refused under R7.2: pickup-needs

    @R7.2 @R7.5
    Scenario Outline: A wild card that does not block goes only into a wild meld, with two just like it
      Given the house rule "pickup.blocked_by = ['red_three', 'black_three']"
      And the house rule "melds.wild_melds = true"
      And my side has melded "A A A"
      And my hand is "2 2 Joker Joker K K 9"
      And the pile is "4 <top>"
      When I try "pickup <cards>"
      Then it is <verdict>

      Examples:
        | top   | cards             | verdict                          |
        | 2     | 2 2 2             | allowed                          |
        | Joker | Joker Joker Joker | allowed                          |
        | 2     | 2 2 Joker         | refused under R7.2: pickup-needs |
        | 2     | 2 K K             | refused under R7.2: pickup-needs |

    @R7.2
    Scenario: The only buried card may not be melded in the pickup itself
      Given my side has melded "A A A"
      And my hand is "9 9 4 5"
      And the pile is "9 9"
      When I try "pickup 9 9 9 9"
      Then it is refused under R7.2: buried-card

  Rule: A rank already melded (R7.3)

    @R7.3
    Scenario: A wild meld on the table is a rank already melded
      Given the house rule "melds.wild_melds = true"
      And the house rule "pickup.blocked_by = []"
      And the house rule "pickup.rank_on_table = 'refuse'"
      And my side has melded "Joker Joker Joker"
      And my hand is "2 2 4 5"
      And the pile is "2"
      When I try "pickup 2 2 2"
      Then it is refused under R7.3: rank-on-table

  Rule: Picking up before opening (R7.4)

    @R7.4
    Scenario: The house may bar pickups until the side has opened
      Given the house rule "pickup.before_opening = 'refuse'"
      And my hand is "A A Joker K Q"
      And the pile is "4 A"
      When I try "pickup A A A Joker"
      Then it is refused under R7.4: pickup-before-opening

    @R7.4
    Scenario: That bar lifts once the side has opened
      Given the house rule "pickup.before_opening = 'refuse'"
      And my side has melded "five 9s"
      And my hand is "A A Joker K Q"
      And the pile is "4 A"
      When I try "pickup A A A Joker"
      Then it is allowed

  Rule: A blocked pile (R7.5)

    @R7.5 @R8.6
    Scenario Outline: Where black 3s are melded, one on top can be taken unless it blocks
      Given the house rule "black_threes.meld = 'any_time'"
      And the house rule "pickup.blocked_by = <blockers>"
      And my side has melded "A A A"
      And my hand is "3♠ 3♠ K Q"
      And the pile is "4 3♠"
      When I try "pickup 3♠ 3♠ 3♠"
      Then it is <verdict>

      Examples:
        | blockers        | verdict                          |
        | []              | allowed                          |
        | ['black_three'] | refused under R7.5: pile-blocked |

  Rule: A frozen pile (R7.6)

    @R7.6
    Scenario Outline: A natural and a wild card cannot take a frozen pile
      Given the house rule "pickup.with = ['pair', 'natural_and_wild']"
      And the house rule "pickup.frozen_by = ['wild']"
      And the house rule "pickup.freeze_lasts = 'until_taken'"
      And my side has melded "A A A"
      And my hand is "9 9 2 K Q"
      And the pile is "<pile>"
      When I try "pickup <cards>"
      Then it is <verdict>

      Examples:
        | pile      | cards | verdict                         |
        | Joker 4 9 | 9 9 2 | refused under R7.6: pile-frozen |
        | Joker 4 9 | 9 9 9 | allowed                         |
        | 3♠ 4 9    | 9 9 2 | allowed                         |

    @R7.6
    Scenario Outline: A natural and a wild card cannot open from a pile that is frozen against the unopened
      Given the house rule "pickup.with = ['pair', 'natural_and_wild']"
      And the house rule "pickup.frozen_by = <freezers>"
      And my hand is "A 2 K Q"
      And the pile is "4 A"
      When I try "pickup A A 2"
      Then it is <verdict>

      Examples:
        | freezers     | verdict                         |
        | ['unopened'] | refused under R7.6: pile-frozen |
        | []           | allowed                         |

    @R7.6
    Scenario Outline: A freeze may last only while its card is on top
      Given the house rule "pickup.frozen_by = ['wild']"
      And the house rule "pickup.freeze_lasts = '<lasts>'"
      And my hand is "2 K Q"
      And the pile is "4"
      And I have drawn
      When I play "discard 2"
      Then the pile is frozen
      When the other players draw and discard
      Then the pile is <afterwards>

      Examples:
        | lasts        | afterwards |
        | while_on_top | not frozen |
        | until_taken  | frozen     |
