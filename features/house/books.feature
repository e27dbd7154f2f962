Feature: House rules for books

  Background:
    Given the biegames rules

  @R5.1 @R5.4
  Scenario Outline: The house sets the size of a book
    Given the house rule "books.size = <size>"
    Then "<short>" is a meld but not a book
    And "<book>" is a clean book
    And "<over>" is not a meld, under R5.4

    Examples:
      | size | short | book | over |
      | 6    | Kx5   | Kx6  | Kx7  |
      | 8    | Kx7   | Kx8  | Kx9  |

  @R5.2
  Scenario Outline: The house prices clean and dirty books
    Given the house rule "books.clean = 300"
    And the house rule "books.dirty = 100"
    And my side has melded "<book>"
    Then my side scores <score>

    Examples:
      | book  | score |
      | Kx7   | 370   |
      | Kx6 2 | 180   |

  @R5.3
  Scenario: A book keeps the cap on melds unless it has its own
    Given the house rule "melds.max_wilds = 1"
    Then "Kx6 2" is a dirty book
    And "Kx5 2 2" is not a meld, under R5.3

  @R5.3
  Scenario: A book's own cap may be higher than a meld's
    Given the house rule "melds.max_wilds = 1"
    And the house rule "books.max_wilds = 2"
    Then "Kx4 2 2" is not a meld, under R4.2
    And "Kx5 2 2" is a dirty book
    And "Kx4 2 2 2" is not a meld, under R5.3

  @R5.3
  Scenario: A book may have no cap although a meld has one
    Given the house rule "melds.wild_ratio = 'any'"
    And the house rule "melds.max_wilds = 2"
    And the house rule "books.max_wilds = 'any'"
    Then "K K K 2 2 2" is not a meld, under R4.2
    And "Kx4 2 2 2" is a dirty book

  @R5.4
  Scenario Outline: The house says what may be added to a book
    Given the house rule "books.additions = '<additions>'"
    And my side has melded "<book>"
    And my hand is "K 2 9 4"
    And I have drawn
    When I try "meld <cards>"
    Then it is <verdict>

    Examples:
      | additions  | book  | cards  | verdict            |
      | any        | Kx7   | K      | allowed            |
      | any        | Kx7   | 2 on K | allowed            |
      | any        | Kx6 2 | 2 on K | allowed            |
      | keep_clean | Kx7   | K      | allowed            |
      | keep_clean | Kx7   | 2 on K | refused under R5.4 |
      | keep_clean | Kx6 2 | 2 on K | allowed            |
      | naturals   | Kx6 2 | K      | allowed            |
      | naturals   | Kx6 2 | 2 on K | refused under R5.4 |
      | none       | Kx7   | K      | refused under R5.4 |

  @R5.2 @R5.4
  Scenario: A wild card added to a clean book makes it dirty
    Given the house rule "books.additions = 'any'"
    And my side has melded "Kx7"
    And my hand is "2 9 4"
    And I have drawn
    When I play "meld 2 on K"
    Then my side's melds are "Kx7 2"
    And "Kx7 2" is a dirty book

  @R5.1 @R5.4
  Scenario Outline: An open book earns one bonus however long it grows
    Given the house rule "books.additions = 'any'"
    And my side has melded "<book>"
    Then my side scores <score>

    Examples:
      | book  | score |
      | Kx14  | 640   |
      | Kx7 2 | 390   |

  @R4.2 @R5.4
  Scenario Outline: An open book still keeps the ratio
    Given the house rule "books.additions = 'any'"
    And my side has melded "<book>"
    And my hand is "2 9 4"
    And I have drawn
    When I try "meld 2 on K"
    Then it is <verdict>

    Examples:
      | book      | verdict            |
      | Kx5 2 2 2 | allowed            |
      | Kx4 2 2 2 | refused under R4.2 |

  @R5.3 @R5.4
  Scenario Outline: An open book still keeps its cap
    Given the house rule "books.additions = 'any'"
    And the house rule "books.max_wilds = 2"
    And my side has melded "<book>"
    And my hand is "2 9 4"
    And I have drawn
    When I try "meld 2 on K"
    Then it is <verdict>

    Examples:
      | book    | verdict            |
      | Kx6 2   | allowed            |
      | Kx5 2 2 | refused under R5.3 |

  @R5.4 @R10.7
  Scenario: A wild card may not spoil a needed clean book and strand the last card
    Given the house rule "books.additions = 'any'"
    And my side has melded "Kx7 / Qx7 / Jx5 2 2 / 9x5 2 2"
    And I am in my foot, holding "2 4"
    And I have drawn
    When I try "meld 2 on K"
    Then it is refused under R10.7
    When I play "meld 2 on J"
    And I play "discard 4"
    Then I have gone out

  @R5.5
  Scenario: A wild book keeps its own bonus, whatever it counts as
    Given the house rule "melds.wild_melds = true"
    And the house rule "books.wild = 2500"
    And the house rule "books.wild_counts_as = 'clean'"
    And my side has melded "A A A / 2x7"
    Then my side scores 2,700

  @R5.5 @R10.2
  Scenario Outline: A wild book may count as a clean or a dirty book for going out
    Given the house rule "melds.wild_melds = true"
    And the house rule "books.wild_counts_as = '<kind>'"
    And my side has melded "2x7 / <other books>"
    And I am in my foot, holding "4 4 4"
    And I have drawn
    When I try "meld 4 4 4"
    Then it is <verdict>

    Examples:
      | kind  | other books         | verdict             |
      | clean | Kx7 / Jx6 2 / 9x6 2 | allowed             |
      | clean | Kx7 / Qx7 / 9x6 2   | refused under R10.2 |
      | dirty | Kx7 / Qx7 / 9x6 2   | allowed             |
      | dirty | Kx7 / Jx6 2 / 9x6 2 | refused under R10.2 |
      | own   | Kx7 / Jx6 2 / 9x6 2 | refused under R10.2 |
      | own   | Kx7 / Qx7 / 9x6 2   | refused under R10.2 |

  @R5.2
  Scenario: One natural is enough to make a book dirty, where the house allows it
    Given the house rule "melds.wild_ratio = 'any'"
    And the house rule "melds.min_naturals = 1"
    Then "K 2x6" is a dirty book

  @R5.4
  Scenario: A lone wild card finds no room where a wild book stops at seven
    Given the house rule "melds.wild_melds = true"
    And the house rule "books.additions = 'naturals'"
    And my side has melded "2x7"
    And my hand is "JK 4 5"
    And I have drawn
    When I try "meld JK"
    Then it is refused under R5.4

  @R4.1
  Scenario: A lone wild card joins an open wild book only when it is laid on it
    Given the house rule "melds.wild_melds = true"
    And the house rule "books.additions = 'any'"
    And my side has melded "2x7"
    And my hand is "JK 4 5"
    And I have drawn
    When I try "meld JK"
    Then it is refused under R4.1
    When I try "meld JK on wild"
    Then it is allowed

  @R5.4
  Scenario: Where only naturals may be added, the first seven cards must hold every wild card
    Given the house rule "books.additions = 'naturals'"
    Then "Kx5 2x3" is a dirty book
    And "Kx5 2x4" is not a meld, under R5.4
    And "Kx5 JKx4" is not a meld, under R5.4

  @R5.4
  Scenario: A wild card may finish a book in the same move that adds a natural to it
    Given the house rule "books.additions = 'naturals'"
    And my side has melded "Kx6"
    And my hand is "K 2 4 5"
    And I have drawn
    When I play "meld K 2"
    Then my side's melds are "Kx7 2"

  @R5.4
  Scenario: Six wild cards and one natural make the book, and the other natural is an addition
    Given the house rule "books.additions = 'naturals'"
    And the house rule "melds.wild_ratio = 'any'"
    And the house rule "melds.min_naturals = 1"
    Then "K K 2x6" is a dirty book
    And "K K 2x7" is not a meld, under R5.4

  @R4.6
  Scenario: A card goes to the unfinished meld of its rank before an open book
    Given the house rule "books.additions = 'any'"
    And my side has melded "Kx7 / K K K"
    And my hand is "K 4 5"
    And I have drawn
    When I play "meld K"
    Then my side's melds are "Kx7 / Kx4"

  @R5.4
  Scenario: Cards laid on a closed book are refused, though they could start a meld
    Given my side has melded "Kx7"
    And my hand is "K K K 4 5"
    And I have drawn
    When I try "meld K K K on K"
    Then it is refused under R5.4
    When I try "meld K K K"
    Then it is allowed
