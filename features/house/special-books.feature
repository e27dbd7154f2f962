Feature: Books of a rank that the house prizes

  Background:
    Given the biegames rules

  @R5.6
  Scenario: A special book may have to be clean
    Given the house rule "books.special.sevens = { rank = '7', clean_only = true, bonus = 1500, counts_as = 'own' }"
    Then "7x7" is a sevens book
    And "7x6 2" is a dirty book
    And "7x6" is a meld but not a book
    And "8x7" is a clean book

  @R5.6
  Scenario: A special book may be allowed wild cards
    Given the house rule "books.special.sevens = { rank = '7', clean_only = false, bonus = 1500, counts_as = 'own' }"
    Then "7x7" is a sevens book
    And "7x6 2" is a sevens book
    And "8x6 2" is a dirty book

  @R5.6
  Scenario Outline: A special book's bonus replaces the usual one
    Given the house rule "books.special.sevens = { rank = '7', clean_only = <clean only>, bonus = 1500, counts_as = 'clean' }"
    And my side has melded "<book>"
    Then my side scores <score>

    Examples:
      | clean only | book    | score |
      | true       | 7x7     | 1,535 |
      | true       | 7x5 2 2 | 365   |
      | false      | 7x7     | 1,535 |
      | false      | 7x5 2 2 | 1,565 |
      | false      | 7x5 2   | 45    |

  @R5.6
  Scenario: Each special rank has its own bonus
    Given the house rule "books.special.sevens = { rank = '7', clean_only = true, bonus = 5000, counts_as = 'own' }"
    And the house rule "books.special.fives = { rank = '5', clean_only = true, bonus = 3000, counts_as = 'own' }"
    And my side has melded "7x7 / 5x7 / 6x7"
    Then "5x7" is a fives book
    And my side scores 8,605

  @R5.6 @R10.2
  Scenario Outline: A special book may count as a clean or a dirty book for going out
    Given the house rule "books.special.sevens = { rank = '7', clean_only = true, bonus = 1500, counts_as = '<kind>' }"
    And my side has melded "7x7 / <other books>"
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

  @R5.6 @R10.2
  Scenario Outline: Going out may need a special book, which does not also count as clean
    Given the house rule "books.special.sevens = { rank = '7', clean_only = true, bonus = 1500, counts_as = 'own' }"
    And the house rule "going_out.books = { clean = 1, sevens = 1 }"
    And my side has melded "<table>"
    And I am in my foot, holding "4 4 4"
    And I have drawn
    When I try "meld 4 4 4"
    Then it is <verdict>

    Examples:
      | table       | verdict             |
      | Kx7 / 7x7   | allowed             |
      | Kx7 / 8x7   | refused under R10.2 |
      | Kx7 / 7x6 2 | refused under R10.2 |
      | Kx6 / 7x7   | refused under R10.2 |

  @R5.6 @R6.3
  Scenario: A special book's bonus does not help to open
    Given the house rule "books.special.sevens = { rank = '7', clean_only = true, bonus = 1500, counts_as = 'own' }"
    And my hand is "7x7 9 4"
    And I have drawn
    When I try "meld 7x7"
    Then it is refused under R6.1

  @R5.6 @R8.6
  Scenario: Black 3s may have a special book
    Given the house rule "black_threes.meld = 'any_time'"
    And the house rule "values.3B = 5"
    And the house rule "books.special.threes = { rank = '3B', clean_only = true, bonus = 2000, counts_as = 'own' }"
    And my side has melded "A A A / 3Bx7"
    Then "3Bx7" is a threes book
    And my side scores 2,095
