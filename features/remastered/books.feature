Feature: Books in Remastered

  Background:
    Given the remastered rules

  Rule: What makes a book (R5.1)

    @R5.1 @remastered.book-size
    Scenario: Six cards are not yet a book
      Then "six kings" is a meld but not a book
      And "four kings and two 2s" is a meld but not a book

  Rule: Clean and dirty books (R5.2)

    @R5.1 @R5.2 @remastered.book-size @remastered.clean-book-example
    Scenario: Seven 8s are a clean book
      Then "8 8 8 8 8 8 8" is a clean book

    @R5.2 @remastered.clean-book-bonus
    Scenario: A clean book has a bonus of 700
      Given my side has melded "seven kings"
      Then my side scores 770

    @R5.2 @remastered.dirty-book-bonus @ruling
    Scenario: One wild card makes a book dirty, with a bonus that we assume is 300
      Given my side has melded "six kings and one 2"
      Then "six kings and one 2" is a dirty book
      And my side scores 380

  Rule: Wild cards in a book (R5.3)

    @R5.2 @R5.3 @remastered.dirty-book-example @remastered.third-wild @ruling
    Scenario: Four 8s and three wild cards are a dirty book
      Then "8 8 8 8 2 2 2" is a dirty book
      And "8 8 8 8 2 Joker Joker" is a dirty book

    @R5.3 @remastered.third-wild @remastered.wild-cap @ruling
    Scenario: The third wild card may be the card that finishes the book
      Given my hand is "2 7 5"
      And my side has melded "8 8 8 8 2 2"
      And I have drawn
      When I play "meld 2 on 8"
      Then my side's melds are "8 8 8 8 2 2 2"

    @R5.3 @remastered.third-wild @ruling
    Scenario: No book holds four wild cards
      Then "five 8s and four 2s" is not a meld, under R5.3: too-many-wilds-in-book

  Rule: Adding to a book (R5.4)

    @R5.4 @remastered.add-naturals-only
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

    @R5.4 @remastered.add-naturals-only
    Scenario Outline: A wild card may not join a clean book
      Given my hand is "<wild> 7 5"
      And my side has melded "seven kings"
      And I have drawn
      When I try "meld <wild> on K"
      Then it is refused under R5.4: wild-on-book

      Examples:
        | wild  |
        | 2     |
        | Joker |

    @R5.4 @remastered.add-naturals-only
    Scenario: A wild card may not join a dirty book either
      Given my hand is "Joker 7 5"
      And my side has melded "six kings and one 2"
      And I have drawn
      When I try "meld Joker on K"
      Then it is refused under R5.4: wild-on-book

    @R5.4 @remastered.add-naturals-only
    Scenario: Two wild cards are one too many for a meld of six
      Given my hand is "2 Joker 7 5"
      And my side has melded "six kings"
      And I have drawn
      When I try "meld 2 Joker on K"
      Then it is refused under R5.4: wild-on-book

    @R5.4 @remastered.add-naturals-only
    Scenario: A wild card may be the seventh card of a meld
      Given my hand is "2 7 5"
      And my side has melded "six kings"
      And I have drawn
      When I play "meld 2 on K"
      Then my side's melds are "six kings and one 2"

    @R5.4 @remastered.add-naturals-only
    Scenario Outline: Extra cards add their own points and no more bonus
      Given my side has melded "<book>"
      Then my side scores <points>

      Examples:
        | book                  | points |
        | eight kings           | 780    |
        | fourteen kings        | 840    |
        | seven kings and one 2 | 390    |

    @R5.4 @R5.5 @remastered.wild-book-closed @ruling
    Scenario: A wild book takes no eighth card
      Given my hand is "Joker 7 5"
      And my side has melded "A A A / seven 2s"
      And I have drawn
      When I try "meld Joker on wild"
      Then it is refused under R5.4: wild-on-book

  Rule: Wild books (R5.5)

    @R5.5 @remastered.wild-book @remastered.wild-melds @remastered.naturals-in-every-meld @ruling
    Scenario: Seven wild cards are a wild book, and six are not
      Then "seven 2s" is a wild book
      And "four 2s and three jokers" is a wild book
      And "six 2s" is a meld but not a book

    @R5.5 @remastered.wild-book-bonus @ruling
    Scenario: We assume that a wild book has a bonus of 1,500
      Given my side has melded "A A A / five 2s and two jokers"
      Then my side scores 1,760

    @R5.5 @remastered.wild-book-bonus @ruling
    Scenario: An unfinished wild meld scores only its cards
      Given my side has melded "A A A / six 2s"
      Then my side scores 180

    @R5.4 @R5.5 @remastered.wild-book-closed @ruling
    Scenario: A wild meld takes a seventh card
      Given my hand is "Joker 7 5"
      And my side has melded "A A A / six 2s"
      And I have drawn
      When I play "meld Joker on wild"
      Then my side's melds are "A A A / six 2s and one joker"
