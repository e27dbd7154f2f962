Feature: Books (Hand and Foot Canasta)
  When a meld becomes a book, what kind it is, and what it earns.

  Background:
    Given the hf-canasta rules

  Rule: What makes a book (R5.1)

    @R5.1 @hf-canasta.closed-book
    Scenario: Six cards are not yet a book
      Then "six kings" is a meld but not a book
      And "five kings and one 2" is a meld but not a book

  Rule: Clean and dirty books (R5.2)

    @R5.1 @R5.2 @hf-canasta.closed-book @hf-canasta.red-book
    Scenario: Seven naturals are a clean book
      Then "seven kings" is a clean book

    @R5.2 @hf-canasta.black-book
    Scenario: One wild card makes a book dirty
      Then "six kings and one 2" is a dirty book
      And "six kings and one joker" is a dirty book

    @R5.2 @hf-canasta.clean-bonus
    Scenario: A clean book earns 500 on top of its cards
      Given my side has melded "seven kings"
      Then my side scores 570

    @R5.2 @hf-canasta.dirty-bonus
    Scenario: A dirty book earns 300 on top of its cards
      Given my side has melded "six kings and one 2"
      Then my side scores 380

    @R5.1 @R5.2 @hf-canasta.closed-book
    Scenario: A meld of six earns only its cards
      Given my side has melded "six kings"
      Then my side scores 60

  Rule: Wild cards in a book (R5.3)

    @R5.2 @R5.3 @hf-canasta.black-book @hf-canasta.fewer-wilds @hf-canasta.naturals-lead @ruling
    Scenario: A book may hold three wild cards
      Then "K K K K 2 2 Joker" is a dirty book

    @R4.2 @R5.3 @hf-canasta.fewer-wilds
    Scenario: Four wild cards in a book would outnumber the naturals
      Then "K K K 2 2 2 Joker" is not a meld, under R4.2: wild-ratio

  Rule: Adding to a book (R5.4)

    @R5.4 @hf-canasta.closed-book
    Scenario: Eight cards are one too many
      Then "eight kings" is not a meld, under R5.4: book-closed

    @R5.1 @R5.4 @hf-canasta.closed-book
    Scenario: The seventh card finishes the book
      Given my hand is "K 5 4"
      And my side has melded "six kings"
      And I have drawn
      When I play "meld K"
      Then my side's melds are "seven kings"

    @R5.4 @hf-canasta.closed-book
    Scenario: A meld of six has no room for two more
      Given my hand is "K K 5 4"
      And my side has melded "six kings"
      And I have drawn
      When I try "meld K K"
      Then it is refused under R5.4: book-closed

    @R5.4 @hf-canasta.closed-book
    Scenario Outline: The book "<book>" is closed to "<cards>"
      Given my hand is "K 2 5 4"
      And my side has melded "<book>"
      And I have drawn
      When I try "meld <cards>"
      Then it is refused under R5.4: book-closed

      Examples:
        | book                | cards  |
        | seven kings         | K      |
        | seven kings         | 2 on K |
        | six kings and one 2 | K      |
        | six kings and one 2 | 2 on K |

    @R5.4 @R5.5 @hf-canasta.closed-book
    Scenario: A wild book is closed too
      Given my hand is "Joker 5 4"
      And my side has melded "seven 2s"
      And I have drawn
      When I try "meld Joker on wild"
      Then it is refused under R5.4: book-closed

  Rule: Wild books (R5.5)

    @R5.5 @hf-canasta.wild-book @hf-canasta.wild-bonus
    Scenario Outline: "<book>" is a wild book and earns 1,500 on top of its cards
      Given my side has melded "<book>"
      Then "<book>" is a wild book
      And my side scores <score>

      Examples:
        | book                     | score |
        | seven 2s                 | 1,640 |
        | four 2s and three jokers | 1,730 |
        | seven jokers             | 1,850 |

    @R5.1 @R5.5 @hf-canasta.wild-book @hf-canasta.wild-melds @ruling
    Scenario: Six wild cards earn only their own values
      Given my side has melded "six 2s"
      Then "six 2s" is a meld but not a book
      And my side scores 120

  Rule: Special books (R5.6)

    @R5.2 @R5.6 @hf-canasta.clean-bonus
    Scenario Outline: No rank is special: "<book>" earns the usual bonus
      Given my side has melded "<book>"
      Then "<book>" is a clean book
      And my side scores <score>

      Examples:
        | book       | score |
        | seven 5s   | 535   |
        | seven 7s   | 535   |
        | seven aces | 640   |
