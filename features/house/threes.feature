Feature: House rules for red and black 3s

  Background:
    Given the biegames rules

  Rule: Playing red 3s (R8.1)

    @R8.1
    Scenario: Where red 3s are only a penalty, one that is drawn stays in the hand until discarded
      Given the house rule "red_threes.play = 'discard'"
      And my hand is "K Q"
      And the stock starts with "3♥ 8 9"
      When I play "draw"
      Then my hand holds "K Q 3♥ 8"
      And my side has 0 red 3s on the table
      When I play "discard 3♥"
      Then my hand holds "K Q 8"

    @R8.1
    Scenario: Where red 3s are only a penalty, one that is dealt stays in the hand
      Given the house rule "red_threes.play = 'discard'"
      And I will be dealt "3♥ K K"
      When the cards are dealt
      Then I hold 11 cards
      And my side has 0 red 3s on the table

    @R8.1
    Scenario Outline: Where red 3s are only a penalty, they are neither laid nor melded
      Given the house rule "red_threes.play = 'discard'"
      And my side has melded "A A A"
      And my hand is "3♥ 3♥ 3♥ K Q"
      And I have drawn
      When I try "<move>"
      Then it is refused under R8.1: <reason>

      Examples:
        | move          | reason         |
        | threes        | no-batches     |
        | meld 3♥ 3♥ 3♥ | red-three-meld |

    @R8.1
    Scenario: The house sets the size of a batch of red 3s
      Given the house rule "red_threes.play = 'in_batches'"
      And the house rule "red_threes.batch = 2"
      And my side has melded "A A A"
      And my hand is "3♥ 3♥ 3♥ K Q"
      And I have drawn
      When I play "threes"
      Then my side has 2 red 3s on the table
      And my hand holds "3♥ K Q"
      When I try "threes"
      Then it is refused under R8.1: short-batch

  Rule: Replacing red 3s (R8.2)

    @R8.2
    Scenario Outline: A dealt red 3 is replaced only if the house says so
      Given the house rule "red_threes.replace = <replaced>"
      And I will be dealt "3♥ K K"
      When the cards are dealt
      Then my side has 1 red 3 on the table
      And I hold <held> cards

      Examples:
        | replaced                 | held |
        | ['deal']                 | 11   |
        | ['draw', 'foot', 'pile'] | 10   |

    @R8.2
    Scenario Outline: A drawn red 3 is replaced only if the house says so
      Given the house rule "red_threes.replace = <replaced>"
      And my hand is "K Q"
      And the stock starts with "3♥ 8 9"
      When I play "draw"
      Then my side has 1 red 3 on the table
      And my hand holds "<hand>"

      Examples:
        | replaced                 | hand    |
        | ['draw']                 | K Q 8 9 |
        | ['deal', 'foot', 'pile'] | K Q 8   |

    @R8.2
    Scenario Outline: A red 3 in the foot is replaced only if the house says so
      Given the house rule "red_threes.replace = <replaced>"
      And my side has melded "A A A"
      And my hand is "K K K"
      And my foot is "3♥ 9 4"
      And the stock starts with "8"
      And I have drawn
      When I play "meld K K K"
      Then my side has 1 red 3 on the table
      And my hand holds "<hand>"

      Examples:
        | replaced                 | hand  |
        | ['foot']                 | 9 4 8 |
        | ['deal', 'draw', 'pile'] | 9 4   |

    @R8.2
    Scenario Outline: A red 3 from the pile is replaced only if the house says so
      Given the house rule "red_threes.replace = <replaced>"
      And my side has melded "A A A"
      And my hand is "9 9 K"
      And the pile is "3♥ 4 9"
      And the stock starts with "8"
      When I play "pickup 9 9 9"
      Then my side has 1 red 3 on the table
      And my hand holds "<hand>"

      Examples:
        | replaced                 | hand  |
        | ['pile']                 | K 4 8 |
        | ['deal', 'draw', 'foot'] | K 4   |

    @R8.2 @R3.7
    Scenario: A red 3 that cannot be replaced ends the round before an empty hand can go out
      Given the house rule "red_threes.replace = ['pile']"
      And my side has melded "seven aces / seven queens / six jacks and one 2 / six 10s and one 2"
      And I am in my foot, holding "9 9"
      And the pile is "3♥ 9"
      And the stock has 0 cards
      When I play "pickup 9 9 9"
      Then the round is over
      And nobody has gone out

  Rule: What red 3s score (R8.3)

    @R8.3
    Scenario: The house prices a red 3 on the table
      Given the house rule "red_threes.laid = 300"
      And my side has melded "A A A"
      And my side has laid 2 red 3s
      Then my side scores 660

    @R8.3
    Scenario Outline: The house prices the red 3s of a side that never opened
      Given the house rule "red_threes.laid_unopened = <each>"
      And my side has laid 2 red 3s
      Then my side scores <score>

      Examples:
        | each | score |
        | 0    | 0     |
        | -300 | -600  |

  Rule: Sets of red 3s (R8.4)

    @R8.4
    Scenario Outline: Seven red 3s may score as a set
      Given the house rule "red_threes.set_size = 7"
      And the house rule "red_threes.set_points = 1000"
      And my side has melded "A A A"
      And my side has laid <laid> red 3s
      Then my side scores <score>

      Examples:
        | laid | score |
        | 6    | 660   |
        | 7    | 1,060 |
        | 8    | 1,160 |

    @R8.4
    Scenario Outline: For a side that never opened, a set counts the way a single red 3 does
      Given the house rule "red_threes.set_size = 7"
      And the house rule "red_threes.set_points = 1000"
      And the house rule "red_threes.laid_unopened = <each>"
      And my side has laid 8 red 3s
      Then my side scores <score>

      Examples:
        | each | score  |
        | 100  | 1,100  |
        | -100 | -1,100 |

    @R8.4
    Scenario: Sets score nothing for a side that never opened, where its single red 3s score nothing
      Given the house rule "red_threes.set_size = 4"
      And the house rule "red_threes.set_points = 800"
      And the house rule "red_threes.laid_unopened = 0"
      And my side has laid 4 red 3s
      Then my side scores 0

    @R8.4
    Scenario: A set counts for a side that never opened, however little its single red 3s earn
      Given the house rule "red_threes.set_size = 4"
      And the house rule "red_threes.set_points = 800"
      And the house rule "red_threes.laid_unopened = 1"
      And my side has laid 5 red 3s
      Then my side scores 801

  Rule: Playing black 3s (R8.6)

    @R8.6
    Scenario: Black 3s may be melded like a rank, but never with wild cards
      Given the house rule "black_threes.meld = 'any_time'"
      Then "3♠ 3♠ 3♠" is a meld
      And "3♠ 3♠" is not a meld, under R4.1: too-few-cards
      And "3♠ 3♠ 3♠ 2" is not a meld, under R8.6: black-threes-with-wilds
      And "3♥ 3♥ 3♥" is not a meld, under R8.1: red-three-meld

    @R1.4 @R8.6
    Scenario: A melded black 3 has a value of its own, apart from its cost when caught
      Given the house rule "black_threes.meld = 'any_time'"
      And the house rule "values.3B = 15"
      And my side has melded "A A A / 3♠ 3♠ 3♠"
      And my side is caught with "3♠"
      Then my side scores 100

    @R8.6
    Scenario Outline: Black 3s are melded from the first hand only if they may be melded at any time
      Given the house rule "black_threes.meld = '<when>'"
      And my side has melded "A A A"
      And my hand is "3♠ 3♠ 3♠ K Q"
      And I have drawn
      When I try "meld 3♠ 3♠ 3♠"
      Then it is <verdict>

      Examples:
        | when      | verdict                                        |
        | any_time  | allowed                                        |
        | going_out | refused under R8.6: black-threes-not-going-out |

    @R8.6
    Scenario: Black 3s may be the meld that goes out
      Given the house rule "black_threes.meld = 'going_out'"
      And my side has melded "seven kings / seven queens / five jacks and two 2s / five 9s and two 2s"
      And I am in my foot, holding "3♠ 3♠ 3♠"
      And I have drawn
      Then I can go out
      When I play "meld 3♠ 3♠ 3♠"
      Then I have gone out

    @R8.6
    Scenario: Black 3s may be melded just before the discard that goes out
      Given the house rule "black_threes.meld = 'going_out'"
      And my side has melded "seven kings / seven queens / five jacks and two 2s / five 9s and two 2s"
      And I am in my foot, holding "3♠ 3♠ 3♠ 4"
      And I have drawn
      When I play "meld 3♠ 3♠ 3♠"
      And I play "discard 4"
      Then I have gone out

    @R8.6
    Scenario: Black 3s kept for going out cannot be melded by a player who would still hold cards
      Given the house rule "black_threes.meld = 'going_out'"
      And my side has melded "seven kings / seven queens / five jacks and two 2s / five 9s and two 2s"
      And I am in my foot, holding "3♠ 3♠ 3♠ 4 5"
      And I have drawn
      When I try "meld 3♠ 3♠ 3♠"
      Then it is refused under R8.6: black-threes-not-going-out

    @R8.6
    Scenario: After black 3s are melded, a discard must go out
      Given the house rule "black_threes.meld = 'going_out'"
      And my side has melded "seven aces / seven queens / six jacks and one 2 / six 10s and one 2"
      And I am in my foot, holding "3♠ 3♠ 3♠ K K K"
      And I have drawn
      When I play "meld 3♠ 3♠ 3♠"
      And I try "discard K"
      Then it is refused under R8.6: black-threes-not-going-out

    @R8.6
    Scenario: Black 3s bind the player even when another meld follows them, and other melds do not
      Given the house rule "black_threes.meld = 'going_out'"
      And my side has melded "seven aces / seven queens / six jacks and one 2 / six 10s and one 2"
      And I am in my foot, holding "3♠ 3♠ 3♠ K K K 4 5"
      And I have drawn
      When I try "meld 3♠ 3♠ 3♠ / K K K"
      Then it is refused under R8.6: black-threes-not-going-out
      When I try "meld K K K"
      Then it is allowed

  Rule: Caught with a black 3 (R8.7)

    @R8.5 @R8.7
    Scenario Outline: The house prices being caught with a 3
      Given the house rule "red_threes.caught = -5"
      And the house rule "black_threes.caught = -300"
      And my side has melded "A A A"
      And my side is caught with "<cards>"
      Then my side scores <score>

      Examples:
        | cards       | score |
        | 3♥          | 55    |
        | 3♠          | -240  |
        | 3♥ 3♥ 3♠ 3♠ | -550  |
