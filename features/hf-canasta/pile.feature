Feature: Taking the pile (Hand and Foot Canasta)
  Who may pick up the discards, and which cards they get.

  Background:
    Given the hf-canasta rules

  @R7.1 @R7.2 @hf-canasta.whole-pile @hf-canasta.taking-the-pile
  Scenario Outline: A natural pair takes all of "<pile>"
    Given my hand is "9 9 A A"
    And my side has melded "Kx5"
    And the pile is "<pile>"
    When I play "pickup 9 9 9"
    Then my side's melds are "Kx5 / 9 9 9"
    And I hold <held> cards
    And the pile has 0 cards
    And my turn goes on

    Examples:
      | pile               | held |
      | 9                  | 2    |
      | 4 5 6 7 8 10 J Q 9 | 10   |
      | 4x10 5x10 6x10 9   | 32   |

  @R7.2 @hf-canasta.taking-the-pile
  Scenario Outline: A natural and a <wild> are not a pair
    Given my hand is "9 <wild> A A"
    And my side has melded "Kx5"
    And the pile is "4 5 9"
    When I try "pickup 9 9 <wild>"
    Then it is refused under R7.2

    Examples:
      | wild |
      | 2    |
      | JK   |

  @R7.2 @hf-canasta.taking-the-pile
  Scenario: The pair must match the top card
    Given my hand is "A A 7 8"
    And my side has melded "Kx5"
    And the pile is "4 A 9"
    When I try "pickup A A A"
    Then it is refused under R7.2

  @R7.2 @R7.3 @hf-canasta.taking-the-pile
  Scenario Outline: Adding the top card to "<meld>" takes the pile
    Given my hand is "A 7"
    And my side has melded "<meld>"
    And the pile is "4 5 9"
    When I play "pickup 9"
    Then my side's melds are "<after>"
    And my hand holds "A 7 4 5"

    Examples:
      | meld   | after    |
      | 9 9 JK | 9 9 9 JK |
      | 9x6    | 9x7      |

  @R7.2 @hf-canasta.taking-the-pile
  Scenario: The other side's meld does not take the pile for me
    Given my hand is "A 7"
    And my side has melded "Kx5"
    And the other side has melded "9x5"
    And the pile is "4 5 9"
    When I try "pickup 9"
    Then it is refused under R7.2

  @R7.2 @hf-canasta.taking-the-pile @hf-canasta.no-pickup-past-seven
  Scenario: A finished book cannot take the top card
    Given my hand is "A 7"
    And my side has melded "9x7"
    And the pile is "4 5 9"
    When I try "pickup 9"
    Then it is refused under R7.2

  @R7.3 @hf-canasta.taking-the-pile @hf-canasta.no-pickup-past-seven
  Scenario: A meld of four has room for the top card and my pair
    Given my hand is "9 9 K 4"
    And my side has melded "9 9 9 2"
    And the pile is "5 6 9"
    When I play "pickup 9 9 9"
    Then my side's melds are "9x6 2"

  @R5.4 @R7.3 @hf-canasta.no-pickup-past-seven
  Scenario Outline: The meld "<meld>" has no room for three more
    Given my hand is "9 9 K 4"
    And my side has melded "<meld>"
    And the pile is "5 6 9"
    When I try "pickup 9 9 9"
    Then it is refused under R5.4

    Examples:
      | meld |
      | 9x5  |
      | 9x6  |

  @R4.5 @R7.3 @hf-canasta.one-open-meld
  Scenario: After a book, the top card and my pair start a new meld
    Given my hand is "9 9 K 4"
    And my side has melded "9x7"
    And the pile is "5 6 9"
    When I play "pickup 9 9 9"
    Then my side's melds are "9x7 / 9 9 9"

  @R7.4 @hf-canasta.pickup-to-open @hf-canasta.frozen-pile
  Scenario: The top card counts toward opening
    Given my hand is "A A 7 8"
    And the pile is "4 5 A"
    When I play "pickup A A A"
    Then my side's melds are "A A A"
    And my hand holds "7 8 4 5"

  @R6.1 @R7.4 @hf-canasta.pickup-to-open
  Scenario: A pickup that falls short of the minimum is refused
    Given my hand is "9 9 Q Q 2"
    And the pile is "4 5 6 K K K 9"
    When I try "pickup 9 9 9"
    Then it is refused under R6.1
    And "9 9 9" is worth 30 points

  @R7.2 @R7.4 @hf-canasta.pickup-to-open
  Scenario: Kings buried in the pile cannot help me open
    Given my hand is "9 9 Q Q 2"
    And the pile is "4 5 6 K K K 9"
    When I try "pickup 9 9 9 / K K K"
    Then it is refused under R7.2

  @R7.2 @R7.4 @hf-canasta.pickup-to-open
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

  @R7.2 @hf-canasta.taking-the-pile
  Scenario: A side with no meld cannot take the pile with a wild card for a pair
    Given my hand is "A JK 7 8"
    And the pile is "4 5 A"
    When I try "pickup A A JK"
    Then it is refused under R7.2

  @R7.5 @hf-canasta.black-three-blocks @hf-canasta.blocked-pile
  Scenario: A black 3 on top blocks the pile
    Given my hand is "3B 3B 7 8"
    And my side has melded "Kx5"
    And the pile is "4 5 3B"
    When I try "pickup 3B 3B 3B"
    Then it is refused under R7.5

  @R7.5 @hf-canasta.blocked-pile
  Scenario Outline: A <wild> on top blocks the pile
    Given my hand is "<wild> <wild> 7 8"
    And my side has melded "Kx5"
    And the pile is "4 5 <wild>"
    When I try "pickup <wild> <wild> <wild>"
    Then it is refused under R7.5

    Examples:
      | wild |
      | 2    |
      | JK   |

  @R7.5 @hf-canasta.blocked-pile
  Scenario: A wild meld cannot take a wild card from the top
    Given my hand is "7 8"
    And my side has melded "2 2 2"
    And the pile is "4 5 2"
    When I try "pickup 2"
    Then it is refused under R7.5

  @R7.5 @hf-canasta.blocked-pile
  Scenario: A red 3 on top would block the pile too
    Given my hand is "7 8"
    And my side has melded "Kx5"
    And the pile is "4 5 3R"
    When I try "pickup 3R"
    Then it is refused under R7.5

  @R7.5 @R7.6 @hf-canasta.black-three-covered
  Scenario: A covered black 3 neither blocks nor freezes
    Given my hand is "7 8"
    And my side has melded "9x5"
    And the pile is "4 3B 9"
    When I play "pickup 9"
    Then my hand holds "7 8 4 3B"

  @R7.6 @hf-canasta.frozen-pile
  Scenario Outline: With a <card> in the pile, adding to a meld does not take it
    Given my hand is "7 8"
    And my side has melded "9x5"
    And the pile is "<card> 4 9"
    When I try "pickup 9"
    Then it is refused under R7.6
    And the pile is frozen

    Examples:
      | card |
      | 2    |
      | JK   |
      | 3R   |

  @R7.6 @hf-canasta.frozen-pile
  Scenario Outline: A natural pair takes a pile frozen by a <card>
    Given my hand is "9 9 7 8"
    And my side has melded "Kx5"
    And the pile is "<card> 4 9"
    When I play "pickup 9 9 9"
    And I play "discard 7"
    Then the pile holds "7"
    And the pile is not frozen

    Examples:
      | card |
      | 2    |
      | JK   |
      | 3R   |

  @R7.6 @hf-canasta.frozen-pile
  Scenario: A discarded wild card keeps the pile frozen after it is covered
    Given my hand is "2 7 8"
    And the pile is "4"
    And I have drawn
    When I play "discard 2"
    And the other players draw and discard
    Then the pile has 5 cards
    And the pile is frozen

  @R3.6 @R10.2 @hf-canasta.pickup-must-finish
  Scenario: Without my books I cannot take a pile that leaves me no cards
    Given I am in my foot, holding "9 9"
    And my side has melded "Kx5"
    And the pile is "9"
    When I try "pickup 9 9 9"
    Then it is refused under R10.2

  @R3.6 @R10.7 @hf-canasta.pickup-must-finish @hf-canasta.keep-two
  Scenario: Without my books I cannot take a pile that leaves me one card
    Given I am in my foot, holding "9 9"
    And my side has melded "Kx5"
    And the pile is "5 9"
    When I try "pickup 9 9 9"
    Then it is refused under R10.7

  @R3.6 @hf-canasta.pickup-must-finish
  Scenario: A pile that leaves me two cards may be taken
    Given I am in my foot, holding "9 9"
    And my side has melded "Kx5"
    And the pile is "4 5 9"
    When I play "pickup 9 9 9"
    And I play "discard 5"
    Then my hand holds "4"
    And my turn is over

  @R3.6 @R10.1 @hf-canasta.pickup-must-finish
  Scenario: With my books a pickup may take me out
    Given I am in my foot, holding "9 9"
    And my side has melded "Kx7 / Qx7 / Jx6 2 / 10x6 2 / 2x7"
    And the pile is "9"
    When I play "pickup 9 9 9"
    Then I have gone out
