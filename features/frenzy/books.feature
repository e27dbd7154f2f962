Feature: Books in Frenzy

  Background:
    Given the frenzy rules

  @R5.1 @frenzy.book-size
  Scenario: Six cards are not yet a book
    Then "Kx6" is a meld but not a book
    And "Kx4 2 2" is a meld but not a book

  @R5.1 @R5.2 @frenzy.book-size @frenzy.clean-book
  Scenario: Seven naturals are a clean book, with a bonus of 500
    Given my side has melded "Kx7"
    Then "Kx7" is a clean book
    And my side scores 570

  @R5.1 @R5.2 @frenzy.book-size @frenzy.dirty-book
  Scenario: One wild card makes a book dirty, with a bonus of 300
    Given my side has melded "Kx6 2"
    Then "Kx6 2" is a dirty book
    And my side scores 380

  @R5.3 @frenzy.wilds-may-equal-naturals
  Scenario Outline: A book may be up to half wild
    Then "<cards>" is a dirty book

    Examples:
      | cards      |
      | Kx4 2 2 JK |
      | Kx4 2x4    |
      | Kx6 2x6    |

  @R5.4 @frenzy.no-largest-meld
  Scenario: A book can be any length
    Then "Kx12" is a clean book
    And "Kx20" is a clean book

  @R5.4 @frenzy.no-largest-meld @frenzy.clean-stays-clean
  Scenario Outline: A natural may join any book of its rank
    Given my hand is "K 7 5"
    And my side has melded "<book>"
    And I have drawn
    When I play "meld K"
    Then my side's melds are "<after>"

    Examples:
      | book      | after     |
      | Kx7       | Kx8       |
      | Kx6 2     | Kx7 2     |
      | Kx4 2 2 2 | Kx5 2 2 2 |

  @R5.4 @frenzy.clean-stays-clean
  Scenario Outline: A wild card may not join a clean book
    Given my hand is "<wild> 7 5"
    And my side has melded "Kx7"
    And I have drawn
    When I try "meld <wild> on K"
    Then it is refused under R5.4

    Examples:
      | wild |
      | 2    |
      | JK   |

  @R5.4 @frenzy.clean-stays-clean
  Scenario: A wild card may join a dirty book
    Given my hand is "JK 7 5"
    And my side has melded "Kx6 2"
    And I have drawn
    When I play "meld JK on K"
    Then my side's melds are "Kx6 2 JK"

  @R4.2 @R5.4 @frenzy.wild-ratio
  Scenario: Even in a book, wild cards may not pass half
    Given my hand is "JK 7 5"
    And my side has melded "Kx4 2x4"
    And I have drawn
    When I try "meld JK on K"
    Then it is refused under R4.2

  @R5.4 @frenzy.clean-stays-clean
  Scenario: A wild card may be the seventh card of a meld
    Given my hand is "2 7 5"
    And my side has melded "Kx6"
    And I have drawn
    When I play "meld 2 on K"
    Then my side's melds are "Kx6 2"

  @R5.4 @frenzy.no-largest-meld
  Scenario Outline: Extra cards add their own points and no more bonus
    Given my side has melded "<book>"
    Then my side scores <points>

    Examples:
      | book  | points |
      | Kx8   | 580    |
      | Kx14  | 640    |
      | Kx7 2 | 390    |
