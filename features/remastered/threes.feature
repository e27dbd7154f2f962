Feature: Threes in Remastered

  Background:
    Given the remastered rules

  Rule: Playing red 3s (R8.1)

    @R8.1 @remastered.no-book-of-threes @remastered.four-to-ace
    Scenario: Red 3s make no meld and no book
      Then "3♥ 3♥ 3♥" is not a meld, under R8.1: red-three-meld
      And "seven red 3s" is not a meld, under R8.1: red-three-meld

  Rule: Replacing red 3s (R8.2)

    @R8.1 @R8.2 @remastered.red-threes-at-once @remastered.red-threes-replaced
    Scenario: A red 3 that is dealt is laid and replaced
      Given I will be dealt "3♥ K K"
      When the cards are dealt
      Then my side has 1 red 3 on the table
      And I hold 11 cards
      And the stock has 178 cards left

    @R8.1 @R8.2 @remastered.red-threes-at-once @remastered.red-threes-replaced
    Scenario: A red 3 that is drawn is laid and replaced
      Given my hand is "K 7"
      And the stock starts with "3♥ 8 9 10"
      When I play "draw"
      Then my side has 1 red 3 on the table
      And my hand holds "K 7 8 9"

    @R8.1 @R8.2 @remastered.red-threes-at-once @remastered.red-threes-replaced
    Scenario: A replacement that is a red 3 is laid and replaced too
      Given my hand is "K 7"
      And the stock starts with "3♥ 8 3♥ 9 10"
      When I play "draw"
      Then my side has 2 red 3s on the table
      And my hand holds "K 7 8 9"

    @R8.1 @R8.2 @remastered.red-threes-at-once @remastered.red-threes-replaced
    Scenario: A red 3 that comes with a pickup is laid and replaced
      Given my hand is "9 9 K Q"
      And my side has melded "A A A"
      And the pile is "3♥ 5 9"
      And the stock starts with "8"
      When I play "pickup 9 9 9"
      Then my side has 1 red 3 on the table
      And my hand holds "K Q 5 8"

    @R8.1 @R8.2 @remastered.red-threes-at-once @remastered.red-threes-replaced @remastered.red-threes-in-the-foot @ruling
    Scenario Outline: A red 3 in my foot is laid and replaced however I get there
      Given my hand is "A"
      And my foot is "3♥ 9 5"
      And my side has melded "A A A"
      And the stock starts with "8"
      And I have drawn
      When I play "<move>"
      Then my side has 1 red 3 on the table
      And my hand holds "9 5 8"

      Examples:
        | move      |
        | meld A    |
        | discard A |

    @R3.7 @R8.2 @remastered.last-red-three @ruling
    Scenario: A red 3 that cannot be replaced is laid, and ends the round
      Given my hand is "K 7"
      And the stock starts with "3♥ 8"
      And the stock has 2 cards
      When I play "draw"
      Then my side has 1 red 3 on the table
      And the round is over
      And nobody has gone out

    @R3.7 @R8.2 @remastered.last-red-three @ruling
    Scenario: The last card of the stock can still replace a red 3
      Given my hand is "K 7"
      And the stock starts with "3♥ 8 9"
      And the stock has 3 cards
      When I play "draw"
      Then my hand holds "K 7 8 9"
      And the round goes on

  Rule: What red 3s score (R8.3)

    @R8.3 @remastered.red-threes-always-score @ruling
    Scenario: Red 3s score even if my team never opens
      Given my side has laid 2 red 3s
      Then my side scores 200

  Rule: Sets of red 3s (R8.4)

    @R8.3 @R8.4 @remastered.red-three-bonus @remastered.red-threes-always-score @ruling
    Scenario Outline: Each laid red 3 scores 100, however many there are
      Given my side has melded "A A A"
      And my side has laid <laid> red 3s
      Then my side scores <points>

      Examples:
        | laid | points |
        | 1    | 160    |
        | 4    | 460    |
        | 7    | 760    |
        | 10   | 1,060  |

  Rule: Caught with a red 3 (R8.5)

    @R8.5 @remastered.red-three-caught @ruling
    Scenario: We assume that a red 3 in a foot that was never reached costs 100
      Given my side has melded "A A A"
      And my side is caught with "3♥"
      Then my side scores -40

  Rule: Playing black 3s (R8.6)

    @R8.6 @remastered.four-to-ace @remastered.no-book-of-threes
    Scenario Outline: Black 3s make no meld and no book
      Then "<cards>" is not a meld, under R8.6: black-three-meld

      Examples:
        | cards          |
        | 3♠ 3♠ 3♠       |
        | 3♠ 3♠ 2        |
        | seven black 3s |

    @R8.6 @remastered.four-to-ace
    Scenario: Black 3s cannot be melded even to go out
      Given I am in my foot, holding "3♠ 3♠ 3♠"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2 / six 9s and one joker"
      And I have drawn
      When I try "meld 3♠ 3♠ 3♠"
      Then it is refused under R8.6: black-three-meld

  Rule: Caught with a black 3 (R8.7)

    @R8.7 @remastered.black-three-caught
    Scenario Outline: Each black 3 still held costs 100
      Given my side has melded "A A A"
      And my side is caught with "<cards>"
      Then my side scores <points>

      Examples:
        | cards | points |
        | 3♠    | -40    |
        | 3♠ 3♠ | -140   |
