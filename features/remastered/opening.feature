Feature: Opening in Remastered

  Background:
    Given the remastered rules

  @R6.1 @remastered.minimums @remastered.minimum-each-round
  Scenario Outline: Exactly the minimum that we assume for the round opens
    Given it is round <round>
    And my hand is "<cards> 8 9"
    And I have drawn
    When I play "meld <melds>"
    Then my side's melds are "<melds>"

    Examples:
      | round | minimum | cards   | melds     |
      | 1     | 50      | Kx5     | Kx5       |
      | 2     | 90      | Ax3 Kx3 | Ax3 / Kx3 |
      | 3     | 120     | Ax6     | Ax6       |
      | 4     | 150     | Ax6 Kx3 | Ax6 / Kx3 |

  @R6.1 @remastered.minimums
  Scenario Outline: Five points under the minimum that we assume does not open
    Given it is round <round>
    And my hand is "<cards> 8 9"
    And I have drawn
    When I try "meld <melds>"
    Then it is refused under R6.1

    Examples:
      | round | points | cards       | melds           |
      | 1     | 45     | Kx3 4x3     | Kx3 / 4x3       |
      | 2     | 85     | Ax3 4x5     | Ax3 / 4x5       |
      | 3     | 115    | Ax3 Kx3 4x5 | Ax3 / Kx3 / 4x5 |
      | 4     | 145    | Ax6 4x5     | Ax6 / 4x5       |

  @R6.1 @remastered.opening-example @remastered.opening-points-example
  Scenario: Three 4s and six 10s make 75, and open the first round
    Given my hand is "4 4 4 10x6 8 9"
    And I have drawn
    When I try "meld 4 4 4 / 10x6"
    Then it is allowed
    And "4 4 4" is worth 15 points
    And "10x6" is worth 60 points
    And "4 4 4 10x6" is worth 75 points

  @R6.1 @remastered.minimums
  Scenario: We assume that three 4s and six 10s do not open the second round
    Given it is round 2
    And my hand is "4 4 4 10x6 8 9"
    And I have drawn
    When I try "meld 4 4 4 / 10x6"
    Then it is refused under R6.1

  @R6.1 @remastered.minimums
  Scenario Outline: The minimum does not depend on the score
    Given my side's score is <score>
    And my hand is "A A A 8 9"
    And I have drawn
    When I try "meld A A A"
    Then it is allowed

    Examples:
      | score |
      | -500  |
      | 9,000 |

  @R6.1 @remastered.minimum-each-round
  Scenario: A player who can open may choose to wait
    Given my hand is "A A A 8 9"
    And I have drawn
    Then I can open
    When I play "discard 8"
    Then my side has no melds

  @R6.1 @remastered.minimums
  Scenario: Cards that make no meld do not help
    Given my hand is "K K K A A Q Q 9"
    And I have drawn
    Then I cannot open

  @R6.2 @remastered.team-opens-once
  Scenario: After I open, my next meld has no minimum
    Given my hand is "A A A 4 4 4 8 9"
    And I have drawn
    When I play "meld A A A"
    And I try "meld 4 4 4"
    Then it is allowed

  @R6.2 @remastered.team-opens-once @remastered.each-player-opens @remastered.minimum-per-team
  Scenario: My partner's opening counts for me too
    Given my hand is "4 4 4 8 9"
    And my side has melded "A A A"
    And I have not melded myself
    And I have drawn
    When I try "meld 4 4 4"
    Then it is allowed

  @R6.1 @R6.2 @remastered.team-opens-once
  Scenario: The other side's opening does not count for me
    Given my hand is "4 4 4 8 9"
    And the other side has melded "A A A"
    And I have drawn
    When I try "meld 4 4 4"
    Then it is refused under R6.1

  @R6.3 @remastered.wild-cards
  Scenario: A wild card among naturals counts at its own value
    Given my hand is "4 4 JK 8 9"
    And I have drawn
    When I try "meld 4 4 JK"
    Then it is allowed

  @R6.3 @remastered.book-cards-open @remastered.books-do-not-open
  Scenario: The cards of a book count toward the minimum
    Given my hand is "Kx7 8 9"
    And I have drawn
    When I try "meld Kx7"
    Then it is allowed

  @R6.3 @remastered.book-cards-open @remastered.books-do-not-open
  Scenario: The bonus for a book does not count toward the minimum
    Given my hand is "4x7 8 9"
    And I have drawn
    When I try "meld 4x7"
    Then it is refused under R6.1

  @R6.3 @remastered.red-threes-do-not-open
  Scenario: Red 3s do not count toward the minimum
    Given my hand is "K K K 8 9"
    And my side has laid 2 red 3s
    And I have drawn
    Then I cannot open
    When I try "meld K K K"
    Then it is refused under R6.1

  @R6.3 @remastered.wild-book-cannot-open @remastered.wild-melds
  Scenario Outline: Wild melds and wild books do not count toward the minimum
    Given my hand is "<cards> 8 9"
    And I have drawn
    When I try "meld <melds>"
    Then it is refused under R6.1

    Examples:
      | cards    | melds      |
      | 2x7      | 2x7        |
      | JKx3     | JKx3       |
      | Kx4 JKx3 | Kx4 / JKx3 |

  @R6.3 @remastered.wild-melds
  Scenario: A wild meld may go down beside melds that reach the minimum
    Given my hand is "Kx5 2 2 2 8 9"
    And I have drawn
    When I try "meld Kx5 / 2 2 2"
    Then it is allowed

  @R6.4 @remastered.short-opening
  Scenario: Falling short costs 500, and the cards come back
    Given my hand is "K K K 8 9"
    And I have drawn
    When I try "meld K K K"
    Then it is refused under R6.1
    And it costs my side 500 points
    And my hand holds "K K K 8 9"

  @R6.4 @remastered.short-opening
  Scenario: Every short opening comes off the score
    Given my side has melded "A A A"
    And my side made 2 short openings
    Then my side scores -940
