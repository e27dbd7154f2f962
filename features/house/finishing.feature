Feature: Whether a turn can be finished

  Background:
    Given the biegames rules

  Rule: A turn must be possible to finish (R3.6)

    @R3.6 @R8.2
    Scenario: The card that replaces a red 3 in a pickup is one of the two to keep
      Given the house rule "red_threes.replace = ['pile']"
      And my side has melded "A A A"
      And I am in my foot, holding "9 9 4"
      And the pile is "3♥ 9"
      When I try "pickup 9 9 9"
      Then it is allowed

    @R3.6 @R3.4
    Scenario: Two cards are not enough to keep if neither may be discarded
      Given the house rule "discard.banned = ['7']"
      And my side has melded "A A A"
      And I am in my foot, holding "A 7 7"
      And I have drawn
      When I try "meld A"
      Then it is refused under R3.6: cannot-finish

    @R3.6 @R3.4
    Scenario: A banned card may be left if it finishes the last book, on the way to a foot of one card
      Given the house rule "discard.banned = ['7']"
      And the house rule "going_out.books = { clean = 2 }"
      And my side has melded "six aces / six 7s"
      And my hand is "A 7"
      And my foot is "4"
      And I have drawn
      When I play "meld A"
      And I play "meld 7"
      And I play "discard 4"
      Then I have gone out

    @R3.6 @R3.4
    Scenario: Where emptying the hand would strand the player, a book that lifts the ban still ends the turn
      Given the house rule "discard.banned = ['7']"
      And the house rule "discard.banned_until = 'own_book'"
      And the house rule "books.additions = 'any'"
      And my side has melded "A A A / six 7s"
      And my hand is "A 7 7"
      And my foot is "4"
      And I have drawn
      When I play "meld A"
      And I play "meld 7"
      And I play "discard 7"
      Then my turn is over

    @R3.6 @R9.1
    Scenario: One card may be left if it makes the book that earns the foot
      Given the house rule "foot.taken = 'first_book'"
      And my side has melded "A A A / six kings"
      And my hand is "A K"
      And I have drawn
      When I play "meld A"
      And I play "meld K"
      Then I am in my foot

    @R3.6 @R3.4
    Scenario: A player may draw into nothing but banned cards if opening with them lifts the ban
      Given the house rule "draw.cards = 1"
      And the house rule "draw.top_discard = true"
      And the house rule "discard.banned = ['7']"
      And the house rule "discard.banned_until = 'own_book'"
      And the house rule "opening.minimum = 30"
      And I am in my foot, holding "eight 7s"
      And the pile is "7"
      When I play "draw top"
      And I play "meld seven 7s"
      And I play "discard 7"
      Then my turn is over

    @R3.6 @R3.4
    Scenario: A player may not draw into banned cards that fall short of the minimum
      Given the house rule "draw.cards = 1"
      And the house rule "draw.top_discard = true"
      And the house rule "discard.banned = ['7']"
      And the house rule "discard.banned_until = 'own_book'"
      And I am in my foot, holding "eight 7s"
      And the pile is "7"
      When I try "draw top"
      Then it is refused under R3.6: cannot-finish

    @R3.6 @R6.2
    Scenario: A banned card that would fit a partner's meld is no way out before opening
      Given the house rule "draw.cards = 1"
      And the house rule "draw.top_discard = true"
      And the house rule "discard.banned = ['7']"
      And the house rule "going_out.without_books = 'float'"
      And the house rule "opening.applies_to = 'player'"
      And my side has melded "7 7 7"
      And I have not melded myself
      And I am in my foot, holding ""
      And the pile is "7"
      When I try "draw top"
      Then it is refused under R3.6: cannot-finish

    @R3.6 @R3.4
    Scenario: Banned cards may be left if they make the one book that the ban still waits for
      Given the house rule "discard.banned = ['7']"
      And the house rule "discard.banned_until = 'every_side_book'"
      And my side has melded "A A A / six 7s"
      And the other side has melded "seven 7s"
      And I am in my foot, holding "A 7 7 7"
      And I have drawn
      When I play "meld A"
      And I play "meld 7"
      And I play "discard 7"
      Then my turn is over

    @R3.6 @R3.4
    Scenario Outline: Of the ways to meld banned cards into a foot of one card, it is enough that one goes out
      Given the house rule "discard.banned = ['wild']"
      And the house rule "going_out.books = { dirty = 1 }"
      And my side has melded "<melds>"
      And my hand is "Q 2"
      And my foot is "4"
      And I have drawn
      When I play "meld Q"
      And I play "meld 2 on <rank>"
      And I play "discard 4"
      Then I have gone out

      Examples:
        | melds                     | rank |
        | six kings / Q Q Q / 9 9 9 | K    |
        | K K K / Q Q Q / six 9s    | 9    |

  Rule: Replacing red 3s (R8.2)

    @R10.7 @R8.2
    Scenario: The card that replaces a red 3 is not enough by itself
      Given the house rule "red_threes.replace = ['pile']"
      And my side has melded "A A A"
      And I am in my foot, holding "9 9"
      And the pile is "3♥ 9"
      When I try "pickup 9 9 9"
      Then it is refused under R10.7: keep-two

    @R10.7 @R8.2
    Scenario: The card that replaces a red 3 cannot be counted on to meld
      Given the house rule "red_threes.replace = ['pile']"
      And the house rule "going_out.final_discard = 'forbidden'"
      And my side has melded "seven aces / seven queens / six jacks and one 2 / six 10s and one 2"
      And I am in my foot, holding "9 9"
      And the pile is "3♥ 9"
      When I try "pickup 9 9 9"
      Then it is refused under R10.7: keep-two

    @R8.2 @R10.7
    Scenario Outline: A lone red 3 is as good as the two cards that will replace it
      Given the house rule "red_threes.play = 'by_choice'"
      And the house rule "red_threes.replacements = 2"
      And my side has melded "A A A"
      And I am in my foot, holding "A <card>"
      And I have drawn
      When I try "meld A"
      Then it is <verdict>

      Examples:
        | card | verdict                       |
        | 3♥   | allowed                       |
        | 4    | refused under R10.7: keep-two |

  Rule: Playing black 3s (R8.6)

    @R8.6 @R9.2
    Scenario: Black 3s may be melded into a foot of one card, which is then discarded to go out
      Given the house rule "black_threes.meld = 'going_out'"
      And my side has melded "seven aces / seven queens / six jacks and one 2 / six 10s and one 2"
      And my hand is "3♠ 3♠ 3♠"
      And my foot is "4"
      And I have drawn
      When I play "meld 3♠ 3♠ 3♠"
      And I play "discard 4"
      Then I have gone out

    @R8.6 @R9.2
    Scenario: Black 3s may not be melded into a foot that waits for the next turn
      Given the house rule "black_threes.meld = 'going_out'"
      And the house rule "foot.after_melding = 'next_turn'"
      And my side has melded "seven aces / seven queens / six jacks and one 2 / six 10s and one 2"
      And my hand is "3♠ 3♠ 3♠"
      And my foot is "4"
      And I have drawn
      When I try "meld 3♠ 3♠ 3♠"
      Then it is refused under R8.6: black-threes-not-going-out

    @R8.6
    Scenario: Black 3s may not be the last cards of a side that lacks its books
      Given the house rule "black_threes.meld = 'going_out'"
      And my side has melded "A A A"
      And I am in my foot, holding "3♠ 3♠ 3♠"
      And I have drawn
      When I try "meld 3♠ 3♠ 3♠"
      Then it is refused under R8.6: black-threes-not-going-out
