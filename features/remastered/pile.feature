Feature: The pile in Remastered

  Background:
    Given the remastered rules

  Rule: Picking up the pile (R7.1)

    @R7.1 @remastered.pickup-three
    Scenario: A pickup takes the top three cards and leaves the rest
      Given my hand is "9 9 K Q"
      And my side has melded "A A A"
      And the pile is "5 6 7 8 9"
      When I play "pickup 9 9 9"
      Then my hand holds "K Q 7 8"
      And my side's melds are "A A A / 9 9 9"
      And the pile holds "5 6"
      And my turn goes on

    @R7.1 @remastered.pickup-three @remastered.short-pile @ruling
    Scenario Outline: A pile of three or fewer is taken whole
      Given my hand is "9 9 K Q"
      And my side has melded "A A A"
      And the pile is "<pile>"
      When I play "pickup 9 9 9"
      Then my hand holds "<hand>"
      And the pile has 0 cards

      Examples:
        | pile  | hand    |
        | 7 8 9 | K Q 7 8 |
        | 8 9   | K Q 8   |
        | 9     | K Q     |

  Rule: What takes the pile (R7.2)

    @R7.2 @remastered.pickup-example @remastered.pickup-with-a-pair
    Scenario: Two 4s take a 4 when no 4s have been melded
      # The text's example names only the 4s. The other cards are ours.
      Given my hand is "4 4 9 K"
      And my side has melded "A A A"
      And the pile is "7 8 4"
      When I play "pickup 4 4 4"
      Then my side's melds are "A A A / 4 4 4"
      And my hand holds "9 K 7 8"

    @R7.2 @remastered.pickup-with-a-pair
    Scenario: The pile is not taken without a meld
      Given my hand is "9 9 5 4"
      And my side has melded "A A A"
      And the pile is "7 8 9"
      When I try "pickup"
      Then it is refused under R7.2: pickup-needs

    @R7.2 @remastered.pickup-with-a-pair
    Scenario: A natural and a wild card are not a pair
      Given my hand is "9 2 K Q"
      And my side has melded "A A A"
      And the pile is "7 8 9"
      When I try "pickup 9 9 2"
      Then it is refused under R7.2: pickup-needs

    @R7.2 @remastered.pickup-with-a-pair
    Scenario: The top card must be melded at once
      Given my hand is "K K K 9 9 5"
      And my side has melded "A A A"
      And the pile is "7 8 9"
      When I try "pickup K K K"
      Then it is refused under R7.2: top-card-not-melded

    @R7.2 @remastered.opening-with-a-pickup @ruling
    Scenario: A buried card cannot be melded as part of the pickup
      Given my hand is "9 9 Q Q 5 6"
      And my side has melded "A A A"
      And the pile is "8 Q 9"
      When I try "pickup 9 9 9 / Q Q Q"
      Then it is refused under R7.2: buried-card

    @R7.2 @remastered.pickup-with-a-pair
    Scenario: A buried card can be melded straight after the pickup
      Given my hand is "9 9 Q Q 5 6"
      And my side has melded "A A A"
      And the pile is "8 Q 9"
      When I play "pickup 9 9 9"
      And I play "meld Q Q Q"
      Then my hand holds "5 6 8"

  Rule: A rank already melded (R7.3)

    @R7.3 @remastered.pickup-example @remastered.pickup-new-rank @remastered.own-melds-bar-pickup @ruling
    Scenario Outline: Two 4s do not take a 4 once my team has melded 4s
      Given my hand is "4 4 9 K"
      And my side has melded "A A A / <fours>"
      And the pile is "7 8 4"
      When I try "pickup 4 4 4"
      Then it is refused under R7.3: rank-on-table

      Examples:
        | fours    |
        | 4 4 4    |
        | seven 4s |

    @R7.3 @remastered.pickup-new-rank
    Scenario: The top card cannot simply be added to my team's meld
      Given my hand is "9 K"
      And my side has melded "A A A / 4 4 4"
      And the pile is "7 8 4"
      When I try "pickup 4"
      Then it is refused under R7.3: rank-on-table

    @R7.3 @remastered.own-melds-bar-pickup @ruling
    Scenario: The other team's 4s do not stand in my way
      Given my hand is "4 4 9 K"
      And my side has melded "A A A"
      And the other side has melded "A A A / 4 4 4"
      And the pile is "7 8 4"
      When I try "pickup 4 4 4"
      Then it is allowed

  Rule: Picking up before opening (R7.4)

    @R7.4 @remastered.opening-with-a-pickup @ruling
    Scenario: The top card counts toward opening
      Given my hand is "two kings, four 4s, one 5 and one 6"
      And the pile is "7 8 K"
      When I play "pickup K K K / four 4s"
      Then my side's melds are "K K K / four 4s"
      And my hand holds "5 6 7 8"

    @R6.1 @R7.4 @remastered.opening-with-a-pickup @ruling
    Scenario: The cards under the top card do not count toward opening
      Given my hand is "K K 4 4 4 5 6"
      And the pile is "K K K"
      When I try "pickup K K K / 4 4 4"
      Then it is refused under R6.1: short-opening

  Rule: A blocked pile (R7.5)

    @R7.5 @remastered.black-three-blocks @remastered.wilds-and-threes-block @ruling
    Scenario: A black 3 on top blocks the pile
      Given my hand is "3♠ 3♠ K Q"
      And my side has melded "A A A"
      And the pile is "7 8 3♠"
      When I try "pickup 3♠ 3♠ 3♠"
      Then it is refused under R7.5: pile-blocked

    @R7.5 @remastered.wilds-and-threes-block @ruling
    Scenario Outline: A wild card on top blocks the pile
      Given my hand is "<wild> <wild> K Q"
      And my side has melded "A A A"
      And the pile is "7 8 <wild>"
      When I try "pickup <wild> <wild> <wild>"
      Then it is refused under R7.5: pile-blocked

      Examples:
        | wild  |
        | 2     |
        | Joker |

    @R7.5 @remastered.wilds-and-threes-block @ruling
    Scenario: A red 3 on top blocks the pile
      Given my hand is "K Q"
      And my side has melded "A A A"
      And the pile is "7 8 3♥"
      When I try "pickup 3♥"
      Then it is refused under R7.5: pile-blocked

  Rule: A frozen pile (R7.6)

    @R7.5 @R7.6 @remastered.no-lasting-freeze @remastered.black-three-blocks @ruling
    Scenario Outline: A covered wild card or black 3 stops nobody
      Given my hand is "9 9 K Q"
      And my side has melded "A A A"
      And the pile is "<card> 8 9"
      Then the pile is not frozen
      When I play "pickup 9 9 9"
      Then my hand holds "K Q 8 <card>"

      Examples:
        | card  |
        | 2     |
        | Joker |
        | 3♠    |

    @R7.6 @remastered.no-lasting-freeze @ruling
    Scenario: A covered red 3 does not freeze the pile either
      Given the pile is "3♥ 8 9"
      Then the pile is not frozen
