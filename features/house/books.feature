Feature: House rules for books

  Background:
    Given the biegames rules

  Rule: What makes a meld (R4.1)

    @R4.1
    Scenario: A lone wild card joins an open wild book only when it is laid on it
      Given the house rule "melds.wild_melds = true"
      And the house rule "books.additions = 'any'"
      And my side has melded "seven 2s"
      And my hand is "Joker 4 5"
      And I have drawn
      When I try "meld Joker"
      Then it is refused under R4.1: too-few-cards
      When I try "meld Joker on wild"
      Then it is allowed

  Rule: Adding to melds (R4.6)

    @R4.6
    Scenario: A card goes to the unfinished meld of its rank before an open book
      Given the house rule "books.additions = 'any'"
      And my side has melded "seven kings / K K K"
      And my hand is "K 4 5"
      And I have drawn
      When I play "meld K"
      Then my side's melds are "seven kings / four kings"

  Rule: Clean and dirty books (R5.2)

    @R5.2
    Scenario Outline: The house prices clean and dirty books
      Given the house rule "books.clean = 300"
      And the house rule "books.dirty = 100"
      And my side has melded "<book>"
      Then my side scores <score>

      Examples:
        | book                | score |
        | seven kings         | 370   |
        | six kings and one 2 | 180   |

    @R5.2
    Scenario: One natural is enough to make a book dirty, where the house allows it
      Given the house rule "melds.wild_ratio = 'any'"
      And the house rule "melds.min_naturals = 1"
      Then "one king and six 2s" is a dirty book

  Rule: Wild cards in a book (R5.3)

    @R5.3
    Scenario: A book keeps the cap on melds unless it has its own
      Given the house rule "melds.max_wilds = 1"
      Then "six kings and one 2" is a dirty book
      And "five kings and two 2s" is not a meld, under R5.3: too-many-wilds-in-book

    @R5.3
    Scenario: A book's own cap may be higher than a meld's
      Given the house rule "melds.max_wilds = 1"
      And the house rule "books.max_wilds = 2"
      Then "four kings and two 2s" is not a meld, under R4.2: too-many-wilds
      And "five kings and two 2s" is a dirty book
      And "four kings and three 2s" is not a meld, under R5.3: too-many-wilds-in-book

    @R5.3
    Scenario: A book may have no cap although a meld has one
      Given the house rule "melds.wild_ratio = 'any'"
      And the house rule "melds.max_wilds = 2"
      And the house rule "books.max_wilds = 'any'"
      Then "K K K 2 2 2" is not a meld, under R4.2: too-many-wilds
      And "four kings and three 2s" is a dirty book

    @R5.3 @R5.4
    Scenario Outline: An open book still keeps its cap
      Given the house rule "books.additions = 'any'"
      And the house rule "books.max_wilds = 2"
      And my side has melded "<book>"
      And my hand is "2 9 4"
      And I have drawn
      When I try "meld 2 on K"
      Then it is <verdict>

      Examples:
        | book                  | verdict                                    |
        | six kings and one 2   | allowed                                    |
        | five kings and two 2s | refused under R5.3: too-many-wilds-in-book |

  Rule: Adding to a book (R5.4)

    @R5.1 @R5.4
    Scenario Outline: The house sets the size of a book
      Given the house rule "books.size = <size>"
      Then "<short>" is a meld but not a book
      And "<book>" is a clean book
      And "<over>" is not a meld, under R5.4: book-closed

      Examples:
        | size | short       | book        | over        |
        | 6    | five kings  | six kings   | seven kings |
        | 8    | seven kings | eight kings | nine kings  |

    @R5.4
    Scenario Outline: The house says what may be added to a book
      Given the house rule "books.additions = '<additions>'"
      And my side has melded "<book>"
      And my hand is "K 2 9 4"
      And I have drawn
      When I try "meld <cards>"
      Then it is <verdict>

      Examples:
        | additions  | book                | cards  | verdict                                |
        | any        | seven kings         | K      | allowed                                |
        | any        | seven kings         | 2 on K | allowed                                |
        | any        | six kings and one 2 | 2 on K | allowed                                |
        | keep_clean | seven kings         | K      | allowed                                |
        | keep_clean | seven kings         | 2 on K | refused under R5.4: wild-on-clean-book |
        | keep_clean | six kings and one 2 | 2 on K | allowed                                |
        | naturals   | six kings and one 2 | K      | allowed                                |
        | naturals   | six kings and one 2 | 2 on K | refused under R5.4: wild-on-book       |
        | none       | seven kings         | K      | refused under R5.4: book-closed        |

    @R5.2 @R5.4
    Scenario: A wild card added to a clean book makes it dirty
      Given the house rule "books.additions = 'any'"
      And my side has melded "seven kings"
      And my hand is "2 9 4"
      And I have drawn
      When I play "meld 2 on K"
      Then my side's melds are "seven kings and one 2"
      And "seven kings and one 2" is a dirty book

    @R5.1 @R5.4
    Scenario Outline: An open book earns one bonus however long it grows
      Given the house rule "books.additions = 'any'"
      And my side has melded "<book>"
      Then my side scores <score>

      Examples:
        | book                  | score |
        | fourteen kings        | 640   |
        | seven kings and one 2 | 390   |

    @R4.2 @R5.4
    Scenario Outline: An open book still keeps the ratio
      Given the house rule "books.additions = 'any'"
      And my side has melded "<book>"
      And my hand is "2 9 4"
      And I have drawn
      When I try "meld 2 on K"
      Then it is <verdict>

      Examples:
        | book                    | verdict                        |
        | five kings and three 2s | allowed                        |
        | four kings and three 2s | refused under R4.2: wild-ratio |

    @R5.4 @R10.7
    Scenario: A wild card may not spoil a needed clean book and strand the last card
      Given the house rule "books.additions = 'any'"
      And my side has melded "seven kings / seven queens / five jacks and two 2s / five 9s and two 2s"
      And I am in my foot, holding "2 4"
      And I have drawn
      When I try "meld 2 on K"
      Then it is refused under R10.7: keep-two
      When I play "meld 2 on J"
      And I play "discard 4"
      Then I have gone out

    @R5.4
    Scenario: A lone wild card finds no room where a wild book stops at seven
      Given the house rule "melds.wild_melds = true"
      And the house rule "books.additions = 'naturals'"
      And my side has melded "seven 2s"
      And my hand is "Joker 4 5"
      And I have drawn
      When I try "meld Joker"
      Then it is refused under R5.4: book-closed

    @R5.4
    Scenario: Where only naturals may be added, the first seven cards must hold every wild card
      Given the house rule "books.additions = 'naturals'"
      Then "five kings and three 2s" is a dirty book
      And "five kings and four 2s" is not a meld, under R5.4: wild-on-book
      And "five kings and four jokers" is not a meld, under R5.4: wild-on-book

    @R5.4
    Scenario: A wild card may finish a book in the same move that adds a natural to it
      Given the house rule "books.additions = 'naturals'"
      And my side has melded "six kings"
      And my hand is "K 2 4 5"
      And I have drawn
      When I play "meld K 2"
      Then my side's melds are "seven kings and one 2"

    @R5.4
    Scenario: Six wild cards and one natural make the book, and the other natural is an addition
      Given the house rule "books.additions = 'naturals'"
      And the house rule "melds.wild_ratio = 'any'"
      And the house rule "melds.min_naturals = 1"
      Then "two kings and six 2s" is a dirty book
      And "two kings and seven 2s" is not a meld, under R5.4: wild-on-book

    @R5.4
    Scenario: Cards laid on a closed book are refused, though they could start a meld
      Given my side has melded "seven kings"
      And my hand is "K K K 4 5"
      And I have drawn
      When I try "meld K K K on K"
      Then it is refused under R5.4: book-closed
      When I try "meld K K K"
      Then it is allowed

  Rule: Wild books (R5.5)

    @R5.5
    Scenario: A wild book keeps its own bonus, whatever it counts as
      Given the house rule "melds.wild_melds = true"
      And the house rule "books.wild = 2500"
      And the house rule "books.wild_counts_as = 'clean'"
      And my side has melded "A A A / seven 2s"
      Then my side scores 2,700

    @R5.5 @R10.2
    Scenario Outline: A wild book may count as a clean or a dirty book for going out
      Given the house rule "melds.wild_melds = true"
      And the house rule "books.wild_counts_as = '<kind>'"
      And my side has melded "seven 2s / <other books>"
      And I am in my foot, holding "4 4 4"
      And I have drawn
      When I try "meld 4 4 4"
      Then it is <verdict>

      Examples:
        | kind  | other books                                          | verdict                           |
        | clean | seven kings / six jacks and one 2 / six 9s and one 2 | allowed                           |
        | clean | seven kings / seven queens / six 9s and one 2        | refused under R10.2: books-needed |
        | dirty | seven kings / seven queens / six 9s and one 2        | allowed                           |
        | dirty | seven kings / six jacks and one 2 / six 9s and one 2 | refused under R10.2: books-needed |
        | own   | seven kings / six jacks and one 2 / six 9s and one 2 | refused under R10.2: books-needed |
        | own   | seven kings / seven queens / six 9s and one 2        | refused under R10.2: books-needed |
