Feature: House rules for going out

  Background:
    Given the biegames rules

  Rule: The minimum (R6.1)

    @R8.6 @R6.1
    Scenario: Black 3s may be the opening of a player who goes out with them
      Given the house rule "going_out.books = {}"
      And the house rule "going_out.final_discard = 'forbidden'"
      And the house rule "opening.minimum = 0"
      And the house rule "black_threes.meld = 'going_out'"
      And I am in my foot, holding "3♠ 3♠ 3♠"
      And I have drawn
      Then I can open

    @R6.1 @R8.6
    Scenario Outline: Black 3s and a discard are a whole hand, which needs no minimum
      Given the house rule "opening.waived = true"
      And the house rule "black_threes.meld = 'going_out'"
      And the house rule "red_threes.play = '<red 3s>'"
      And the house rule "going_out.books = {}"
      And I am in my foot, holding "3♠ 3♠ 3♠ 3♥"
      And I have drawn
      Then I can go out
      When I play "meld 3♠ 3♠ 3♠"
      And I play "discard 3♥"
      Then I have gone out

      Examples:
        | red 3s     |
        | discard    |
        | in_batches |

    @R6.1 @R8.1
    Scenario: A meld that leaves a batch of red 3s is not the whole hand
      Given the house rule "opening.waived = true"
      And the house rule "red_threes.play = 'in_batches'"
      And the house rule "going_out.books = {}"
      And I am in my foot, holding "4 4 4 3♥ 3♥ 3♥"
      And I have drawn
      Then I cannot go out
      And I cannot open
      When I try "meld 4 4 4"
      Then it is refused under R6.1: short-opening

  Rule: What counts toward the minimum (R6.3)

    @R8.1 @R6.3
    Scenario: A meld that counts for nothing still lets a batch of red 3s follow it out
      Given the house rule "going_out.books = {}"
      And the house rule "opening.minimum = 0"
      And the house rule "red_threes.play = 'in_batches'"
      And the house rule "melds.wild_melds = true"
      And the house rule "opening.wild_melds_count = false"
      And I am in my foot, holding "2 2 2 3♥ 3♥ 3♥"
      And I have drawn
      Then I can go out
      When I play "meld 2 2 2"
      And I play "threes"
      Then I have gone out

  Rule: Going out ends the round (R10.1)

    @R10.1 @R6.1
    Scenario: A player who has not opened goes out only with melds that reach the minimum
      Given the house rule "going_out.books = {}"
      And I am in my foot, holding "K K K 4"
      And I have drawn
      Then I cannot go out

    @R10.1 @R6.1
    Scenario: A player may open and go out in one move
      Given the house rule "going_out.books = {}"
      And I am in my foot, holding "A A A 4"
      And I have drawn
      Then I can go out

    @R10.1 @R6.2
    Scenario: A last card that would fit a partner's meld still faces the minimum
      Given the house rule "going_out.books = {}"
      And the house rule "going_out.final_discard = 'forbidden'"
      And the house rule "opening.applies_to = 'player'"
      And my side has melded "K K K"
      And I have not melded myself
      And I am in my foot, holding "K"
      And I have drawn
      Then I cannot go out

    @R8.1 @R10.1
    Scenario: A batch of red 3s waits for a meld, even with no minimum
      Given the house rule "going_out.books = {}"
      And the house rule "opening.minimum = 0"
      And the house rule "red_threes.play = 'in_batches'"
      And I am in my foot, holding "3♥ 3♥ 3♥"
      And I have drawn
      Then I cannot go out

    @R6.1 @R10.1
    Scenario: With no minimum, a meld that counts for nothing may go out
      Given the house rule "going_out.books = {}"
      And the house rule "opening.minimum = 0"
      And the house rule "melds.wild_melds = true"
      And the house rule "opening.wild_melds_count = false"
      And I am in my foot, holding "2 2 2"
      And I have drawn
      Then I can go out

    @R8.1 @R10.1
    Scenario: A meld worth one point lets a batch of red 3s follow it out
      Given the house rule "going_out.books = {}"
      And the house rule "opening.minimum = 0"
      And the house rule "red_threes.play = 'in_batches'"
      And the house rule "values.4 = 1"
      And the house rule "opening.applies_to = 'player'"
      And my side has melded "4 4 4"
      And I have not melded myself
      And I am in my foot, holding "one 4 and four red 3s"
      And I have drawn
      Then I can go out

    @R8.1 @R10.1
    Scenario: A card to discard is no meld, so the batch of red 3s still waits
      Given the house rule "going_out.books = {}"
      And the house rule "opening.minimum = 0"
      And the house rule "red_threes.play = 'in_batches'"
      And I am in my foot, holding "K 3♥ 3♥ 3♥"
      And I have drawn
      Then I cannot go out

    @R10.1
    Scenario: Having the book is not enough, with two odd cards left
      Given the house rule "going_out.books = { clean = 1 }"
      And the house rule "opening.book_cards_count = false"
      And my side has melded "seven aces"
      And I am in my foot, holding "4 5"
      And I have drawn
      Then I cannot go out

    @R10.1
    Scenario: Where no books are needed, a foot that makes no meld still cannot go out
      Given the house rule "going_out.books = {}"
      And I am in my foot, holding "K Q"
      And I have drawn
      Then I cannot go out

  Rule: Books needed (R10.2)

    @R10.2
    Scenario Outline: The house may ask for books of one kind only
      Given the house rule "going_out.books = { clean = 1 }"
      And my side has melded "<table>"
      And I am in my foot, holding "4 4 4"
      And I have drawn
      When I try "meld 4 4 4"
      Then it is <verdict>

      Examples:
        | table                                      | verdict                           |
        | seven kings                                | allowed                           |
        | six kings                                  | refused under R10.2: books-needed |
        | six kings and one 2 / six queens and one 2 | refused under R10.2: books-needed |

    @R10.1 @R10.2
    Scenario: Where no books are needed, a last discard goes out with no opening at all
      Given the house rule "going_out.books = {}"
      And I am in my foot, holding "K"
      And I have drawn
      Then I can go out

    @R6.3 @R10.2
    Scenario: Where a book counts for nothing, a player may open with part of it and then finish it
      Given the house rule "going_out.books = { clean = 1 }"
      And the house rule "opening.book_cards_count = false"
      And I am in my foot, holding "seven aces"
      And I have drawn
      Then I can go out
      When I play "meld A A A"
      And I play "meld four aces"
      Then I have gone out

    @R6.3 @R10.2
    Scenario: No part of a book of 4s reaches the minimum
      Given the house rule "going_out.books = { clean = 1 }"
      And the house rule "opening.book_cards_count = false"
      And I am in my foot, holding "seven 4s"
      And I have drawn
      Then I cannot go out

  Rule: The last card (R10.3)

    @R3.4 @R10.3
    Scenario: The book that lifts a ban may be made in the turn that goes out
      Given the house rule "going_out.books = { clean = 1 }"
      And the house rule "discard.banned = ['7']"
      And the house rule "discard.banned_until = 'own_book'"
      And my side has melded "six 7s"
      And I am in my foot, holding "7 7"
      And I have drawn
      Then I can go out

  Rule: Permission (R10.5)

    @R10.5
    Scenario: Where no permission is needed, there is no asking
      Given the house rule "going_out.permission = 'none'"
      And my side has melded "seven kings / seven queens / five jacks and two 2s / five 9s and two 2s"
      And I am in my foot, holding "4 4 4"
      And I have drawn
      And I have not asked to go out
      When I try "ask yes"
      Then it is refused under R10.5: nobody-to-ask
      When I play "meld 4 4 4"
      Then I have gone out

    @R10.5
    Scenario: A required yes may also bind the player to go out
      Given the house rule "going_out.permission = 'required'"
      And the house rule "going_out.yes_binds = true"
      And my side has melded "seven kings / seven queens / five jacks and two 2s / five 9s and two 2s"
      And I am in my foot, holding "4 4 4 5"
      And I have drawn
      And I have not asked to go out
      When I play "ask yes"
      And I try "discard 5"
      Then it is refused under R10.5: must-go-out
      When I play "meld 4 4 4"
      And I play "discard 5"
      Then I have gone out

    @R10.5
    Scenario: A yes that must come a turn ahead never binds
      Given the house rule "going_out.permission = 'turn_before'"
      And the house rule "going_out.yes_binds = true"
      And my side has melded "seven kings / seven queens / five jacks and two 2s / five 9s and two 2s"
      And I am in my foot, holding "4 4 4 5"
      And I have drawn
      And I have not asked to go out
      When I play "ask yes"
      And I try "discard 5"
      Then it is allowed

  Rule: Going out with a new foot (R10.6)

    @R10.6
    Scenario Outline: The house may bar going out in the turn that the foot is taken
      Given the house rule "going_out.concealed = <concealed>"
      And my side has melded "seven kings / seven queens / five jacks and two 2s / five 9s and two 2s"
      And my hand is "8 8 8"
      And my foot is "4 4 4"
      And I have drawn
      When I play "meld 8 8 8"
      And I try "meld 4 4 4"
      Then it is <verdict>

      Examples:
        | concealed | verdict                              |
        | false     | refused under R10.6: foot-just-taken |
        | true      | allowed                              |

    @R10.6
    Scenario: That bar is gone on a later turn
      Given the house rule "going_out.concealed = false"
      And my side has melded "seven kings / seven queens / five jacks and two 2s / five 9s and two 2s"
      And I am in my foot, holding "4 4 4"
      And I have drawn
      When I play "meld 4 4 4"
      Then I have gone out

  Rule: If you cannot go out (R10.7)

    @R10.6 @R10.7
    Scenario: Under that bar, a player who has just taken the foot keeps two cards
      Given the house rule "going_out.concealed = false"
      And my side has melded "seven kings / seven queens / five jacks and two 2s / five 9s and two 2s"
      And I am in my foot, holding "4 4 4 5"
      And I took my foot this turn
      And I have drawn
      Then I cannot go out
      When I try "meld 4 4 4"
      Then it is refused under R10.7: keep-two

    @R10.7
    Scenario: A player who melds the last card without the books may float
      Given the house rule "going_out.without_books = 'float'"
      And my side has melded "A A A"
      And I am in my foot, holding "4 4 4"
      And I have drawn
      Then I cannot go out
      When I play "meld 4 4 4"
      Then I hold 0 cards
      And my turn is over
      And the round goes on

    @R10.7
    Scenario: A player may also float by discarding, and draws as usual next turn
      Given the house rule "going_out.without_books = 'float'"
      And my side has melded "A A A"
      And I am in my foot, holding "4 4 4 5"
      And I have drawn
      When I play "meld 4 4 4"
      And I play "discard 5"
      Then I hold 0 cards
      And the round goes on
      When the other players draw and discard
      And I play "draw"
      Then I hold 2 cards

    @R10.1 @R10.7
    Scenario: With the books, the last card goes out rather than floats
      Given the house rule "going_out.without_books = 'float'"
      And my side has melded "seven kings / seven queens / five jacks and two 2s / five 9s and two 2s"
      And I am in my foot, holding "4 4 4"
      And I have drawn
      When I play "meld 4 4 4"
      Then I have gone out
      And the round is over

    @R10.3 @R10.7
    Scenario: Where going out needs a discard, melding the last card only floats
      Given the house rule "going_out.without_books = 'float'"
      And the house rule "going_out.final_discard = 'required'"
      And my side has melded "seven kings / seven queens / five jacks and two 2s / five 9s and two 2s"
      And I am in my foot, holding "4 4 4"
      And I have drawn
      When I play "meld 4 4 4"
      Then my turn is over
      And the round goes on

    @R10.4 @R10.7
    Scenario: A player whose partner has not reached the foot only floats
      Given the house rule "going_out.without_books = 'float'"
      And my side has melded "seven kings / seven queens / five jacks and two 2s / five 9s and two 2s"
      And my partner has not reached the foot
      And I am in my foot, holding "4 4 4"
      And I have drawn
      When I play "meld 4 4 4"
      Then my turn is over
      And the round goes on

  Rule: The going-out bonus (R10.8)

    @R10.8
    Scenario Outline: The house sets the bonus for going out
      Given the house rule "going_out.bonus = <bonus>"
      And the seating is 1v1
      And my side has melded "seven kings / seven queens / five jacks and two 2s / five 9s and two 2s"
      And I am in my foot, holding "4 4 4"
      And I have drawn
      When I play "meld 4 4 4"
      Then my side scores <score>

      Examples:
        | bonus | score |
        | 0     | 1,935 |
        | 500   | 2,435 |
