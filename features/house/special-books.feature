Feature: Books of a rank that the house prizes

  Background:
    Given the biegames rules

  Rule: Special books (R5.6)

    @R5.6
    Scenario: A special book may have to be clean
      Given the house rule "books.special.sevens = { rank = '7', clean_only = true, bonus = 1500, counts_as = 'own' }"
      Then "seven 7s" is a sevens book
      And "six 7s and one 2" is a dirty book
      And "six 7s" is a meld but not a book
      And "seven 8s" is a clean book

    @R5.6
    Scenario: A special book may be allowed wild cards
      Given the house rule "books.special.sevens = { rank = '7', clean_only = false, bonus = 1500, counts_as = 'own' }"
      Then "seven 7s" is a sevens book
      And "six 7s and one 2" is a sevens book
      And "six 8s and one 2" is a dirty book

    @R5.6
    Scenario Outline: A special book's bonus replaces the usual one
      Given the house rule "books.special.sevens = { rank = '7', clean_only = <clean only>, bonus = 1500, counts_as = 'clean' }"
      And my side has melded "<book>"
      Then my side scores <score>

      Examples:
        | clean only | book               | score |
        | true       | seven 7s           | 1,535 |
        | true       | five 7s and two 2s | 365   |
        | false      | seven 7s           | 1,535 |
        | false      | five 7s and two 2s | 1,565 |
        | false      | five 7s and one 2  | 45    |

    @R5.6
    Scenario: Each special rank has its own bonus
      Given the house rule "books.special.sevens = { rank = '7', clean_only = true, bonus = 5000, counts_as = 'own' }"
      And the house rule "books.special.fives = { rank = '5', clean_only = true, bonus = 3000, counts_as = 'own' }"
      And my side has melded "seven 7s / seven 5s / seven 6s"
      Then "seven 5s" is a fives book
      And my side scores 8,605

    @R5.6 @R10.2
    Scenario Outline: A special book may count as a clean or a dirty book for going out
      Given the house rule "books.special.sevens = { rank = '7', clean_only = true, bonus = 1500, counts_as = '<kind>' }"
      And my side has melded "seven 7s / <other books>"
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

    @R5.6 @R10.2
    Scenario Outline: Going out may need a special book, which does not also count as clean
      Given the house rule "books.special.sevens = { rank = '7', clean_only = true, bonus = 1500, counts_as = 'own' }"
      And the house rule "going_out.books = { clean = 1, sevens = 1 }"
      And my side has melded "<table>"
      And I am in my foot, holding "4 4 4"
      And I have drawn
      When I try "meld 4 4 4"
      Then it is <verdict>

      Examples:
        | table                          | verdict                           |
        | seven kings / seven 7s         | allowed                           |
        | seven kings / seven 8s         | refused under R10.2: books-needed |
        | seven kings / six 7s and one 2 | refused under R10.2: books-needed |
        | six kings / seven 7s           | refused under R10.2: books-needed |

    @R5.6 @R6.3
    Scenario: A special book's bonus does not help to open
      Given the house rule "books.special.sevens = { rank = '7', clean_only = true, bonus = 1500, counts_as = 'own' }"
      And my hand is "seven 7s, one 9 and one 4"
      And I have drawn
      When I try "meld seven 7s"
      Then it is refused under R6.1: short-opening

    @R5.6 @R8.6
    Scenario: Black 3s may have a special book
      Given the house rule "black_threes.meld = 'any_time'"
      And the house rule "values.3B = 5"
      And the house rule "books.special.threes = { rank = '3B', clean_only = true, bonus = 2000, counts_as = 'own' }"
      And my side has melded "A A A / seven black 3s"
      Then "seven black 3s" is a threes book
      And my side scores 2,095

    @R5.6
    Scenario: A book that suits two special books is the one that allows no wild card, though it earns less
      Given the house rule "books.special.any_sevens = { rank = '7', bonus = 2000, clean_only = false }"
      And the house rule "books.special.pure_sevens = { rank = '7', bonus = 1500 }"
      Then "seven 7s" is a pure_sevens book
      And "six 7s and one 2" is an any_sevens book
