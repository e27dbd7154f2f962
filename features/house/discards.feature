Feature: Cards that may not be discarded

  Background:
    Given the biegames rules

  Rule: Cards that may not be discarded (R3.4)

    @R3.4
    Scenario Outline: A ban covers the cards it names and no others
      Given the house rule "discard.banned = <banned>"
      And the house rule "discard.banned_until = 'always'"
      And my hand is "7 5 8 2 Joker"
      And I have drawn
      When I try "discard <card>"
      Then it is <verdict>

      Examples:
        | banned     | card  | verdict                            |
        | ['7']      | 7     | refused under R3.4: banned-discard |
        | ['7']      | 8     | allowed                            |
        | ['7']      | 2     | allowed                            |
        | ['5', '7'] | 5     | refused under R3.4: banned-discard |
        | ['wild']   | 2     | refused under R3.4: banned-discard |
        | ['wild']   | Joker | refused under R3.4: banned-discard |
        | ['wild']   | 7     | allowed                            |

    @R3.4
    Scenario Outline: A ban lasts for good, until our own book, or until every side has the book
      Given the house rule "discard.banned = ['7']"
      And the house rule "discard.banned_until = '<until>'"
      And my side has melded "<ours>"
      And the other side has melded "<theirs>"
      And my hand is "7 8 K"
      And I have drawn
      When I try "discard 7"
      Then it is <verdict>

      Examples:
        | until           | ours               | theirs   | verdict                            |
        | always          | seven 7s           | seven 7s | refused under R3.4: banned-discard |
        | own_book        | six 7s             | A A A    | refused under R3.4: banned-discard |
        | own_book        | seven queens       | A A A    | refused under R3.4: banned-discard |
        | own_book        | A A A              | seven 7s | refused under R3.4: banned-discard |
        | own_book        | seven 7s           | A A A    | allowed                            |
        | own_book        | five 7s and two 2s | A A A    | allowed                            |
        | every_side_book | seven 7s           | six 7s   | refused under R3.4: banned-discard |
        | every_side_book | six 7s             | seven 7s | refused under R3.4: banned-discard |
        | every_side_book | seven 7s           | seven 7s | allowed                            |

    @R3.4
    Scenario: A book lifts the ban on its own rank only
      Given the house rule "discard.banned = ['5', '7']"
      And the house rule "discard.banned_until = 'own_book'"
      And my side has melded "seven 7s"
      And my hand is "5 7 K"
      And I have drawn
      When I try "discard 5"
      Then it is refused under R3.4: banned-discard
      When I try "discard 7"
      Then it is allowed

    @R3.4
    Scenario Outline: A wild book lifts a ban on wild cards
      Given the house rule "melds.wild_melds = true"
      And the house rule "discard.banned = ['wild']"
      And the house rule "discard.banned_until = 'own_book'"
      And my side has melded "A A A / <wilds>"
      And my hand is "Joker 8 K"
      And I have drawn
      When I try "discard Joker"
      Then it is <verdict>

      Examples:
        | wilds    | verdict                            |
        | six 2s   | refused under R3.4: banned-discard |
        | seven 2s | allowed                            |

    @R3.4
    Scenario: A banned card cannot be discarded even to go out, but it can be melded
      Given the house rule "discard.banned = ['7']"
      And the house rule "discard.banned_until = 'always'"
      And my side has melded "seven kings / seven queens / five jacks and two 2s / five 9s and two 2s / 7 7 7"
      And I am in my foot, holding "7"
      And I have drawn
      When I try "discard 7"
      Then it is refused under R3.4: banned-discard
      When I play "meld 7"
      Then I have gone out

    @R3.4
    Scenario Outline: Only a ban for the whole round keeps a card off the pile for good
      Given the house rule "discard.banned = ['7']"
      And the house rule "discard.banned_until = '<until>'"
      Then "7" <verdict> be discarded
      And "K 2 3♠" can be discarded

      Examples:
        | until           | verdict   |
        | always          | can never |
        | own_book        | can       |
        | every_side_book | can       |

    @R3.4 @R8.1
    Scenario: A book of 3s of both colors lifts a ban on black 3s
      Given the house rule "red_threes.play = 'meld'"
      And the house rule "discard.banned = ['black_three']"
      And the house rule "discard.banned_until = 'own_book'"
      And my side has melded "four red 3s and three black 3s"
      And my hand is "K 3♠"
      And I have drawn
      When I try "discard 3♠"
      Then it is allowed

    @R3.4 @R10.1
    Scenario: A banned card is no last discard
      Given the house rule "discard.banned = ['7']"
      And my side has melded "seven aces / seven queens / six jacks and one 2 / six 10s and one 2"
      And I am in my foot, holding "K K K 7"
      And I have drawn
      Then I cannot go out

  Rule: A turn must be possible to finish (R3.6)

    @R3.4 @R3.6
    Scenario Outline: A meld must leave something to discard, or a way into the foot
      Given the house rule "discard.banned = ['7']"
      And the house rule "discard.banned_until = 'always'"
      And my side has melded "<table>"
      And my hand is "<hand>"
      And I have drawn
      When I try "meld K K K"
      Then it is <verdict>

      Examples:
        | table         | hand        | verdict                           |
        | A A A         | K K K 7 9   | allowed                           |
        | A A A         | K K K 7 7   | refused under R3.6: cannot-finish |
        | A A A         | K K K 7 7 7 | allowed                           |
        | A A A / 7 7 7 | K K K 7 7   | allowed                           |

    @R3.4 @R3.6
    Scenario Outline: In the foot, a meld that leaves only banned cards must be able to lift the ban
      Given the house rule "discard.banned = ['7']"
      And the house rule "discard.banned_until = 'own_book'"
      And my side has melded "A A A / <sevens>"
      And I am in my foot, holding "K K K 7 7 7"
      And I have drawn
      When I try "meld K K K"
      Then it is <verdict>

      Examples:
        | sevens  | verdict                           |
        | six 7s  | allowed                           |
        | five 7s | refused under R3.6: cannot-finish |

    @R3.4 @R3.6
    Scenario Outline: A pickup must leave something to discard
      Given the house rule "discard.banned = ['7']"
      And the house rule "discard.banned_until = 'always'"
      And my side has melded "A A A"
      And my hand is "9 9 7"
      And the pile is "<pile>"
      When I try "pickup 9 9 9"
      Then it is <verdict>

      Examples:
        | pile | verdict                           |
        | 4 9  | allowed                           |
        | 7 9  | refused under R3.6: cannot-finish |
