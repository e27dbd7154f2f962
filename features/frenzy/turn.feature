Feature: The turn in Frenzy

  Background:
    Given the frenzy rules

  Rule: The order of a turn (R3.1)

    @R3.1 @frenzy.turn-order
    Scenario Outline: Nothing is melded or discarded before the draw
      Given my hand is "A A A 7 5"
      When I try "<move>"
      Then it is refused under R3.1: draw-first

      Examples:
        | move       |
        | meld A A A |
        | discard 7  |

    @R3.1 @frenzy.turn-order
    Scenario Outline: After a draw there is no second draw and no pickup
      Given my hand is "A A 7 5"
      And the pile is "4 6 A"
      When I play "draw"
      And I try "<move>"
      Then it is refused under R3.1: already-drawn

      Examples:
        | move         |
        | draw         |
        | pickup A A A |

    @R3.1 @frenzy.turn-order
    Scenario: After a pickup there is no draw
      Given my hand is "A A 7 5"
      And the pile is "4 6 A"
      When I play "pickup A A A"
      And I try "draw"
      Then it is refused under R3.1: already-drawn

  Rule: Drawing (R3.2)

    @R3.2 @frenzy.draw-two
    Scenario: A draw is the top two cards of the stock
      Given my hand is "K Q"
      And the stock starts with "8 9 10"
      And the stock has 20 cards
      When I play "draw"
      Then my hand holds "K Q 8 9"
      And the stock has 18 cards left
      And my turn goes on

    @R3.2 @frenzy.stock-only-draw @ruling
    Scenario: The top discard cannot be part of a draw
      Given my hand is "K Q"
      And the pile is "4 5 9"
      When I try "draw top"
      Then it is refused under R3.2: no-top-discard

  Rule: Discarding (R3.3)

    @R3.1 @R3.3 @frenzy.discard-one @frenzy.turn-order
    Scenario: A whole turn is a draw, some melding and a discard
      Given my hand is "A A 7 5"
      And the pile is "4 6"
      And the stock starts with "A 9"
      When I play "draw"
      And I play "meld A A A"
      And I play "discard 7"
      Then my hand holds "5 9"
      And my side's melds are "A A A"
      And the pile holds "4 6 7"
      And my turn is over

    @R3.3 @frenzy.discard-one
    Scenario: Melding does not end the turn
      Given my hand is "A A A 7 5"
      And I have drawn
      When I play "meld A A A"
      Then my turn goes on

  Rule: Cards that may not be discarded (R3.4)

    @R3.3 @R3.4 @frenzy.discard-one @frenzy.discard-anything @ruling
    Scenario Outline: Any card may be discarded
      Given my hand is "<card> 8 9"
      And the pile is "4 5"
      And I have drawn
      When I play "discard <card>"
      Then the pile holds "4 5 <card>"
      And my hand holds "8 9"
      And my turn is over

      Examples:
        | card  |
        | 4     |
        | 5     |
        | 6     |
        | 7     |
        | 8     |
        | 9     |
        | 10    |
        | J     |
        | Q     |
        | K     |
        | A     |
        | 2     |
        | Joker |
        | 3♠    |
        | 3♥    |

  Rule: Play only the cards you hold (R3.5)

    @R3.5 @frenzy.cards-you-hold @ruling
    Scenario Outline: Only cards that I hold can be played
      Given my hand is "A A 7 5"
      And I have drawn
      When I try "<move>"
      Then it is refused under R3.5: not-held

      Examples:
        | move       |
        | meld A A A |
        | discard K  |

    @R3.5 @R4.1 @frenzy.cards-you-hold @ruling
    Scenario: One bad meld stops the whole move
      Given my hand is "K K K Q Q 7 5"
      And my side has melded "A A A"
      And I have drawn
      When I try "meld K K K / Q Q"
      Then it is refused under R4.1: too-few-cards
      And my hand holds "K K K Q Q 7 5"
      And my side's melds are "A A A"

  Rule: A turn must be possible to finish (R3.6)

    @R3.6 @R10.2 @frenzy.finish-the-turn @ruling
    Scenario: A pickup may not use up my foot when I cannot go out
      Given I am in my foot, holding "9 9"
      And my side has melded "A A A"
      And the pile is "9"
      When I try "pickup 9 9 9"
      Then it is refused under R10.2: books-needed

    @R3.6 @R10.7 @frenzy.finish-the-turn @frenzy.keep-two @ruling
    Scenario: A pickup may not leave me a single card when I cannot go out
      Given I am in my foot, holding "9 9"
      And my side has melded "A A A"
      And the pile is "5 9"
      When I try "pickup 9 9 9"
      Then it is refused under R10.7: keep-two

    @R3.6 @frenzy.finish-the-turn @ruling
    Scenario: A pickup that brings two spare cards lets me finish the turn
      Given I am in my foot, holding "9 9"
      And my side has melded "A A A"
      And the pile is "4 5 9"
      When I play "pickup 9 9 9"
      And I play "discard 4"
      Then my hand holds "5"
      And my turn is over

  Rule: When the stock runs short (R3.7)

    @R3.7 @frenzy.reshuffle
    Scenario: The last two cards are drawn without a reshuffle
      Given my hand is "A A"
      And the pile is "4 5 6 7 8 9 10 J Q K"
      And the stock has 2 cards
      When I play "draw"
      Then the stock has 0 cards left
      And the pile has 10 cards
      And the round goes on

    @R3.7 @frenzy.reshuffle @frenzy.reshuffle-keeps-five
    Scenario Outline: A short stock is rebuilt from all but the top five discards
      Given my hand is "A A"
      And the pile is "4 5 6 7 8 9 10 J Q K"
      And the stock has <stock> cards
      When I play "draw"
      Then I hold 4 cards
      And the pile holds "9 10 J Q K"
      And the stock has <left> cards left
      And the round goes on

      Examples:
        | stock | left |
        | 1     | 4    |
        | 0     | 3    |

    @R3.7 @frenzy.reshuffle-falls-short
    Scenario Outline: A reshuffle that gives exactly two cards is enough
      Given my hand is "A A"
      And the pile is "<pile>"
      And the stock has <stock> cards
      When I play "draw"
      Then I hold 4 cards
      And the stock has 0 cards left
      And the round goes on

      Examples:
        | stock | pile           |
        | 0     | 4 5 6 7 8 9 10 |
        | 1     | 5 6 7 8 9 10   |

    @R3.7 @frenzy.reshuffle-falls-short
    Scenario Outline: A reshuffle that gives only one card ends the round
      Given my hand is "A A"
      And the pile is "<pile>"
      And the stock has <stock> cards
      When I play "draw"
      Then the round is over
      And nobody has gone out

      Examples:
        | stock | pile         |
        | 0     | 5 6 7 8 9 10 |
        | 1     | 6 7 8 9 10   |

    @R3.7 @frenzy.reshuffle
    Scenario: Nobody passes, even at an empty stock
      Given my hand is "A A"
      And the pile is "4 5 6 7 8 9 10 J Q K"
      And the stock has 0 cards
      When I try "pass"
      Then it is refused under R3.7: cannot-pass

    @R3.7 @R7.1 @frenzy.reshuffle
    Scenario: A pickup at an empty stock causes no reshuffle
      Given my hand is "K K 5 6"
      And my side has melded "A A A"
      And the pile is "4 5 6 7 8 9 10 J Q K"
      And the stock has 0 cards
      When I play "pickup K K K"
      Then the pile holds "4 5 6 7 8 9"
      And the stock has 0 cards left
      And the round goes on
