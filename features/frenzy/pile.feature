Feature: The pile in Frenzy

  Background:
    Given the frenzy rules

  Rule: Picking up the pile (R7.1)

    @R7.1 @frenzy.pickup-four @frenzy.pickup-is-four-cards @frenzy.take-the-pile
    Scenario: A pickup takes the top four cards and leaves the rest
      Given my hand is "9 9 K Q"
      And my side has melded "A A A"
      And the pile is "4 5 6 7 8 9"
      When I play "pickup 9 9 9"
      Then my hand holds "K Q 6 7 8"
      And my side's melds are "A A A / 9 9 9"
      And the pile holds "4 5"
      And my turn goes on

    @R7.1 @frenzy.pickup-four @frenzy.short-pile
    Scenario Outline: A pile of four or fewer is taken whole
      Given my hand is "9 9 K Q"
      And my side has melded "A A A"
      And the pile is "<pile>"
      When I play "pickup 9 9 9"
      Then my hand holds "<hand>"
      And the pile has 0 cards

      Examples:
        | pile    | hand      |
        | 6 7 8 9 | K Q 6 7 8 |
        | 7 8 9   | K Q 7 8   |
        | 9       | K Q       |

  Rule: What takes the pile (R7.2)

    @R7.2 @frenzy.pickup-with
    Scenario: The pile is not taken without a meld
      Given my hand is "9 9 5 4"
      And my side has melded "A A A"
      And the pile is "7 8 9"
      When I try "pickup"
      Then it is refused under R7.2: pickup-needs

    @R7.2 @frenzy.pickup-with
    Scenario: The other side's meld is no use for a pickup
      Given my hand is "K Q"
      And my side has melded "A A A"
      And the other side has melded "six 9s"
      And the pile is "7 8 9"
      When I try "pickup 9"
      Then it is refused under R7.2: pickup-needs

    @R7.2 @frenzy.pickup-with
    Scenario: A natural and a wild card are not a pair
      Given my hand is "9 2 K Q"
      And my side has melded "A A A"
      And the pile is "7 8 9"
      When I try "pickup 9 9 2"
      Then it is refused under R7.2: pickup-needs

    @R7.2 @frenzy.pickup-with
    Scenario: The top card must be melded at once
      Given my hand is "K K K 9 9 5"
      And my side has melded "A A A"
      And the pile is "7 8 9"
      When I try "pickup K K K"
      Then it is refused under R7.2: top-card-not-melded

    @R7.2 @frenzy.opening-with-a-pickup @ruling
    Scenario: A buried card cannot be melded as part of the pickup
      Given my hand is "9 9 Q Q 5 6"
      And my side has melded "A A A"
      And the pile is "8 Q 9"
      When I try "pickup 9 9 9 / Q Q Q"
      Then it is refused under R7.2: buried-card

    @R7.2 @frenzy.pickup-with
    Scenario: A buried card can be melded straight after the pickup
      Given my hand is "9 9 Q Q 5 6"
      And my side has melded "A A A"
      And the pile is "8 Q 9"
      When I play "pickup 9 9 9"
      And I play "meld Q Q Q"
      Then my hand holds "5 6 8"

  Rule: A rank already melded (R7.3)

    @R7.2 @R7.3 @frenzy.pickup-with
    Scenario Outline: The top card may be taken onto my side's meld or book
      Given my hand is "K Q"
      And my side has melded "A A A / <meld>"
      And the pile is "7 8 9"
      When I play "pickup 9"
      Then my side's melds are "A A A / <after>"
      And my hand holds "K Q 7 8"

      Examples:
        | meld     | after    |
        | 9 9 9    | four 9s  |
        | seven 9s | eight 9s |

    @R7.3 @frenzy.pickup-with
    Scenario: A pair takes the pile even when the rank is already melded
      Given my hand is "9 9 K Q"
      And my side has melded "A A A / 9 9 9"
      And the pile is "7 8 9"
      When I play "pickup 9 9 9"
      Then my side's melds are "A A A / six 9s"

  Rule: Picking up before opening (R7.4)

    @R7.4 @frenzy.opening-with-a-pickup @ruling
    Scenario: The top card counts toward opening
      Given my hand is "K K Q Q Q 5 6"
      And the pile is "7 8 K"
      When I play "pickup K K K / Q Q Q"
      Then my side's melds are "K K K / Q Q Q"
      And my hand holds "5 6 7 8"

    @R6.1 @R7.4 @frenzy.opening-with-a-pickup @ruling
    Scenario: The cards under the top card do not count toward opening
      Given my hand is "two kings, five 4s, one 5 and one 6"
      And the pile is "K K K"
      When I try "pickup K K K / five 4s"
      Then it is refused under R6.1: short-opening

  Rule: A blocked pile (R7.5)

    @R7.5 @frenzy.black-three-blocks @frenzy.wilds-and-threes-block @ruling
    Scenario: A black 3 on top blocks the pile
      Given my hand is "3♠ 3♠ K Q"
      And my side has melded "A A A"
      And the pile is "7 8 3♠"
      When I try "pickup 3♠ 3♠ 3♠"
      Then it is refused under R7.5: pile-blocked

    @R7.5 @frenzy.wilds-and-threes-block @ruling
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

    @R7.5 @frenzy.wilds-and-threes-block @ruling
    Scenario: A red 3 on top blocks the pile
      Given my hand is "3♥ 3♥ K Q"
      And my side has melded "A A A"
      And the pile is "7 8 3♥"
      When I try "pickup 3♥ 3♥ 3♥"
      Then it is refused under R7.5: pile-blocked

  Rule: A frozen pile (R7.6)

    @R7.6 @frenzy.freezing-cards @frenzy.wilds-freeze @frenzy.black-three-freezes
    Scenario Outline: Discarding a wild card or a 3 freezes the pile
      Given my hand is "<card> K Q"
      And the pile is "7 8"
      And I have drawn
      When I play "discard <card>"
      Then the pile is frozen

      Examples:
        | card  |
        | 2     |
        | Joker |
        | 3♥    |
        | 3♠    |

    @R7.6 @frenzy.freezing-cards
    Scenario: Discarding a natural does not freeze the pile
      Given my hand is "4 K Q"
      And the pile is "7 8"
      And I have drawn
      When I play "discard 4"
      Then the pile is not frozen

    @R7.6 @frenzy.frozen-until-taken @frenzy.frozen-while-on-top @frenzy.freeze-lasts @ruling
    Scenario: The pile stays frozen when the card is covered
      Given my hand is "2 K Q"
      And the pile is "7 8"
      And I have drawn
      When I play "discard 2"
      And the other players draw and discard
      Then the pile is frozen

    @R7.6 @frenzy.freezing-cards @frenzy.frozen-until-taken @frenzy.freeze-lasts @ruling
    Scenario Outline: A frozen pile cannot be taken just to extend a meld
      Given my hand is "K Q"
      And my side has melded "A A A / 9 9 9"
      And the pile is "<card> 8 9"
      When I try "pickup 9"
      Then it is refused under R7.6: pile-frozen

      Examples:
        | card  |
        | 2     |
        | Joker |
        | 3♥    |
        | 3♠    |

    @R7.5 @R7.6 @frenzy.freezing-cards
    Scenario Outline: A natural pair takes a frozen pile
      Given my hand is "9 9 K Q"
      And my side has melded "A A A"
      And the pile is "<card> 8 9"
      When I play "pickup 9 9 9"
      Then my hand holds "K Q 8 <card>"

      Examples:
        | card  |
        | 2     |
        | Joker |
        | 3♥    |
        | 3♠    |

    @R7.6 @frenzy.frozen-until-taken @frenzy.freeze-lasts @ruling
    Scenario: A pickup thaws the pile, even if it leaves the freezing card behind
      Given my hand is "9 9 K Q"
      And my side has melded "A A A"
      And the pile is "2 5 6 7 8 9"
      When I play "pickup 9 9 9"
      Then the pile holds "2 5"
      And the pile is not frozen

    @R7.6 @frenzy.freeze-lasts @ruling
    Scenario: A thawed pile can be taken to extend a meld again
      Given my hand is "K Q"
      And my side has melded "A A A / 9 9 9"
      And the pile is "2 5 9"
      And the pile has thawed
      When I try "pickup 9"
      Then it is allowed

    @R7.6 @frenzy.freezing-cards
    Scenario: Another wild card freezes a thawed pile afresh
      Given my hand is "Joker K Q"
      And the pile is "2 5 9"
      And the pile has thawed
      And I have drawn
      When I play "discard Joker"
      Then the pile is frozen
