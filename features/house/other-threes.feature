Feature: Other ways with 3s

  Background:
    Given the biegames rules

  Rule: What takes the pile (R7.2)

    @R7.2
    Scenario: A red 3 and a black 3 make a pair
      Given the house rule "red_threes.play = 'meld'"
      And the house rule "pickup.blocked_by = ['wild']"
      And my side has melded "A A A"
      And my hand is "3♥ 3♠ 4"
      And the pile is "9 3♥"
      When I play "pickup 3♥ 3♥ 3♠"
      Then my hand holds "9 4"

  Rule: Playing red 3s (R8.1)

    @R8.1
    Scenario: A red 3 is laid by choice, one at a time, and replaced
      Given the house rule "red_threes.play = 'by_choice'"
      And my hand is "3♥ 3♥ K"
      And the stock starts with "4 5 6"
      When I play "draw"
      Then my side has 0 red 3s on the table
      When I play "threes"
      Then my hand holds "K 6 5 4 3♥"
      And my side has 1 red 3 on the table
      When I try "discard 3♥"
      Then it is allowed

    @R8.1
    Scenario: There must be a red 3 to lay
      Given the house rule "red_threes.play = 'by_choice'"
      And my hand is "K 4"
      And I have drawn
      When I try "threes"
      Then it is refused under R3.5: not-held

    @R8.1
    Scenario: A red 3 in a foot taken by a discard waits for the next turn
      Given the house rule "red_threes.wait_for_turn = true"
      And my side has melded "A A A"
      And my hand is "4"
      And my foot is "3♥ K K"
      And I have drawn
      When I play "discard 4"
      Then my hand holds "K K 3♥"
      And my side has 0 red 3s on the table
      When the other players draw and discard
      Then my side has 1 red 3 on the table
      And I hold 3 cards

    @R8.1
    Scenario: A red 3 in a foot taken by melding goes down at once
      Given the house rule "red_threes.wait_for_turn = true"
      And my side has melded "A A A"
      And my hand is "A"
      And my foot is "3♥ K K"
      And I have drawn
      When I play "meld A"
      Then my side has 1 red 3 on the table

    @R8.1
    Scenario: A red 3 that was dealt waits for its owner's first turn
      Given the house rule "red_threes.wait_for_turn = true"
      And it is round 2
      And I will be dealt "3♥"
      When the cards are dealt
      Then my side has 0 red 3s on the table
      When the other players draw and discard
      Then my side has 1 red 3 on the table

    @R8.1
    Scenario: A red 3 that is laid at once is never discarded
      Given my side has melded "A A A"
      And my hand is "K 3♥ 5"
      And I have drawn
      When I try "discard 3♥"
      Then it is refused under R8.1: red-three-discard

    @R8.1
    Scenario: Red and black 3s meld together, with wild cards
      Given the house rule "red_threes.play = 'meld'"
      And my side has melded "A A A"
      And my hand is "3♥ 3♥ 3♠ 2 K 4 5"
      And I have drawn
      When I try "meld 3♥ 3♠ K"
      Then it is refused under R4.1: mixed-ranks
      When I play "meld 3♥ 3♠ 2"
      And I play "meld 3♥"
      Then my side's melds are "A A A / 3♥ 3♥ 3♠ 2"
      And my side has 0 red 3s on the table

    @R8.1
    Scenario: A book of 3s may have its own bonus
      Given the house rule "red_threes.play = 'meld'"
      And the house rule "books.special.threes = { rank = '3', bonus = 1000 }"
      And my side has melded "3♥ 3♥ 3♥ 3♠ 3♠ 3♠ 3♠"
      Then my side scores 1,035

    @R8.1
    Scenario: With a wild card, it is a dirty book
      Given the house rule "red_threes.play = 'meld'"
      And the house rule "books.special.threes = { rank = '3', bonus = 1000 }"
      And my side has melded "3♥ 3♥ 3♥ 3♠ 3♠ 3♠ 2"
      Then my side scores 350

    @R8.1
    Scenario Outline: A red 3 can be discarded unless it is laid at once
      Given the house rule "red_threes.play = '<red 3s>'"
      Then "3♥" <verdict> be discarded

      Examples:
        | red 3s     | verdict   |
        | at_once    | can never |
        | by_choice  | can       |
        | in_batches | can       |
        | discard    | can       |

    @R8.1 @R9.2
    Scenario: A red 3 in a foot that is played from the next turn waits with it
      Given the house rule "red_threes.wait_for_turn = true"
      And the house rule "foot.after_melding = 'next_turn'"
      And my side has melded "A A A"
      And my hand is "A"
      And my foot is "3♥ K K"
      And I have drawn
      When I play "meld A"
      Then my hand holds "K K 3♥"

    @R8.1
    Scenario: Red 3s that can only be discarded do not go down in a batch to go out
      Given the house rule "red_threes.play = 'discard'"
      And my side has melded "seven aces / seven queens / six jacks and one 2 / six 10s and one 2"
      And I am in my foot, holding "3♥ 3♥ 3♥ 4"
      And I have drawn
      Then I cannot go out

  Rule: Replacing red 3s (R8.2)

    @R8.2
    Scenario: A red 3 laid by choice is replaced by two cards
      Given the house rule "red_threes.play = 'by_choice'"
      And the house rule "red_threes.replacements = 2"
      And my side has melded "A A A"
      And I am in my foot, holding "3♥ A"
      And the stock starts with "4 3♥ 6"
      And I have drawn
      When I play "meld A"
      And I play "threes"
      Then my hand holds "4 3♥"

    @R8.2
    Scenario: A red 3 laid at once is replaced by two cards, and so is one among those
      Given the house rule "red_threes.replacements = 2"
      And my hand is "K"
      And the stock starts with "3♥ 4 3♥ 5 6 7 8"
      When I play "draw"
      Then my hand holds "K 7 6 5 4"
      And my side has 2 red 3s on the table

    @R8.2
    Scenario Outline: A dealt red 3 that has waited is replaced as one from the deal
      Given the house rule "red_threes.wait_for_turn = true"
      And the house rule "red_threes.replace = ['<from>']"
      And I will be dealt "3♥"
      When the cards are dealt
      Then my side has 1 red 3 on the table
      And I hold <held> cards

      Examples:
        | from | held |
        | deal | 11   |
        | foot | 10   |

    @R8.2
    Scenario Outline: A red 3 that has waited in the foot is replaced as one from the foot
      Given the house rule "red_threes.wait_for_turn = true"
      And the house rule "red_threes.replace = ['<from>']"
      And my side has melded "A A A"
      And my hand is "4"
      And my foot is "3♥ K K"
      And I have drawn
      When I play "discard 4"
      And the other players draw and discard
      Then I hold <held> cards

      Examples:
        | from | held |
        | foot | 3    |
        | deal | 2    |

  Rule: What red 3s score (R8.3)

    @R8.3
    Scenario: Red 3s count against a side with no book of 7s
      Given the house rule "books.special.sevens = { rank = '7', bonus = 1500 }"
      And the house rule "red_threes.need_books = { sevens = 1 }"
      And my side has melded "six 7s"
      And my side has laid 2 red 3s
      Then -200 of those points come under R8.3

    @R8.3
    Scenario: Red 3s count for a side with a book of 7s
      Given the house rule "books.special.sevens = { rank = '7', bonus = 1500 }"
      And the house rule "red_threes.need_books = { sevens = 1 }"
      And my side has melded "seven 7s"
      And my side has laid 2 red 3s
      Then 200 of those points come under R8.3

    @R8.3
    Scenario: Books that are already counted serve as well
      Given the house rule "red_threes.need_books = { clean = 2 }"
      And my side has counted 2 clean books, 0 dirty books and 140 points in melded cards
      And my side has laid 1 red 3
      Then my side scores 1,240

    @R8.3
    Scenario: Two red 3s count against a side that needs three
      Given the house rule "red_threes.need_count = 3"
      And my side has melded "A A A"
      And my side has laid 2 red 3s
      Then my side scores -140

    @R8.3
    Scenario: Three red 3s count for it
      Given the house rule "red_threes.need_count = 3"
      And my side has melded "A A A"
      And my side has laid 3 red 3s
      Then my side scores 360

    @R8.3
    Scenario: One clean book is not the two that red 3s need
      Given the house rule "red_threes.need_books = { clean = 2 }"
      And my side has melded "seven kings"
      And my side has laid 1 red 3
      Then -100 of those points come under R8.3

    @R8.3 @R5.6
    Scenario: A special book that counts as clean makes red 3s count
      Given the house rule "books.special.sevens = { rank = '7', bonus = 1500, counts_as = 'clean' }"
      And the house rule "red_threes.need_books = { clean = 1 }"
      And my side has melded "seven 7s"
      And my side has laid 1 red 3
      Then 100 of those points come under R8.3

  Rule: Caught with a red 3 (R8.5)

    @R8.5
    Scenario: A red 3 costs more in a foot that was never picked up
      Given the house rule "red_threes.play = 'discard'"
      And the house rule "red_threes.caught_unplayed = -500"
      And my side is caught with "3♥"
      And a foot that was never picked up has "3♥ K"
      Then my side scores -610

    @R8.5
    Scenario: Each red 3 is charged at the price for where it was caught
      Given the house rule "red_threes.play = 'discard'"
      And the house rule "red_threes.caught_unplayed = -500"
      And my side is caught with "3♥ 3♥"
      And a foot that was never picked up has "3♥"
      Then -700 of those points come under R8.5

  Rule: Playing black 3s (R8.6)

    @R8.6 @R8.1
    Scenario Outline: Which 3s can be melded
      Given the house rule "red_threes.play = '<red 3s>'"
      And the house rule "black_threes.meld = '<black 3s>'"
      Then "3♥ 3♥ 3♥" <red> make a meld of their own rank
      And "3♠ 3♠ 3♠" <black> make a meld of their own rank

      Examples:
        | red 3s  | black 3s  | red       | black     |
        | at_once | never     | can never | can never |
        | at_once | going_out | can never | can       |
        | meld    | never     | can       | can       |

  Rule: Caught with a black 3 (R8.7)

    @R8.7
    Scenario: So does a black 3
      Given the house rule "black_threes.caught_unplayed = -100"
      And my side is caught with "3♠"
      And a foot that was never picked up has "3♠"
      Then my side scores -105

  Rule: Going out ends the round (R10.1)

    @R10.1
    Scenario: A hand of 3s of both colors can go out
      Given the house rule "red_threes.play = 'meld'"
      And my side has melded "seven aces / seven queens / six jacks and one 2 / six 10s and one 2"
      And I am in my foot, holding "3♥ 3♠ 2 4"
      And I have drawn
      Then I can go out

  Rule: Cards still held (R11.2)

    @R11.2
    Scenario: A 3 in an unfinished meld is still a penalty
      Given the house rule "red_threes.play = 'meld'"
      And the house rule "scoring.threes_need_book = true"
      And my side has melded "3♥ 3♠ 3♠ 2"
      Then my side scores -90

    @R11.2
    Scenario: A 3 in a book is no penalty
      Given the house rule "red_threes.play = 'meld'"
      And the house rule "scoring.threes_need_book = true"
      And my side has melded "3♥ 3♠ 3♠ 3♠ 3♠ 3♠ 3♠"
      Then my side scores 535

    @R11.2
    Scenario: A single 3 in an unfinished meld costs its price and earns nothing
      Given the house rule "red_threes.play = 'meld'"
      And the house rule "scoring.threes_need_book = true"
      And the house rule "melds.wild_ratio = 'any'"
      And the house rule "melds.min_naturals = 1"
      And my side has melded "3♠ 2 2"
      Then 40 of those points come under R11.1
      And -5 of those points come under R11.2
