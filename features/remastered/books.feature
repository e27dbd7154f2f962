Feature: Books in Remastered

  Background:
    Given the remastered rules

  @R5.1 @remastered.book-size
  Scenario: Six cards are not yet a book
    Then "Kx6" is a meld but not a book
    And "Kx4 2 2" is a meld but not a book

  @R5.1 @R5.2 @remastered.book-size @remastered.clean-book-example
  Scenario: Seven 8s are a clean book
    Then "8 8 8 8 8 8 8" is a clean book

  @R5.2 @remastered.clean-book-bonus
  Scenario: A clean book has a bonus of 700
    Given my side has melded "Kx7"
    Then my side scores 770

  @R5.2 @remastered.dirty-book-bonus
  Scenario: One wild card makes a book dirty, with a bonus that we assume is 300
    Given my side has melded "Kx6 2"
    Then "Kx6 2" is a dirty book
    And my side scores 380

  @R5.2 @R5.3 @remastered.dirty-book-example @remastered.third-wild
  Scenario: Four 8s and three wild cards are a dirty book
    Then "8 8 8 8 2 2 2" is a dirty book
    And "8 8 8 8 2 JK JK" is a dirty book

  @R5.3 @remastered.third-wild @remastered.wild-cap
  Scenario: The third wild card may be the card that finishes the book
    Given my hand is "2 7 5"
    And my side has melded "8 8 8 8 2 2"
    And I have drawn
    When I play "meld 2 on 8"
    Then my side's melds are "8 8 8 8 2 2 2"

  @R5.3 @remastered.third-wild
  Scenario: No book holds four wild cards
    Then "8x5 2x4" is not a meld, under R5.3

  @R5.4 @remastered.add-naturals-only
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

  @R5.4 @remastered.add-naturals-only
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

  @R5.4 @remastered.add-naturals-only
  Scenario: A wild card may not join a dirty book either
    Given my hand is "JK 7 5"
    And my side has melded "Kx6 2"
    And I have drawn
    When I try "meld JK on K"
    Then it is refused under R5.4

  @R5.4 @remastered.add-naturals-only
  Scenario: Two wild cards are one too many for a meld of six
    Given my hand is "2 JK 7 5"
    And my side has melded "Kx6"
    And I have drawn
    When I try "meld 2 JK on K"
    Then it is refused under R5.4

  @R5.4 @remastered.add-naturals-only
  Scenario: A wild card may be the seventh card of a meld
    Given my hand is "2 7 5"
    And my side has melded "Kx6"
    And I have drawn
    When I play "meld 2 on K"
    Then my side's melds are "Kx6 2"

  @R5.4 @remastered.add-naturals-only
  Scenario Outline: Extra cards add their own points and no more bonus
    Given my side has melded "<book>"
    Then my side scores <points>

    Examples:
      | book  | points |
      | Kx8   | 780    |
      | Kx14  | 840    |
      | Kx7 2 | 390    |

  @R5.5 @remastered.wild-book @remastered.wild-melds @remastered.naturals-in-every-meld
  Scenario: Seven wild cards are a wild book, and six are not
    Then "2x7" is a wild book
    And "2x4 JKx3" is a wild book
    And "2x6" is a meld but not a book

  @R5.5 @remastered.wild-book-bonus
  Scenario: We assume that a wild book has a bonus of 1,500
    Given my side has melded "A A A / 2x5 JK JK"
    Then my side scores 1,760

  @R5.5 @remastered.wild-book-bonus
  Scenario: An unfinished wild meld scores only its cards
    Given my side has melded "A A A / 2x6"
    Then my side scores 180

  @R5.4 @R5.5 @remastered.wild-book-closed
  Scenario: A wild meld takes a seventh card
    Given my hand is "JK 7 5"
    And my side has melded "A A A / 2x6"
    And I have drawn
    When I play "meld JK on wild"
    Then my side's melds are "A A A / 2x6 JK"

  @R5.4 @R5.5 @remastered.wild-book-closed
  Scenario: A wild book takes no eighth card
    Given my hand is "JK 7 5"
    And my side has melded "A A A / 2x7"
    And I have drawn
    When I try "meld JK on wild"
    Then it is refused under R5.4
