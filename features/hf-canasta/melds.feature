Feature: Melds (Hand and Foot Canasta)
  Which cards make a meld, and how a side builds on its melds.

  Background:
    Given the hf-canasta rules

  @R1.3 @R4.1 @hf-canasta.meld-size
  Scenario Outline: "<cards>" is a meld of three
    Then "<cards>" is a meld

    Examples:
      | cards    |
      | 4 4 4    |
      | 5 5 5    |
      | 6 6 6    |
      | 7 7 7    |
      | 8 8 8    |
      | 9 9 9    |
      | 10 10 10 |
      | J J J    |
      | Q Q Q    |
      | K K K    |
      | A A A    |

  @R4.1 @hf-canasta.meld-size
  Scenario: Two cards are too few
    Then "9 9" is not a meld, under R4.1
    And "9 2" is not a meld, under R4.1

  @R4.1 @hf-canasta.meld-size
  Scenario: A meld is all of one rank
    Then "4 5 6" is not a meld, under R4.1
    And "K K Q" is not a meld, under R4.1

  @R1.3 @R4.3 @hf-canasta.wild-cards @hf-canasta.two-naturals
  Scenario: A 2 or a joker turns a pair into a meld
    Then "7 7 2" is a meld
    And "K K JK" is a meld

  @R1.3 @hf-canasta.meld-size
  Scenario: Suits make no difference
    Then "K♠ K♠ K♦" is a meld

  @R4.2 @hf-canasta.naturals-lead
  Scenario Outline: Naturals lead in "<cards>"
    Then "<cards>" is a meld

    Examples:
      | cards            |
      | 8 8 2            |
      | 8 8 8 2          |
      | 8 8 8 2 JK       |
      | 8 8 8 8 2 2      |
      | 8 8 8 8 JK JK JK |

  @R4.2 @R4.3 @hf-canasta.naturals-lead @hf-canasta.two-naturals
  Scenario: One natural cannot carry two wild cards
    Then "7 2 JK" is not a meld, under R4.2

  @R4.2 @hf-canasta.naturals-lead
  Scenario: Wild cards may not draw level with the naturals
    Then "4 4 2 2" is not a meld, under R4.2
    And "4 4 4 2 2 JK" is not a meld, under R4.2

  @R4.4 @hf-canasta.wild-book @hf-canasta.wild-melds
  Scenario: Three wild cards make a meld of their own
    Then "2 2 JK" is a meld
    And "2 2 2" is a meld
    And "JK JK JK" is a meld

  @R4.1 @R4.4 @hf-canasta.wild-melds @hf-canasta.meld-size
  Scenario: Two wild cards are too few
    Then "2 JK" is not a meld, under R4.1

  @R4.4 @R4.6 @hf-canasta.wild-melds
  Scenario: A wild meld grows a card at a time
    Given my hand is "JK 5 4"
    And my side has melded "2 2 2"
    And I have drawn
    When I play "meld JK on wild"
    Then my side's melds are "2 2 2 JK"

  @R4.4 @R4.5 @hf-canasta.one-open-meld
  Scenario: A second wild meld must wait for the first to be a book
    Given my hand is "JK JK JK 5 4"
    And my side has melded "2x3"
    And I have drawn
    When I try "meld JK JK JK"
    Then it is refused under R4.5

  @R4.4 @R4.5 @hf-canasta.one-open-meld
  Scenario: A new wild meld may follow a wild book
    Given my hand is "JK JK JK 5 4"
    And my side has melded "2x7"
    And I have drawn
    When I play "meld JK JK JK"
    Then my side's melds are "2x7 / JK JK JK"

  @R4.2 @R4.6 @hf-canasta.naturals-lead
  Scenario: A wild card may be added by itself
    Given my hand is "JK 5 4"
    And my side has melded "9 9 9 2"
    And I have drawn
    When I play "meld JK on 9"
    Then my side's melds are "9 9 9 2 JK"

  @R4.2 @hf-canasta.naturals-lead
  Scenario: An added wild card may not catch up with the naturals
    Given my hand is "JK 5 4"
    And my side has melded "9 9 9 2 2"
    And I have drawn
    When I try "meld JK on 9"
    Then it is refused under R4.2

  @R4.2 @R4.6 @hf-canasta.naturals-lead
  Scenario: A natural makes room for one more wild card
    Given my hand is "JK 9 5 4"
    And my side has melded "9 9 9 2 2"
    And I have drawn
    When I play "meld JK 9"
    Then my side's melds are "9 9 9 9 2 2 JK"

  @R4.5 @hf-canasta.one-open-meld
  Scenario: More Kings join the Kings on the table
    Given my hand is "K K K 5 4"
    And my side has melded "K K JK"
    And I have drawn
    When I play "meld K K K"
    Then my side's melds are "Kx5 JK"

  @R4.5 @hf-canasta.one-open-meld
  Scenario: A second meld of Kings must wait for the first to be a book
    Given my hand is "K K K 5 4"
    And my side has melded "Kx6"
    And I have drawn
    When I try "meld new K K K"
    Then it is refused under R4.5

  @R4.5 @hf-canasta.one-open-meld
  Scenario Outline: A new meld of Kings may follow the book "<book>"
    Given my hand is "K K K 5 4"
    And my side has melded "<book>"
    And I have drawn
    When I play "meld K K K"
    Then my side's melds are "<book> / K K K"

    Examples:
      | book  |
      | Kx7   |
      | Kx6 2 |

  @R4.6 @hf-canasta.shared-melds
  Scenario: I may add to a meld that my partner laid
    Given my hand is "K 5 4"
    And my side has melded "Kx5"
    And I have not melded myself
    And I have drawn
    When I play "meld K"
    Then my side's melds are "Kx6"

  @R4.6 @hf-canasta.shared-melds
  Scenario: I cannot add to the other side's meld
    Given my hand is "2 5 4"
    And my side has melded "Kx5"
    And the other side has melded "9x5"
    And I have drawn
    When I try "meld 2 on 9"
    Then it is refused under R4.6

  @R4.5 @R4.6 @hf-canasta.one-open-meld
  Scenario: Both sides may meld the same rank
    Given my hand is "9 9 9 5 4"
    And my side has melded "Kx5"
    And the other side has melded "9x5"
    And I have drawn
    When I play "meld 9 9 9"
    Then my side's melds are "Kx5 / 9 9 9"

  @R3.5 @R4.6 @hf-canasta.melds-stay
  Scenario: A melded wild card cannot be borrowed for another meld
    Given my hand is "9 9 5 4"
    And my side has melded "K K K 2"
    And I have drawn
    When I try "meld 9 9 2"
    Then it is refused under R3.5
