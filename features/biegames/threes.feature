Feature: Red and black threes (BieGames)
  Red 3s are laid for a bonus, and black 3s can only be discarded.

  Background:
    Given the biegames rules

  Rule: Playing red 3s (R8.1)

    @R8.1 @biegames.red-threes
    Scenario: Three red 3s go down as they come, and leave no batch to lay
      Given my hand is "K 7 5"
      And my side has melded "five queens"
      And the stock starts with "3♥ 3♥ 3♥ 8 9"
      When I play "draw"
      Then my side has 3 red 3s on the table
      When I try "threes"
      Then it is refused under R8.1: no-batches

    @R8.1 @biegames.three-threes @biegames.no-threes
    Scenario: A red 3 belongs in no meld
      Then "3♠ 3♠ 3♥" is not a meld, under R8.1: red-three-meld
      And "3♥ 3♥ 3♥" is not a meld, under R8.1: red-three-meld

  Rule: Replacing red 3s (R8.2)

    @R8.1 @R8.2 @biegames.drawn-red-three @biegames.red-threes
    Scenario: A drawn red 3 is laid and replaced
      Given my hand is "K 7"
      And the stock starts with "3♥ 8 9 4"
      When I play "draw"
      Then my side has 1 red 3 on the table
      And my hand holds "K 7 8 9"

    @R8.1 @R8.2 @biegames.red-threes
    Scenario: A red 3 that replaces a red 3 is replaced in its turn
      Given my hand is "K 7"
      And the stock starts with "8 3♥ 3♥ 9 4"
      When I play "draw"
      Then my side has 2 red 3s on the table
      And my hand holds "K 7 8 9"

    @R8.1 @R8.2 @biegames.red-threes
    Scenario: A red 3 in the deal is laid and replaced
      Given I will be dealt "3♥ K K"
      When the cards are dealt
      Then my side has 1 red 3 on the table
      And I hold 11 cards

    @R8.1 @R8.2 @biegames.foot-red-threes @biegames.red-threes
    Scenario: A red 3 in a foot reached by melding is laid and replaced
      Given my hand is "K"
      And my foot is "3♥ 9 5 4"
      And my side has melded "five kings"
      And the stock starts with "8 7"
      And I have drawn
      When I play "meld K"
      Then my side has 1 red 3 on the table
      And my hand holds "9 5 4 8"

    @R8.1 @R8.2 @R9.3 @biegames.foot-threes-at-once @ruling
    Scenario: A red 3 in a foot reached by discarding does not wait a turn
      Given my hand is "7"
      And my foot is "3♥ 9 5 4"
      And my side has melded "five kings"
      And the stock starts with "8 7"
      And I have drawn
      When I play "discard 7"
      Then my side has 1 red 3 on the table
      And my hand holds "9 5 4 8"
      And my turn is over

  Rule: What red 3s score (R8.3)

    @R8.3 @biegames.red-threes-unopened @ruling
    Scenario: Red 3s earn the same for a side that never opened
      Given my side has laid 2 red 3s
      Then my side scores 200

  Rule: Sets of red 3s (R8.4)

    @R8.3 @R8.4 @biegames.red-three-bonus @biegames.red-threes-unopened @ruling
    Scenario Outline: Red 3s earn 100 each when there are <threes>
      Given my side has melded "five kings"
      And my side has laid <threes> red 3s
      Then my side scores <score>

      Examples:
        | threes | score |
        | 1      | 150   |
        | 2      | 250   |
        | 4      | 450   |
        | 7      | 750   |
        | 10     | 1,050 |

  Rule: Caught with a red 3 (R8.5)

    @R8.5 @biegames.red-three-caught
    Scenario: Each red 3 that we are caught with costs 100
      Given my side has melded "five kings"
      And my side is caught with "3♥ 3♥"
      Then my side scores -150

    @R8.5 @R11.2 @biegames.red-three-caught
    Scenario: A red 3 in a foot that I never reached costs 100
      Given the seating is 1v1
      And my hand is "5 4"
      And my foot is "K 3♥"
      And my side has melded "five queens"
      And the stock has 0 cards
      When I play "pass"
      # 50 melded - 10 in hand - 10 for the King - 100
      Then my side scores -70

  Rule: Playing black 3s (R8.6)

    @R8.6 @biegames.no-threes
    Scenario: Black 3s are not a meld
      Then "3♠ 3♠ 3♠" is not a meld, under R8.6: black-three-meld
      And "3♠ 3♠ 2" is not a meld, under R8.6: black-three-meld

    @R8.6 @biegames.no-threes
    Scenario: An open side still cannot meld black 3s
      Given my hand is "3♠ 3♠ 3♠ 5 4"
      And my side has melded "five kings"
      And I have drawn
      When I try "meld 3♠ 3♠ 3♠"
      Then it is refused under R8.6: black-three-meld

    @R8.6 @biegames.no-threes
    Scenario: I cannot go out by melding black 3s
      Given I am in my foot, holding "3♠ 3♠ 3♠"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2"
      And I have drawn
      When I try "meld 3♠ 3♠ 3♠"
      Then it is refused under R8.6: black-three-meld

  Rule: Caught with a black 3 (R8.7)

    @R8.7 @biegames.black-three-caught
    Scenario: Each black 3 that we are caught with costs 5
      Given my side has melded "five kings"
      And my side is caught with "3♠ 3♠"
      Then my side scores 40
