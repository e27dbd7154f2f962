Feature: Cards that may not be discarded

  Background:
    Given the biegames rules

  @R3.4
  Scenario Outline: A ban covers the cards it names and no others
    Given the house rule "discard.banned = <banned>"
    And the house rule "discard.banned_until = 'always'"
    And my hand is "7 5 8 2 JK"
    And I have drawn
    When I try "discard <card>"
    Then it is <verdict>

    Examples:
      | banned     | card | verdict            |
      | ['7']      | 7    | refused under R3.4 |
      | ['7']      | 8    | allowed            |
      | ['7']      | 2    | allowed            |
      | ['5', '7'] | 5    | refused under R3.4 |
      | ['wild']   | 2    | refused under R3.4 |
      | ['wild']   | JK   | refused under R3.4 |
      | ['wild']   | 7    | allowed            |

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
      | until           | ours    | theirs | verdict            |
      | always          | 7x7     | 7x7    | refused under R3.4 |
      | own_book        | 7x6     | A A A  | refused under R3.4 |
      | own_book        | Qx7     | A A A  | refused under R3.4 |
      | own_book        | A A A   | 7x7    | refused under R3.4 |
      | own_book        | 7x7     | A A A  | allowed            |
      | own_book        | 7x5 2 2 | A A A  | allowed            |
      | every_side_book | 7x7     | 7x6    | refused under R3.4 |
      | every_side_book | 7x6     | 7x7    | refused under R3.4 |
      | every_side_book | 7x7     | 7x7    | allowed            |

  @R3.4
  Scenario: A book lifts the ban on its own rank only
    Given the house rule "discard.banned = ['5', '7']"
    And the house rule "discard.banned_until = 'own_book'"
    And my side has melded "7x7"
    And my hand is "5 7 K"
    And I have drawn
    When I try "discard 5"
    Then it is refused under R3.4
    When I try "discard 7"
    Then it is allowed

  @R3.4
  Scenario Outline: A wild book lifts a ban on wild cards
    Given the house rule "melds.wild_melds = true"
    And the house rule "discard.banned = ['wild']"
    And the house rule "discard.banned_until = 'own_book'"
    And my side has melded "A A A / <wilds>"
    And my hand is "JK 8 K"
    And I have drawn
    When I try "discard JK"
    Then it is <verdict>

    Examples:
      | wilds | verdict            |
      | 2x6   | refused under R3.4 |
      | 2x7   | allowed            |

  @R3.4
  Scenario: A banned card cannot be discarded even to go out, but it can be melded
    Given the house rule "discard.banned = ['7']"
    And the house rule "discard.banned_until = 'always'"
    And my side has melded "Kx7 / Qx7 / Jx5 2 2 / 9x5 2 2 / 7 7 7"
    And I am in my foot, holding "7"
    And I have drawn
    When I try "discard 7"
    Then it is refused under R3.4
    When I play "meld 7"
    Then I have gone out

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
      | table         | hand        | verdict            |
      | A A A         | K K K 7 9   | allowed            |
      | A A A         | K K K 7 7   | refused under R3.6 |
      | A A A         | K K K 7 7 7 | allowed            |
      | A A A / 7 7 7 | K K K 7 7   | allowed            |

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
      | sevens | verdict            |
      | 7x6    | allowed            |
      | 7x5    | refused under R3.6 |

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
      | pile | verdict            |
      | 4 9  | allowed            |
      | 7 9  | refused under R3.6 |
