Feature: Taking the pile (Hand and Foot Canasta)
  Who may pick up the discards, and which cards they get.

  Background:
    Given the hf-canasta rules

  Rule: A turn must be possible to finish (R3.6)

    @R3.6 @R10.2 @hf-canasta.pickup-must-finish @ruling
    Scenario: Without my books I cannot take a pile that leaves me no cards
      Given I am in my foot, holding "9 9"
      And my side has melded "five kings"
      And the pile is "9"
      When I try "pickup 9 9 9"
      Then it is refused under R10.2: books-needed

    @R3.6 @R10.7 @hf-canasta.pickup-must-finish @hf-canasta.keep-two @ruling
    Scenario: Without my books I cannot take a pile that leaves me one card
      Given I am in my foot, holding "9 9"
      And my side has melded "five kings"
      And the pile is "5 9"
      When I try "pickup 9 9 9"
      Then it is refused under R10.7: keep-two

    @R3.6 @hf-canasta.pickup-must-finish @ruling
    Scenario: A pile that leaves me two cards may be taken
      Given I am in my foot, holding "9 9"
      And my side has melded "five kings"
      And the pile is "4 5 9"
      When I play "pickup 9 9 9"
      And I play "discard 5"
      Then my hand holds "4"
      And my turn is over

    @R3.6 @R10.1 @hf-canasta.pickup-must-finish @ruling
    Scenario: With my books a pickup may take me out
      Given I am in my foot, holding "9 9"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2 / seven 2s"
      And the pile is "9"
      When I play "pickup 9 9 9"
      Then I have gone out

  Rule: What takes the pile (R7.2)

    @R7.1 @R7.2 @hf-canasta.whole-pile @hf-canasta.taking-the-pile @ruling
    Scenario Outline: A natural pair takes all of "<pile>"
      Given my hand is "9 9 A A"
      And my side has melded "five kings"
      And the pile is "<pile>"
      When I play "pickup 9 9 9"
      Then my side's melds are "five kings / 9 9 9"
      And I hold <held> cards
      And the pile has 0 cards
      And my turn goes on

      Examples:
        | pile                             | held |
        | 9                                | 2    |
        | 4 5 6 7 8 10 J Q 9               | 10   |
        | ten 4s, ten 5s, ten 6s and one 9 | 32   |

    @R7.2 @hf-canasta.taking-the-pile
    Scenario: The pile is not taken without a meld
      Given my hand is "9 9 5 4"
      And my side has melded "A A A"
      And the pile is "7 8 9"
      When I try "pickup"
      Then it is refused under R7.2: pickup-needs

    @R7.2 @hf-canasta.taking-the-pile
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

    @R7.2 @hf-canasta.taking-the-pile
    Scenario: The pair must match the top card
      Given my hand is "A A 7 8"
      And my side has melded "five kings"
      And the pile is "4 A 9"
      When I try "pickup A A A"
      Then it is refused under R7.2: top-card-not-melded

    @R7.2 @hf-canasta.taking-the-pile
    Scenario: The other side's meld does not take the pile for me
      Given my hand is "A 7"
      And my side has melded "five kings"
      And the other side has melded "five 9s"
      And the pile is "4 5 9"
      When I try "pickup 9"
      Then it is refused under R7.2: pickup-needs

    @R7.2 @hf-canasta.taking-the-pile @hf-canasta.no-pickup-past-seven @ruling
    Scenario: A finished book cannot take the top card
      Given my hand is "A 7"
      And my side has melded "seven 9s"
      And the pile is "4 5 9"
      When I try "pickup 9"
      Then it is refused under R7.2: pickup-needs

    @R7.2 @R7.4 @hf-canasta.pickup-to-open @ruling
    Scenario: Kings buried in the pile cannot help me open
      Given my hand is "9 9 Q Q 2"
      And the pile is "4 5 6 K K K 9"
      When I try "pickup 9 9 9 / K K K"
      Then it is refused under R7.2: buried-card

    @R7.2 @hf-canasta.taking-the-pile
    Scenario: A side with no meld cannot take the pile with a wild card for a pair
      Given my hand is "A Joker 7 8"
      And the pile is "4 5 A"
      When I try "pickup A A Joker"
      Then it is refused under R7.2: pickup-needs

  Rule: A rank already melded (R7.3)

    @R7.2 @R7.3 @hf-canasta.taking-the-pile
    Scenario Outline: Adding the top card to "<meld>" takes the pile
      Given my hand is "A 7"
      And my side has melded "<meld>"
      And the pile is "4 5 9"
      When I play "pickup 9"
      Then my side's melds are "<after>"
      And my hand holds "A 7 4 5"

      Examples:
        | meld      | after       |
        | 9 9 Joker | 9 9 9 Joker |
        | six 9s    | seven 9s    |

    @R7.3 @hf-canasta.taking-the-pile @hf-canasta.no-pickup-past-seven @ruling
    Scenario: A meld of four has room for the top card and my pair
      Given my hand is "9 9 K 4"
      And my side has melded "9 9 9 2"
      And the pile is "5 6 9"
      When I play "pickup 9 9 9"
      Then my side's melds are "six 9s and one 2"

    @R5.4 @R7.3 @hf-canasta.no-pickup-past-seven @ruling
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

    @R4.5 @R7.3 @hf-canasta.one-open-meld @ruling
    Scenario: After a book, the top card and my pair start a new meld
      Given my hand is "9 9 K 4"
      And my side has melded "seven 9s"
      And the pile is "5 6 9"
      When I play "pickup 9 9 9"
      Then my side's melds are "seven 9s / 9 9 9"

  Rule: Picking up before opening (R7.4)

    @R7.4 @hf-canasta.pickup-to-open @hf-canasta.frozen-pile @ruling
    Scenario: The top card counts toward opening
      Given my hand is "A A 7 8"
      And the pile is "4 5 A"
      When I play "pickup A A A"
      Then my side's melds are "A A A"
      And my hand holds "7 8 4 5"

    @R6.1 @R7.4 @hf-canasta.pickup-to-open @ruling
    Scenario: A pickup that falls short of the minimum is refused
      Given my hand is "9 9 Q Q 2"
      And the pile is "4 5 6 K K K 9"
      When I try "pickup 9 9 9"
      Then it is refused under R6.1: short-opening
      And "9 9 9" is worth 30 points

    @R7.2 @R7.4 @hf-canasta.pickup-to-open @ruling
    Scenario: I open with my own Queens, then meld the Kings from the pile
      # The cards come from BieGames's example, which this ruling follows.
      Given my hand is "9 9 Q Q 2"
      And the pile is "4 5 6 K K K 9"
      When I play "pickup 9 9 9 / Q Q 2"
      And I play "meld K K K"
      Then my side's melds are "9 9 9 / Q Q 2 / K K K"
      And my hand holds "4 5 6"
      And "Q Q 2" is worth 40 points
      And "9 9 9 Q Q 2" is worth 70 points

  Rule: A blocked pile (R7.5)

    @R7.5 @hf-canasta.black-three-blocks @hf-canasta.blocked-pile @ruling
    Scenario: A black 3 on top blocks the pile
      Given my hand is "3♠ 3♠ 7 8"
      And my side has melded "five kings"
      And the pile is "4 5 3♠"
      When I try "pickup 3♠ 3♠ 3♠"
      Then it is refused under R7.5: pile-blocked

    @R7.5 @hf-canasta.blocked-pile @ruling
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

    @R7.5 @hf-canasta.blocked-pile @ruling
    Scenario: A wild meld cannot take a wild card from the top
      Given my hand is "7 8"
      And my side has melded "2 2 2"
      And the pile is "4 5 2"
      When I try "pickup 2"
      Then it is refused under R7.5: pile-blocked

    @R7.5 @hf-canasta.blocked-pile @ruling
    Scenario: A red 3 on top would block the pile too
      Given my hand is "7 8"
      And my side has melded "five kings"
      And the pile is "4 5 3♥"
      When I try "pickup 3♥"
      Then it is refused under R7.5: pile-blocked

  Rule: A frozen pile (R7.6)

    @R7.5 @R7.6 @hf-canasta.black-three-covered
    Scenario: A covered black 3 neither blocks nor freezes
      Given my hand is "7 8"
      And my side has melded "five 9s"
      And the pile is "4 3♠ 9"
      When I play "pickup 9"
      Then my hand holds "7 8 4 3♠"

    @R7.6 @hf-canasta.frozen-pile
    Scenario Outline: With a <card> in the pile, adding to a meld does not take it
      Given my hand is "7 8"
      And my side has melded "five 9s"
      And the pile is "<card> 4 9"
      When I try "pickup 9"
      Then it is refused under R7.6: pile-frozen
      And the pile is frozen

      Examples:
        | card  |
        | 2     |
        | Joker |
        | 3♥    |

    @R7.6 @hf-canasta.frozen-pile
    Scenario Outline: A natural pair takes a pile frozen by a <card>
      Given my hand is "9 9 7 8"
      And my side has melded "five kings"
      And the pile is "<card> 4 9"
      When I play "pickup 9 9 9"
      And I play "discard 7"
      Then the pile holds "7"
      And the pile is not frozen

      Examples:
        | card  |
        | 2     |
        | Joker |
        | 3♥    |

    @R7.6 @hf-canasta.frozen-pile
    Scenario: A discarded wild card keeps the pile frozen after it is covered
      Given my hand is "2 7 8"
      And the pile is "4"
      And I have drawn
      When I play "discard 2"
      And the other players draw and discard
      Then the pile has 5 cards
      And the pile is frozen
