Feature: House rules for the foot, and for the knee before it

  Background:
    Given the biegames rules

  Rule: Taking the foot (R9.1)

    @R9.1
    Scenario Outline: The foot may join the hand when the player completes a book
      Given the house rule "foot.taken = 'first_book'"
      And my side has melded "six kings"
      And my hand is "<card> 9 4"
      And my foot is "Q Q 5"
      And I have drawn
      When I play "meld <cards>"
      Then I am in my foot
      And my hand holds "9 4 Q Q 5"
      And my turn goes on

      Examples:
        | card | cards  |
        | K    | K      |
        | 2    | 2 on K |

    @R9.1
    Scenario Outline: Six cards, or a book that was already there, do not earn the foot
      Given the house rule "foot.taken = 'first_book'"
      And my side has melded "<table>"
      And my hand is "K 9 4"
      And my foot is "Q Q 5"
      And I have drawn
      When I play "meld K"
      Then I am not in my foot
      And my hand holds "9 4"

      Examples:
        | table              |
        | five kings         |
        | seven aces / K K K |

    @R9.1
    Scenario: A book completed by a pickup earns the foot
      Given the house rule "foot.taken = 'first_book'"
      And my side has melded "four aces / four kings"
      And my hand is "K K 9"
      And my foot is "Q Q 5"
      And the pile is "4 K"
      When I play "pickup K K K"
      Then I am in my foot
      And my hand holds "9 4 Q Q 5"

    @R9.1
    Scenario Outline: Until that book, a player keeps two cards after melding
      Given the house rule "foot.taken = 'first_book'"
      And my side has melded "A A A"
      And my hand is "<hand>"
      And I have drawn
      When I try "meld K K K"
      Then it is <verdict>

      Examples:
        | hand      | verdict                             |
        | K K K 9 4 | allowed                             |
        | K K K 9   | refused under R9.1: foot-needs-book |
        | K K K     | refused under R9.1: foot-needs-book |

    @R9.1
    Scenario: The last cards of the hand may be melded if they complete the book
      Given the house rule "foot.taken = 'first_book'"
      And my side has melded "five kings"
      And my hand is "K K"
      And my foot is "Q Q 5"
      And I have drawn
      When I play "meld K K"
      Then I am in my foot
      And my hand holds "Q Q 5"

    @R9.1
    Scenario: Until a book earns the foot, the last card may not be discarded
      Given the house rule "foot.taken = 'first_book'"
      And my side has melded "A A A"
      And my hand is "K"
      And I have drawn
      When I try "discard K"
      Then it is refused under R9.1: foot-needs-book

    @R9.1
    Scenario: A book earns the foot though it is not the last meld of its move
      Given the house rule "foot.taken = 'first_book'"
      And my hand is "seven kings, three 9s, one 4 and one 5"
      And I have drawn
      When I play "meld seven kings / 9 9 9"
      Then I am in my foot

    @R9.1
    Scenario: Neither a discard nor a later small meld earns the foot
      Given the house rule "foot.taken = 'first_book'"
      And my side has melded "A A A"
      And my hand is "K K K 4 5 6"
      And I have drawn
      When I play "discard 4"
      And the other players draw and discard
      And I play "draw"
      And I play "meld K K K"
      Then I am not in my foot

    @R9.1
    Scenario: One book earns one packet
      Given the house rule "foot.taken = 'first_book'"
      And the house rule "setup.packets = [11, 11, 11]"
      And my hand is "seven kings, one 4 and one 5"
      And my foot is "6 7 / 8 9"
      And I have drawn
      When I play "meld seven kings"
      Then my hand holds "4 5 6 7"
      And I am not in my foot

  Rule: Melding into the foot (R9.2)

    @R2.1 @R9.1 @R9.2
    Scenario: With three packets, melding the hand brings up the knee, and the knee the foot
      Given the house rule "setup.packets = [15, 13, 11]"
      And my side has melded "A A A"
      And my hand is "K K K"
      And my foot is "9 9 9 / eleven 8s"
      And I have drawn
      When I play "meld K K K"
      Then my hand holds "9 9 9"
      And I am not in my foot
      When I play "meld 9 9 9"
      Then I am in my foot
      And I hold 11 cards
      And my turn goes on

    @R9.2
    Scenario: Melding into the foot may end the turn, with no discard
      Given the house rule "foot.after_melding = 'next_turn'"
      And my side has melded "A A A"
      And my hand is "K K K"
      And my foot is "9 9 9 4 5"
      And the pile is "6 8"
      And I have drawn
      When I play "meld K K K"
      Then I am in my foot
      And my hand holds "9 9 9 4 5"
      And my turn is over
      And the pile holds "6 8"
      When the other players draw and discard
      And I play "draw"
      And I try "meld 9 9 9"
      Then it is allowed

    @R8.1 @R9.2
    Scenario: Red 3s in a foot that must wait are still laid at once
      Given the house rule "foot.after_melding = 'next_turn'"
      And my side has melded "A A A"
      And my hand is "K K K"
      And my foot is "3♥ 9 4"
      And the stock starts with "8"
      And I have drawn
      When I play "meld K K K"
      Then my side has 1 red 3 on the table
      And my hand holds "9 4 8"
      And my turn is over

  Rule: Discarding into the foot (R9.3)

    @R9.3
    Scenario: With three packets, discarding the last card brings up the knee for next turn
      Given the house rule "setup.packets = [15, 13, 11]"
      And my side has melded "A A A"
      And my hand is "K"
      And I have drawn
      When I play "discard K"
      Then I hold 13 cards
      And I am not in my foot
      And my turn is over

    @R9.3 @R10.1
    Scenario: Playing out the knee is not going out, even with the books
      Given the house rule "setup.packets = [15, 13, 11]"
      And my side has melded "seven kings / seven queens / five jacks and two 2s / five 9s and two 2s"
      And my hand is "8 8 8"
      And my foot is "4 4 4 5 / eleven 7s"
      And I have drawn
      When I play "meld 8 8 8"
      And I play "meld 4 4 4"
      And I play "discard 5"
      Then I am in my foot
      And the round goes on

  Rule: Going out ends the round (R10.1)

    @R10.1
    Scenario: With three packets, playing out the last one is going out
      Given the house rule "setup.packets = [15, 13, 11]"
      And my side has melded "seven kings / seven queens / five jacks and two 2s / five 9s and two 2s"
      And I am in my foot, holding "4 4 4"
      And I have drawn
      When I play "meld 4 4 4"
      Then I have gone out

  Rule: Going out with a new foot (R10.6)

    @R10.6
    Scenario: A foot that is too new to go out with is old enough a turn later
      Given the house rule "going_out.concealed = false"
      And the seating is 1v1
      And my side has melded "seven aces / seven queens / six jacks and one 2 / six 10s and one 2"
      And I am in my foot, holding "K 4"
      And I took my foot this turn
      And the stock starts with "5 6 K K"
      When I play "discard 4"
      And the other players draw and discard
      And I play "draw"
      And I play "meld K K K"
      Then I have gone out
