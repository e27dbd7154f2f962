Feature: Opening in Frenzy

  Background:
    Given the frenzy rules

  Rule: The minimum (R6.1)

    @R6.1 @frenzy.minimums @frenzy.exact-minimum @ruling
    Scenario Outline: Exactly the round's minimum opens
      Given it is round <round>
      And my hand is "<cards>, one 8 and one 9"
      And I have drawn
      When I play "meld <melds>"
      Then my side's melds are "<melds>"

      Examples:
        | round | minimum | cards                    | melds            |
        | 1     | 60      | K K K Q Q Q              | K K K / Q Q Q    |
        | 2     | 90      | A A A K K K              | A A A / K K K    |
        | 3     | 120     | six aces                 | six aces         |
        | 4     | 150     | six aces and three kings | six aces / K K K |

    @R6.1 @frenzy.minimums
    Scenario Outline: Five points under the minimum does not open
      Given it is round <round>
      And my hand is "<cards>, one 8 and one 9"
      And I have drawn
      When I try "meld <melds>"
      Then it is refused under R6.1: short-opening

      Examples:
        | round | points | cards                               | melds                   |
        | 1     | 55     | three kings and five 4s             | K K K / five 4s         |
        | 2     | 85     | three aces and five 4s              | A A A / five 4s         |
        | 3     | 115    | three aces, three kings and five 4s | A A A / K K K / five 4s |
        | 4     | 145    | six aces and five 4s                | six aces / five 4s      |

    @R6.1 @frenzy.head-to-head @frenzy.minimums
    Scenario: Two players have the same minimum
      Given the seating is 1v1
      And my hand is "six kings, one 8 and one 9"
      And I have drawn
      When I try "meld five kings"
      Then it is refused under R6.1: short-opening
      When I try "meld six kings"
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

    @R6.1 @R6.2 @frenzy.team-opens-once
    Scenario: The other side's opening does not count for me
      Given my hand is "4 4 4 8 9"
      And the other side has melded "A A A"
      And I have drawn
      When I try "meld 4 4 4"
      Then it is refused under R6.1: short-opening

  Rule: Who must open (R6.2)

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

  Rule: What counts toward the minimum (R6.3)

    @R6.3 @frenzy.minimums @frenzy.joker-value
    Scenario: A wild card among naturals counts at its own value
      Given my hand is "4 4 Joker 8 9"
      And I have drawn
      When I try "meld 4 4 Joker"
      Then it is allowed

    @R6.3 @frenzy.book-cards-open @ruling
    Scenario: The cards of a book count toward the minimum
      Given my hand is "seven kings, one 8 and one 9"
      And I have drawn
      When I try "meld seven kings"
      Then it is allowed

    @R6.3 @frenzy.book-cards-open @ruling
    Scenario: The bonus for a book does not count toward the minimum
      Given my hand is "seven 4s, one 8 and one 9"
      And I have drawn
      When I try "meld seven 4s"
      Then it is refused under R6.1: short-opening

    @R6.3 @frenzy.red-threes-do-not-open
    Scenario: Red 3s do not count toward the minimum
      Given my hand is "3♥ 3♥ 3♥ K K K 8 9"
      And I have drawn
      Then I cannot open
      When I try "meld K K K"
      Then it is refused under R6.1: short-opening

  Rule: Falling short (R6.4)

    @R6.4 @frenzy.no-short-penalty @ruling
    Scenario: Falling short costs nothing
      Given my hand is "K K K 8 9"
      And I have drawn
      When I try "meld K K K"
      Then it is refused under R6.1: short-opening
      And it costs my side 0 points

    @R6.4 @frenzy.no-short-penalty @ruling
    Scenario: A short opening does not show in the score
      Given my side has melded "A A A"
      And my side made 1 short opening
      Then my side scores 60
