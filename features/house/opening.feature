Feature: House rules for opening

  Background:
    Given the biegames rules

  Rule: The minimum (R6.1)

    @R6.1
    Scenario Outline: One minimum may serve for every round
      Given the house rule "opening.minimum = 95"
      And it is round <round>
      And my hand is "four aces, three kings, three 7s and one 9"
      And I have drawn
      When I try "meld A A A / K K K"
      Then it is refused under R6.1: short-opening
      When I try "meld four aces / 7 7 7"
      Then it is allowed

      Examples:
        | round |
        | 1     |
        | 4     |

    @R6.1
    Scenario: The house may ask for more than the minimum
      Given the house rule "opening.must_exceed = true"
      And my hand is "five kings, three 7s, one 9 and one 4"
      And I have drawn
      When I try "meld five kings"
      Then it is refused under R6.1: short-opening
      When I try "meld four kings / 7 7 7"
      Then it is allowed

    @R6.1
    Scenario Outline: A hand that only matches a minimum it must beat cannot open
      Given the house rule "opening.must_exceed = true"
      And my hand is "<hand>"
      And I have drawn
      Then I <verdict> open

      Examples:
        | hand                                  | verdict |
        | five kings, one 9 and one 4           | cannot  |
        | four kings, three 7s, one 9 and one 4 | can     |

    @R6.1 @R7.4
    Scenario: An opening by pickup must beat the minimum too
      Given the house rule "opening.must_exceed = true"
      And my hand is "four kings, three 7s, one 9 and one 4"
      And the pile is "5 K"
      When I try "pickup five kings"
      Then it is refused under R6.1: short-opening
      When I try "pickup four kings / 7 7 7"
      Then it is allowed

    @R6.1 @R6.2
    Scenario Outline: Each player may have to open, even after a partner has
      Given the house rule "opening.applies_to = '<who>'"
      And my side has melded "five queens"
      And I have not melded myself
      And my hand is "five kings, one queen, three 7s, one 9 and one 4"
      And I have drawn
      When I try "meld <cards>"
      Then it is <verdict>

      Examples:
        | who    | cards         | verdict                           |
        | player | K K K / 7 7 7 | refused under R6.1: short-opening |
        | player | Q             | refused under R6.1: short-opening |
        | player | five kings    | allowed                           |
        | side   | K K K / 7 7 7 | allowed                           |
        | side   | Q             | allowed                           |

    @R6.1
    Scenario: Exceeding the minimum by a single point is enough
      Given the house rule "opening.minimum = 59"
      And the house rule "opening.must_exceed = true"
      And my hand is "A A A 4 5"
      And I have drawn
      When I try "meld A A A"
      Then it is allowed

  Rule: Who must open (R6.2)

    @R6.2
    Scenario: A player opens only once a round
      Given the house rule "opening.applies_to = 'player'"
      And my side has melded "five queens"
      And I have not melded myself
      And my hand is "five kings, one queen, one 9 and one 4"
      And I have drawn
      When I play "meld five kings"
      And I play "meld Q"
      Then my side's melds are "six queens / five kings"

    @R6.2
    Scenario: Where each player opens, cards added to a partner's meld count, and the opening lasts the round
      Given the house rule "opening.applies_to = 'player'"
      And my side has melded "A A A"
      And I have not melded myself
      And my hand is "A A A 4 4 4 5 6"
      And I have drawn
      When I try "meld A A"
      Then it is refused under R6.1: short-opening
      When I play "meld A A A"
      And I play "discard 5"
      And the other players draw and discard
      And I play "draw"
      And I try "meld 4 4 4"
      Then it is allowed

  Rule: What counts toward the minimum (R6.3)

    @R6.3
    Scenario Outline: The house may leave a finished book's cards out of the opening count
      Given the house rule "opening.book_cards_count = false"
      And my hand is "seven kings, five queens, one 9 and one 4"
      And I have drawn
      When I try "meld <cards>"
      Then it is <verdict>

      Examples:
        | cards                     | verdict                           |
        | six kings                 | allowed                           |
        | seven kings               | refused under R6.1: short-opening |
        | seven kings / four queens | refused under R6.1: short-opening |
        | seven kings / five queens | allowed                           |

    @R6.3
    Scenario: A wild meld that does not count adds not even a point
      Given the house rule "opening.minimum = 61"
      And the house rule "melds.wild_melds = true"
      And the house rule "opening.wild_melds_count = false"
      And my hand is "A A A 2 2 2 4 5"
      And I have drawn
      When I try "meld A A A / 2 2 2"
      Then it is refused under R6.1: short-opening

    @R6.3
    Scenario: A book that does not count adds not even a point
      Given the house rule "opening.minimum = 61"
      And the house rule "opening.book_cards_count = false"
      And my hand is "three aces, seven kings, one 4 and one 5"
      And I have drawn
      When I try "meld A A A / seven kings"
      Then it is refused under R6.1: short-opening

  Rule: Falling short (R6.4)

    @R6.4
    Scenario: The house sets the price of falling short
      Given the house rule "opening.short_penalty = 100"
      And my hand is "K K K 9 4"
      And I have drawn
      When I try "meld K K K"
      Then it is refused under R6.1: short-opening
      And it costs my side 100 points

    @R6.4 @R11.1
    Scenario: Where only the cards held score, a short opening costs nothing
      Given the house rule "scoring.counts = 'held'"
      And the house rule "opening.short_penalty = 100"
      And my hand is "K K K 5 4"
      And I have drawn
      When I try "meld K K K"
      Then it is refused under R6.1: short-opening
      And it costs my side 0 points
