Feature: The foot (Hand and Foot Canasta)
  How a player gets from the first packet to the second.

  Background:
    Given the hf-canasta rules

  Rule: Taking the foot (R9.1)

    @R9.1 @hf-canasta.hand-first @hf-canasta.keep-two @ruling
    Scenario: With one card left in my hand, the foot stays down
      Given my hand is "9 9 9 7"
      And my foot is "A A 5 4"
      And my side has melded "five kings"
      And I have drawn
      When I play "meld 9 9 9"
      Then my hand holds "7"
      And I am not in my foot

    @R9.1 @hf-canasta.hand-first
    Scenario: Finishing a book does not bring up the foot
      Given my hand is "K K 7 8"
      And my foot is "A A 5 4"
      And my side has melded "five kings"
      And I have drawn
      When I play "meld K K"
      Then my hand holds "7 8"
      And I am not in my foot

    @R3.5 @R9.1 @hf-canasta.hand-first
    Scenario: Cards in my foot cannot be played early
      Given my hand is "7 8"
      And my foot is "A A A 5 4"
      And my side has melded "five kings"
      And I have drawn
      When I try "meld A A A"
      Then it is refused under R3.5: not-held

  Rule: Melding into the foot (R9.2)

    @R9.1 @R9.2 @hf-canasta.meld-into-foot @hf-canasta.keep-two @ruling
    Scenario: Melding my last card lets me play the foot at once
      Given my hand is "9 9 9"
      And my foot is "A A A 5 4"
      And my side has melded "five kings"
      And I have drawn
      When I play "meld 9 9 9"
      And I play "meld A A A"
      Then I am in my foot
      And my hand holds "5 4"
      And my turn goes on

    @R3.1 @R9.2 @hf-canasta.meld-into-foot
    Scenario: Reaching the foot brings no second draw
      Given my hand is "9 9 9"
      And my foot is "A A A 5 4"
      And my side has melded "five kings"
      And I have drawn
      When I play "meld 9 9 9"
      And I try "draw"
      Then it is refused under R3.1: already-drawn

    @R9.2 @hf-canasta.meld-into-foot
    Scenario: A pickup that empties my hand brings up the foot
      Given my hand is "9 9"
      And my foot is "A A A 5 4"
      And my side has melded "five kings"
      And the pile is "9"
      When I play "pickup 9 9 9"
      Then I am in my foot
      And my hand holds "A A A 5 4"
      And my turn goes on

  Rule: Discarding into the foot (R9.3)

    @R9.3 @hf-canasta.discard-into-foot
    Scenario: Discarding my last card brings up the foot and ends my turn
      Given my hand is "7"
      And my foot is "A A A 5 4"
      And my side has melded "five kings"
      And I have drawn
      When I play "discard 7"
      Then I am in my foot
      And my hand holds "A A A 5 4"
      And my turn is over

    @R9.3 @hf-canasta.discard-into-foot
    Scenario: I play that foot on my next turn
      Given my hand is "7"
      And my foot is "A A A 5 4"
      And my side has melded "five kings"
      And I have drawn
      When I play "discard 7"
      And the other players draw and discard
      And I play "draw"
      And I play "meld A A A"
      Then my side's melds are "five kings / A A A"
      And I hold 4 cards
