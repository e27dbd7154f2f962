Feature: Taking the pile (BieGames)
  Who may pick up the discards, and which cards they get.

  Background:
    Given the biegames rules

  Rule: A turn must be possible to finish (R3.6)

    @R3.6 @R10.2 @biegames.pickup-must-finish @ruling
    Scenario: Without my books I cannot take a pile that leaves me no cards
      Given I am in my foot, holding "9 9"
      And my side has melded "five kings"
      And the pile is "9"
      When I try "pickup 9 9 9"
      Then it is refused under R10.2: books-needed

    @R3.6 @R10.7 @biegames.pickup-must-finish @biegames.keep-two @ruling
    Scenario: Without my books I cannot take a pile that leaves me one card
      Given I am in my foot, holding "9 9"
      And my side has melded "five kings"
      And the pile is "5 9"
      When I try "pickup 9 9 9"
      Then it is refused under R10.7: keep-two

    @R3.6 @biegames.pickup-must-finish @ruling
    Scenario: A pile that leaves me two cards may be taken
      Given I am in my foot, holding "9 9"
      And my side has melded "five kings"
      And the pile is "4 5 9"
      When I play "pickup 9 9 9"
      And I play "discard 5"
      Then my hand holds "4"
      And my turn is over

    @R3.6 @R10.1 @biegames.pickup-must-finish @ruling
    Scenario: With my books a pickup may take me out
      Given I am in my foot, holding "9 9"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2"
      And the pile is "9"
      When I play "pickup 9 9 9"
      Then I have gone out

  Rule: Picking up the pile (R7.1)

    @R7.1 @biegames.seven-cards @biegames.short-pile
    Scenario Outline: The pile "<pile>" is taken whole
      Given my hand is "9 9 A A"
      And my side has melded "five kings"
      And the pile is "<pile>"
      When I play "pickup 9 9 9"
      Then I hold <held> cards
      And the pile has 0 cards

      Examples:
        | pile           | held |
        | 9              | 2    |
        | 4 5 6 7 8 9    | 7    |
        | 4 5 6 7 8 10 9 | 8    |

  Rule: What takes the pile (R7.2)

    @R7.1 @R7.2 @biegames.seven-cards @biegames.pair-takes-pile
    Scenario: A natural pair takes the top seven cards
      Given my hand is "9 9 A A"
      And my side has melded "five kings"
      And the pile is "4 5 6 7 8 10 J Q 9"
      When I play "pickup 9 9 9"
      Then my side's melds are "five kings / 9 9 9"
      And my hand holds "A A 6 7 8 10 J Q"
      And the pile holds "4 5"
      And my turn goes on

    @R7.2 @biegames.pair-takes-pile
    Scenario: The pile is not taken without a meld
      Given my hand is "9 9 5 4"
      And my side has melded "A A A"
      And the pile is "7 8 9"
      When I try "pickup"
      Then it is refused under R7.2: pickup-needs

    @R7.2 @biegames.pair-takes-pile
    Scenario Outline: A natural and a <wild> are not a pair
      Given my hand is "9 <wild> A A"
      And my side has melded "five kings"
      And the pile is "4 5 9"
      When I try "pickup 9 9 <wild>"
      Then it is refused under R7.2: pickup-needs

      Examples:
        | wild  |
        | 2     |
        | Joker |

    @R7.2 @biegames.pair-takes-pile
    Scenario: The pair must match the top card
      Given my hand is "A A 7 8"
      And my side has melded "five kings"
      And the pile is "4 A 9"
      When I try "pickup A A A"
      Then it is refused under R7.2: top-card-not-melded

    @R7.2 @biegames.pair-takes-pile
    Scenario Outline: Our meld of 9s is no substitute for the pair in "<move>"
      Given my hand is "9 A A"
      And my side has melded "9 9 Joker"
      And the pile is "4 5 9"
      When I try "<move>"
      Then it is refused under R7.2: pickup-needs

      Examples:
        | move       |
        | pickup 9   |
        | pickup 9 9 |

    @R7.2 @R7.4 @biegames.pickup-to-open @biegames.buried-kings
    Scenario: Kings buried in the pile cannot help me open
      Given my hand is "9 9 Q Q 2"
      And the pile is "4 5 6 K K K 9"
      When I try "pickup 9 9 9 / K K K"
      Then it is refused under R7.2: buried-card

  Rule: A rank already melded (R7.3)

    @R7.3 @biegames.room-for-three
    Scenario: A meld of four has room for the top card and my pair
      Given my hand is "9 9 K 4"
      And my side has melded "9 9 9 2"
      And the pile is "5 6 9"
      When I play "pickup 9 9 9"
      Then my side's melds are "six 9s and one 2"

    @R5.4 @R7.3 @biegames.room-for-three
    Scenario Outline: The meld "<meld>" has no room for three more
      Given my hand is "9 9 K 4"
      And my side has melded "<meld>"
      And the pile is "5 6 9"
      When I try "pickup 9 9 9"
      Then it is refused under R5.4: book-closed

      Examples:
        | meld    |
        | five 9s |
        | six 9s  |

    @R4.5 @R7.3 @biegames.room-for-three @biegames.one-open-meld
    Scenario: After a book, the top card and my pair start a new meld
      Given my hand is "9 9 K 4"
      And my side has melded "seven 9s"
      And the pile is "5 6 9"
      When I play "pickup 9 9 9"
      Then my side's melds are "seven 9s / 9 9 9"

  Rule: Picking up before opening (R7.4)

    @R7.4 @biegames.pickup-to-open
    Scenario: The top card counts toward opening
      Given my hand is "A A 7 8"
      And the pile is "4 5 A"
      When I play "pickup A A A"
      Then my side's melds are "A A A"
      And my hand holds "7 8 4 5"

    @R6.1 @R7.4 @biegames.pickup-to-open @biegames.three-nines
    Scenario: A pickup that falls short of the minimum is refused
      Given my hand is "9 9 Q Q 2"
      And the pile is "4 5 6 K K K 9"
      When I try "pickup 9 9 9"
      Then it is refused under R6.1: short-opening
      And "9 9 9" is worth 30 points

    @R7.2 @R7.4 @biegames.pickup-example @biegames.pickup-total @biegames.queens-and-two
    Scenario: I open with my own Queens, then meld the Kings from the pile
      # The guide's example. Only the pile's 4, 5 and 6 are ours.
      Given my hand is "9 9 Q Q 2"
      And the pile is "4 5 6 K K K 9"
      When I play "pickup 9 9 9 / Q Q 2"
      And I play "meld K K K"
      Then my side's melds are "9 9 9 / Q Q 2 / K K K"
      And my hand holds "4 5 6"
      And "Q Q 2" is worth 40 points
      And "9 9 9 Q Q 2" is worth 70 points

  Rule: A blocked pile (R7.5)

    @R7.5 @biegames.natural-on-top @biegames.black-three-blocks
    Scenario: A black 3 on top blocks the pile
      Given my hand is "3♠ 3♠ 7 8"
      And my side has melded "five kings"
      And the pile is "4 5 3♠"
      When I try "pickup 3♠ 3♠ 3♠"
      Then it is refused under R7.5: pile-blocked

    @R7.5 @biegames.natural-on-top @biegames.wild-discard
    Scenario Outline: A <wild> on top blocks the pile
      Given my hand is "<wild> <wild> 7 8"
      And my side has melded "five kings"
      And the pile is "4 5 <wild>"
      When I try "pickup <wild> <wild> <wild>"
      Then it is refused under R7.5: pile-blocked

      Examples:
        | wild  |
        | 2     |
        | Joker |

    @R7.5 @biegames.red-three-on-top @ruling
    Scenario: A red 3 on top would block the pile too
      Given my hand is "7 8"
      And my side has melded "five kings"
      And the pile is "4 5 3♥"
      When I try "pickup 3♥"
      Then it is refused under R7.5: pile-blocked

  Rule: A frozen pile (R7.6)

    @R7.5 @R7.6 @biegames.no-freeze @ruling
    Scenario Outline: A covered <card> does not stop a pickup
      Given my hand is "9 9 7 8"
      And my side has melded "five kings"
      And the pile is "4 <card> 9"
      When I play "pickup 9 9 9"
      Then my hand holds "7 8 4 <card>"

      Examples:
        | card  |
        | 2     |
        | Joker |
        | 3♠    |

    @R7.6 @biegames.no-freeze @ruling
    Scenario Outline: The pile "<pile>" is not frozen
      Given the pile is "<pile>"
      Then the pile is not frozen

      Examples:
        | pile      |
        | 4 2       |
        | 4 Joker 9 |
        | 4 3♠      |
        | 4 3♥      |
