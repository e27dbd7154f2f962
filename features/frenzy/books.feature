Feature: Books in Frenzy

  Background:
    Given the frenzy rules

  Rule: What makes a book (R5.1)

    @R5.1 @frenzy.book-size
    Scenario: Six cards are not yet a book
      Then "six kings" is a meld but not a book
      And "four kings and two 2s" is a meld but not a book

  Rule: Clean and dirty books (R5.2)

    @R5.1 @R5.2 @frenzy.book-size @frenzy.clean-book
    Scenario: Seven naturals are a clean book, with a bonus of 500
      Given my side has melded "seven kings"
      Then "seven kings" is a clean book
      And my side scores 570

    @R5.1 @R5.2 @frenzy.book-size @frenzy.dirty-book
    Scenario: One wild card makes a book dirty, with a bonus of 300
      Given my side has melded "six kings and one 2"
      Then "six kings and one 2" is a dirty book
      And my side scores 380

  Rule: Wild cards in a book (R5.3)

    @R5.3 @frenzy.wilds-may-equal-naturals @ruling
    Scenario Outline: A book may be up to half wild
      Then "<cards>" is a dirty book

      Examples:
        | cards                            |
        | four kings, two 2s and one joker |
        | four kings and four 2s           |
        | six kings and six 2s             |

  Rule: Adding to a book (R5.4)

    @R5.4 @frenzy.no-largest-meld
    Scenario: A book can be any length
      Then "twelve kings" is a clean book
      And "twenty kings" is a clean book

    @R5.4 @frenzy.no-largest-meld @frenzy.clean-stays-clean @ruling
    Scenario Outline: A natural may join any book of its rank
      Given my hand is "K 7 5"
      And my side has melded "<book>"
      And I have drawn
      When I play "meld K"
      Then my side's melds are "<after>"

      Examples:
        | book                    | after                   |
        | seven kings             | eight kings             |
        | six kings and one 2     | seven kings and one 2   |
        | four kings and three 2s | five kings and three 2s |

    @R5.4 @frenzy.clean-stays-clean @ruling
    Scenario Outline: A wild card may not join a clean book
      Given my hand is "<wild> 7 5"
      And my side has melded "seven kings"
      And I have drawn
      When I try "meld <wild> on K"
      Then it is refused under R5.4: wild-on-clean-book

      Examples:
        | wild  |
        | 2     |
        | Joker |

    @R5.4 @frenzy.clean-stays-clean @ruling
    Scenario: A wild card may join a dirty book
      Given my hand is "Joker 7 5"
      And my side has melded "six kings and one 2"
      And I have drawn
      When I play "meld Joker on K"
      Then my side's melds are "six kings, one 2 and one joker"

    @R4.2 @R5.4 @frenzy.wild-ratio
    Scenario: Even in a book, wild cards may not pass half
      Given my hand is "Joker 7 5"
      And my side has melded "four kings and four 2s"
      And I have drawn
      When I try "meld Joker on K"
      Then it is refused under R4.2: wild-ratio

    @R5.4 @frenzy.clean-stays-clean @ruling
    Scenario: A wild card may be the seventh card of a meld
      Given my hand is "2 7 5"
      And my side has melded "six kings"
      And I have drawn
      When I play "meld 2 on K"
      Then my side's melds are "six kings and one 2"

    @R5.4 @frenzy.no-largest-meld
    Scenario Outline: Extra cards add their own points and no more bonus
      Given my side has melded "<book>"
      Then my side scores <points>

      Examples:
        | book                  | points |
        | eight kings           | 580    |
        | fourteen kings        | 640    |
        | seven kings and one 2 | 390    |
