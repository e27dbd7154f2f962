Feature: Threes in Frenzy

  Background:
    Given the frenzy rules

  Rule: Playing red 3s (R8.1)

    @R8.1 @frenzy.red-three-batches
    Scenario: Two red 3s are not enough
      Given my hand is "3♥ 3♥ K 7"
      And my side has melded "A A A"
      And I have drawn
      When I try "threes"
      Then it is refused under R8.1: short-batch

    @R8.1 @frenzy.red-three-batches @frenzy.red-threes-not-replaced @ruling
    Scenario: A fourth red 3 stays in my hand
      Given my hand is "four red 3s, one king and one 7"
      And my side has melded "A A A"
      And I have drawn
      When I play "threes"
      Then my side has 3 red 3s on the table
      And my hand holds "3♥ K 7"

    @R8.1 @frenzy.red-three-batches
    Scenario: A single red 3 cannot join those already laid
      Given my hand is "3♥ K 7"
      And my side has melded "A A A"
      And my side has laid 3 red 3s
      And I have drawn
      When I try "threes"
      Then it is refused under R8.1: short-batch

    @R8.1 @frenzy.red-three-batches
    Scenario: Three more red 3s make a second batch
      Given my hand is "3♥ 3♥ 3♥ K 7"
      And my side has melded "A A A"
      And my side has laid 3 red 3s
      And I have drawn
      When I play "threes"
      Then my side has 6 red 3s on the table

    @R8.1 @frenzy.red-three-batches
    Scenario: Red 3s wait until my side has opened
      Given my hand is "3♥ 3♥ 3♥ K 7"
      And I have drawn
      When I try "threes"
      Then it is refused under R8.1: threes-before-opening

    @R8.1 @frenzy.red-three-batches
    Scenario: Red 3s may go down in the turn that I open
      Given my hand is "3♥ 3♥ 3♥ A A A K 7"
      And I have drawn
      When I play "meld A A A"
      And I play "threes"
      Then my side has 3 red 3s on the table

    @R8.1 @frenzy.red-three-batches
    Scenario: Red 3s are not a meld, and a wild card cannot fill a batch
      Then "3♥ 3♥ 3♥" is not a meld, under R8.1: red-three-meld
      And "3♥ 3♥ 2" is not a meld, under R8.1: red-three-meld

  Rule: Replacing red 3s (R8.2)

    @R8.1 @R8.2 @frenzy.red-three-batches @frenzy.red-threes-not-replaced @ruling
    Scenario: Three red 3s go down together, and nothing replaces them
      Given my hand is "3♥ 3♥ 3♥ K 7"
      And my side has melded "A A A"
      And the stock has 20 cards
      And I have drawn
      When I play "threes"
      Then my side has 3 red 3s on the table
      And my hand holds "K 7"
      And the stock has 20 cards left
      And my turn goes on

    @R8.2 @frenzy.red-threes-not-replaced @ruling
    Scenario: A red 3 that is dealt stays in my hand
      Given I will be dealt "3♥ K K"
      When the cards are dealt
      Then my side has 0 red 3s on the table
      And I hold 11 cards
      And the stock has 181 cards left

    @R8.2 @frenzy.red-threes-not-replaced @ruling
    Scenario: A red 3 that is drawn stays in my hand
      Given my hand is "K 7"
      And my side has melded "A A A"
      And the stock starts with "3♥ 8 9"
      When I play "draw"
      Then my hand holds "K 7 3♥ 8"
      And my side has 0 red 3s on the table

    @R8.2 @frenzy.red-threes-not-replaced @ruling
    Scenario: A red 3 in my foot stays there
      Given my hand is "A"
      And my foot is "3♥ 9 5"
      And my side has melded "A A A"
      And I have drawn
      When I play "meld A"
      Then my hand holds "3♥ 9 5"
      And my side has 0 red 3s on the table

  Rule: Sets of red 3s (R8.4)

    @R8.3 @R8.4 @frenzy.red-three-bonus @frenzy.red-threes-score-once @ruling
    Scenario Outline: Each laid red 3 scores 100, however many there are
      Given my side has melded "A A A"
      And my side has laid <laid> red 3s
      Then my side scores <points>

      Examples:
        | laid | points |
        | 3    | 360    |
        | 6    | 660    |
        | 9    | 960    |

  Rule: Caught with a red 3 (R8.5)

    @R8.5 @frenzy.red-three-caught
    Scenario Outline: Each red 3 still held costs 100
      Given my side has melded "A A A"
      And my side is caught with "<cards>"
      Then my side scores <points>

      Examples:
        | cards    | points |
        | 3♥       | -40    |
        | 3♥ 3♥ 3♥ | -240   |

  Rule: Playing black 3s (R8.6)

    @R8.6 @frenzy.black-threes-never-meld
    Scenario Outline: Black 3s make no meld and no book
      Then "<cards>" is not a meld, under R8.6: black-three-meld

      Examples:
        | cards          |
        | 3♠ 3♠ 3♠       |
        | 3♠ 3♠ 2        |
        | seven black 3s |

    @R8.6 @frenzy.black-threes-never-meld
    Scenario: Black 3s cannot be melded even to go out
      Given I am in my foot, holding "3♠ 3♠ 3♠ 7"
      And my side has melded "seven kings / six queens and one 2"
      And I have drawn
      When I try "meld 3♠ 3♠ 3♠"
      Then it is refused under R8.6: black-three-meld

  Rule: Caught with a black 3 (R8.7)

    @R8.7 @frenzy.black-threes-cost-nothing @ruling
    Scenario: Black 3s still held cost nothing
      Given my side has melded "A A A"
      And my side is caught with "3♠ 3♠"
      Then my side scores 60
