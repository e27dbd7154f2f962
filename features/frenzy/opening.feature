Feature: Opening in Frenzy

  Background:
    Given the frenzy rules

  @R6.1 @frenzy.minimums @frenzy.exact-minimum
  Scenario Outline: Exactly the round's minimum opens
    Given it is round <round>
    And my hand is "<cards> 8 9"
    And I have drawn
    When I play "meld <melds>"
    Then my side's melds are "<melds>"

    Examples:
      | round | minimum | cards   | melds     |
      | 1     | 60      | Kx3 Qx3 | Kx3 / Qx3 |
      | 2     | 90      | Ax3 Kx3 | Ax3 / Kx3 |
      | 3     | 120     | Ax6     | Ax6       |
      | 4     | 150     | Ax6 Kx3 | Ax6 / Kx3 |

  @R6.1 @frenzy.minimums
  Scenario Outline: Five points under the minimum does not open
    Given it is round <round>
    And my hand is "<cards> 8 9"
    And I have drawn
    When I try "meld <melds>"
    Then it is refused under R6.1

    Examples:
      | round | points | cards       | melds           |
      | 1     | 55     | Kx3 4x5     | Kx3 / 4x5       |
      | 2     | 85     | Ax3 4x5     | Ax3 / 4x5       |
      | 3     | 115    | Ax3 Kx3 4x5 | Ax3 / Kx3 / 4x5 |
      | 4     | 145    | Ax6 4x5     | Ax6 / 4x5       |

  @R6.1 @frenzy.head-to-head @frenzy.minimums
  Scenario: Two players have the same minimum
    Given the seating is 1v1
    And my hand is "Kx6 8 9"
    And I have drawn
    When I try "meld Kx5"
    Then it is refused under R6.1
    When I try "meld Kx6"
    Then it is allowed

  @R6.1 @frenzy.minimums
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

  @R6.1 @frenzy.turn-order
  Scenario: A player who can open may choose to wait
    Given my hand is "A A A 8 9"
    And I have drawn
    Then I can open
    When I play "discard 8"
    Then my side has no melds

  @R6.1 @frenzy.minimums
  Scenario: Cards that make no meld do not help
    Given my hand is "K K K A A Q Q 9"
    And I have drawn
    Then I cannot open

  @R6.2 @frenzy.team-opens-once
  Scenario: After I open, my next meld has no minimum
    Given my hand is "A A A 4 4 4 8 9"
    And I have drawn
    When I play "meld A A A"
    And I try "meld 4 4 4"
    Then it is allowed

  @R6.2 @frenzy.team-opens-once
  Scenario: My partner's opening counts for me too
    Given my hand is "4 4 4 8 9"
    And my side has melded "A A A"
    And I have not melded myself
    And I have drawn
    When I try "meld 4 4 4"
    Then it is allowed

  @R6.1 @R6.2 @frenzy.team-opens-once
  Scenario: The other side's opening does not count for me
    Given my hand is "4 4 4 8 9"
    And the other side has melded "A A A"
    And I have drawn
    When I try "meld 4 4 4"
    Then it is refused under R6.1

  @R6.3 @frenzy.minimums @frenzy.joker-value
  Scenario: A wild card among naturals counts at its own value
    Given my hand is "4 4 JK 8 9"
    And I have drawn
    When I try "meld 4 4 JK"
    Then it is allowed

  @R6.3 @frenzy.book-cards-open
  Scenario: The cards of a book count toward the minimum
    Given my hand is "Kx7 8 9"
    And I have drawn
    When I try "meld Kx7"
    Then it is allowed

  @R6.3 @frenzy.book-cards-open
  Scenario: The bonus for a book does not count toward the minimum
    Given my hand is "4x7 8 9"
    And I have drawn
    When I try "meld 4x7"
    Then it is refused under R6.1

  @R6.3 @frenzy.red-threes-do-not-open
  Scenario: Red 3s do not count toward the minimum
    Given my hand is "3R 3R 3R K K K 8 9"
    And I have drawn
    Then I cannot open
    When I try "meld K K K"
    Then it is refused under R6.1

  @R6.4 @frenzy.no-short-penalty
  Scenario: Falling short costs nothing
    Given my hand is "K K K 8 9"
    And I have drawn
    When I try "meld K K K"
    Then it is refused under R6.1
    And it costs my side 0 points

  @R6.4 @frenzy.no-short-penalty
  Scenario: A short opening does not show in the score
    Given my side has melded "A A A"
    And my side made 1 short opening
    Then my side scores 60
