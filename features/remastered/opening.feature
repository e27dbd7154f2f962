Feature: Opening in Remastered

  Background:
    Given the remastered rules

  Rule: The minimum (R6.1)

    @R6.1 @remastered.minimums @remastered.minimum-each-round @ruling
    Scenario Outline: Exactly the minimum that we assume for the round opens
      Given it is round <round>
      And my hand is "<cards>, one 8 and one 9"
      And I have drawn
      When I play "meld <melds>"
      Then my side's melds are "<melds>"

      Examples:
        | round | minimum | cards                    | melds            |
        | 1     | 50      | five kings               | five kings       |
        | 2     | 90      | A A A K K K              | A A A / K K K    |
        | 3     | 120     | six aces                 | six aces         |
        | 4     | 150     | six aces and three kings | six aces / K K K |

    @R6.1 @remastered.minimums @ruling
    Scenario Outline: Five points under the minimum that we assume does not open
      Given it is round <round>
      And my hand is "<cards>, one 8 and one 9"
      And I have drawn
      When I try "meld <melds>"
      Then it is refused under R6.1: short-opening

      Examples:
        | round | points | cards                               | melds                   |
        | 1     | 45     | K K K 4 4 4                         | K K K / 4 4 4           |
        | 2     | 85     | three aces and five 4s              | A A A / five 4s         |
        | 3     | 115    | three aces, three kings and five 4s | A A A / K K K / five 4s |
        | 4     | 145    | six aces and five 4s                | six aces / five 4s      |

    @R6.1 @remastered.opening-example @remastered.opening-points-example
    Scenario: Three 4s and six 10s make 75, and open the first round
      Given my hand is "three 4s, six 10s, one 8 and one 9"
      And I have drawn
      When I try "meld 4 4 4 / six 10s"
      Then it is allowed
      And "4 4 4" is worth 15 points
      And "six 10s" is worth 60 points
      And "three 4s and six 10s" is worth 75 points

    @R6.1 @remastered.minimums @ruling
    Scenario: We assume that three 4s and six 10s do not open the second round
      Given it is round 2
      And my hand is "three 4s, six 10s, one 8 and one 9"
      And I have drawn
      When I try "meld 4 4 4 / six 10s"
      Then it is refused under R6.1: short-opening

    @R6.1 @remastered.minimums @ruling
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

    @R6.1 @remastered.minimums @ruling
    Scenario: Cards that make no meld do not help
      Given my hand is "K K K A A Q Q 9"
      And I have drawn
      Then I cannot open

    @R6.1 @R6.2 @remastered.team-opens-once
    Scenario: The other side's opening does not count for me
      Given my hand is "4 4 4 8 9"
      And the other side has melded "A A A"
      And I have drawn
      When I try "meld 4 4 4"
      Then it is refused under R6.1: short-opening

  Rule: Who must open (R6.2)

    @R6.2 @remastered.team-opens-once
    Scenario: After I open, my next meld has no minimum
      Given my hand is "A A A 4 4 4 8 9"
      And I have drawn
      When I play "meld A A A"
      And I try "meld 4 4 4"
      Then it is allowed

    @R6.2 @remastered.team-opens-once @remastered.each-player-opens @remastered.minimum-per-team @ruling
    Scenario: My partner's opening counts for me too
      Given my hand is "4 4 4 8 9"
      And my side has melded "A A A"
      And I have not melded myself
      And I have drawn
      When I try "meld 4 4 4"
      Then it is allowed

  Rule: What counts toward the minimum (R6.3)

    @R6.3 @remastered.wild-cards
    Scenario: A wild card among naturals counts at its own value
      Given my hand is "4 4 Joker 8 9"
      And I have drawn
      When I try "meld 4 4 Joker"
      Then it is allowed

    @R6.3 @remastered.books-do-not-open
    Scenario: The cards of a book do not count toward the minimum
      Given my hand is "seven kings, one 8 and one 9"
      And I have drawn
      When I try "meld seven kings"
      Then it is refused under R6.1: short-opening

    @R6.3 @remastered.book-cards-open @ruling
    Scenario: A book may go down beside melds that reach the minimum
      Given my hand is "seven kings, three aces, one 8 and one 9"
      And I have drawn
      When I try "meld seven kings / A A A"
      Then it is allowed

    @R6.3 @remastered.books-do-not-open
    Scenario: The bonus for a book does not count toward the minimum
      Given my hand is "seven 4s, one 8 and one 9"
      And I have drawn
      When I try "meld seven 4s"
      Then it is refused under R6.1: short-opening

    @R6.3 @remastered.red-threes-do-not-open
    Scenario: Red 3s do not count toward the minimum
      Given my hand is "K K K 8 9"
      And my side has laid 2 red 3s
      And I have drawn
      Then I cannot open
      When I try "meld K K K"
      Then it is refused under R6.1: short-opening

    @R6.3 @remastered.wild-book-cannot-open @remastered.wild-melds @ruling
    Scenario Outline: Wild melds and wild books do not count toward the minimum
      Given my hand is "<cards>, one 8 and one 9"
      And I have drawn
      When I try "meld <melds>"
      Then it is refused under R6.1: short-opening

      Examples:
        | cards                       | melds                          |
        | seven 2s                    | seven 2s                       |
        | Joker Joker Joker           | Joker Joker Joker              |
        | four kings and three jokers | four kings / Joker Joker Joker |

    @R6.3 @remastered.wild-melds @ruling
    Scenario: A wild meld may go down beside melds that reach the minimum
      Given my hand is "five kings, three 2s, one 8 and one 9"
      And I have drawn
      When I try "meld five kings / 2 2 2"
      Then it is allowed

  Rule: Falling short (R6.4)

    @R6.4 @remastered.short-opening
    Scenario: Falling short costs 500, and the cards come back
      Given my hand is "K K K 8 9"
      And I have drawn
      When I try "meld K K K"
      Then it is refused under R6.1: short-opening
      And it costs my side 500 points
      And my hand holds "K K K 8 9"

    @R6.4 @remastered.short-opening
    Scenario: Every short opening comes off the score
      Given my side has melded "A A A"
      And my side made 2 short openings
      Then my side scores -940
