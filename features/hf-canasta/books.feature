Feature: Books (Hand and Foot Canasta)
  When a meld becomes a book, what kind it is, and what it earns.

  Background:
    Given the hf-canasta rules

  @R5.1 @hf-canasta.closed-book
  Scenario: Six cards are not yet a book
    Then "Kx6" is a meld but not a book
    And "Kx5 2" is a meld but not a book

  @R5.1 @R5.2 @hf-canasta.closed-book @hf-canasta.red-book
  Scenario: Seven naturals are a clean book
    Then "Kx7" is a clean book

  @R5.2 @hf-canasta.black-book
  Scenario: One wild card makes a book dirty
    Then "Kx6 2" is a dirty book
    And "Kx6 JK" is a dirty book

  @R5.2 @R5.3 @hf-canasta.black-book @hf-canasta.fewer-wilds @hf-canasta.naturals-lead
  Scenario: A book may hold three wild cards
    Then "K K K K 2 2 JK" is a dirty book

  @R4.2 @R5.3 @hf-canasta.fewer-wilds
  Scenario: Four wild cards in a book would outnumber the naturals
    Then "K K K 2 2 2 JK" is not a meld, under R4.2

  @R5.4 @hf-canasta.closed-book
  Scenario: Eight cards are one too many
    Then "Kx8" is not a meld, under R5.4

  @R5.1 @R5.4 @hf-canasta.closed-book
  Scenario: The seventh card finishes the book
    Given my hand is "K 5 4"
    And my side has melded "Kx6"
    And I have drawn
    When I play "meld K"
    Then my side's melds are "Kx7"

  @R5.4 @hf-canasta.closed-book
  Scenario: A meld of six has no room for two more
    Given my hand is "K K 5 4"
    And my side has melded "Kx6"
    And I have drawn
    When I try "meld K K"
    Then it is refused under R5.4

  @R5.4 @hf-canasta.closed-book
  Scenario Outline: The book "<book>" is closed to "<cards>"
    Given my hand is "K 2 5 4"
    And my side has melded "<book>"
    And I have drawn
    When I try "meld <cards>"
    Then it is refused under R5.4

    Examples:
      | book  | cards  |
      | Kx7   | K      |
      | Kx7   | 2 on K |
      | Kx6 2 | K      |
      | Kx6 2 | 2 on K |

  @R5.2 @hf-canasta.clean-bonus
  Scenario: A clean book earns 500 on top of its cards
    Given my side has melded "Kx7"
    Then my side scores 570

  @R5.2 @hf-canasta.dirty-bonus
  Scenario: A dirty book earns 300 on top of its cards
    Given my side has melded "Kx6 2"
    Then my side scores 380

  @R5.1 @R5.2 @hf-canasta.closed-book
  Scenario: A meld of six earns only its cards
    Given my side has melded "Kx6"
    Then my side scores 60

  @R5.2 @R5.6 @hf-canasta.clean-bonus
  Scenario Outline: No rank is special: "<book>" earns the usual bonus
    Given my side has melded "<book>"
    Then "<book>" is a clean book
    And my side scores <score>

    Examples:
      | book | score |
      | 5x7  | 535   |
      | 7x7  | 535   |
      | Ax7  | 640   |

  @R5.5 @hf-canasta.wild-book @hf-canasta.wild-bonus
  Scenario Outline: "<book>" is a wild book and earns 1,500 on top of its cards
    Given my side has melded "<book>"
    Then "<book>" is a wild book
    And my side scores <score>

    Examples:
      | book     | score |
      | 2x7      | 1,640 |
      | 2x4 JKx3 | 1,730 |
      | JKx7     | 1,850 |

  @R5.1 @R5.5 @hf-canasta.wild-book @hf-canasta.wild-melds
  Scenario: Six wild cards earn only their own values
    Given my side has melded "2x6"
    Then "2x6" is a meld but not a book
    And my side scores 120

  @R5.4 @R5.5 @hf-canasta.closed-book
  Scenario: A wild book is closed too
    Given my hand is "JK 5 4"
    And my side has melded "2x7"
    And I have drawn
    When I try "meld JK on wild"
    Then it is refused under R5.4
