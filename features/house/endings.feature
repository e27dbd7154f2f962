Feature: Other endings, and other scores

  Background:
    Given the biegames rules

  Rule: Order of play (R2.4)

    @R2.4
    Scenario: Whoever went out starts the next round
      Given the house rule "setup.starts = 'went_out'"
      And the house rule "setup.packets = [3, 3]"
      And the house rule "opening.minimum = 0"
      And the house rule "going_out.books = {}"
      And the house rule "going_out.partner = 'any'"
      And I will be dealt "K K K Q Q Q"
      And the stock starts with "K K"
      When a game begins
      And I play "draw"
      And I play "meld five kings"
      And I play "meld Q Q Q"
      Then seat 1 plays first
      When everyone draws and discards until the round ends
      Then seat 2 plays first

  Rule: Going out ends the round (R10.1)

    @R10.1
    Scenario: Everyone else has one more turn
      Given the house rule "going_out.last_turns = true"
      And my side has melded "seven aces / seven queens / six jacks and one 2 / six 10s and one 2"
      And I am in my foot, holding "4"
      And I have drawn
      When I play "discard 4"
      Then I have gone out
      And the round goes on
      When the other players draw and discard
      Then the round is over
      And the pile has 5 cards
      And 100 of those points come under R10.8

  Rule: Permission (R10.5)

    @R10.5
    Scenario: A yes that lapses does not oblige, and must be asked for again
      Given the house rule "going_out.permission = 'required'"
      And the house rule "going_out.yes_binds = false"
      And the house rule "going_out.yes_lapses = true"
      And my side has melded "seven aces / seven queens / six jacks and one 2 / six 10s and one 2"
      And I am in my foot, holding "K 4"
      And the stock starts with "5 5 6 6 8 8 K K"
      And I have not asked to go out
      And I have drawn
      When I play "ask yes"
      And I play "discard 4"
      And the other players draw and discard
      And I play "draw"
      And I try "meld K K K"
      Then it is refused under R10.5: permission-needed
      When I play "ask yes"
      And I play "meld K K K"
      Then I have gone out

  Rule: The score for a round (R11.1)

    @R11.1
    Scenario: Only the cards held score, and they add to the total
      Given the house rule "scoring.counts = 'held'"
      And my side has melded "seven kings"
      And my side has laid 1 red 3
      And my side is caught with "A 4 3♠"
      Then my side scores 30

    @R11.1
    Scenario: Whoever went out scores nothing
      Given the house rule "scoring.counts = 'held'"
      And the seating is 1v1
      And my side has melded "seven aces / seven queens / six jacks and one 2 / six 10s and one 2"
      And my side went out
      Then my side scores 0

    @R11.1
    Scenario: Each card held adds its price under its own rule
      Given the house rule "scoring.counts = 'held'"
      And my side is caught with "A 4 3♠"
      Then 25 of those points come under R11.2
      And 5 of those points come under R8.7

    @R11.1 @R2.4
    Scenario: With three sides, each is scored for its own cards, whoever ends the round
      Given the house rule "setup.seatings = ['1v1v1']"
      And my side has melded "A A A"
      And my hand is "K"
      And my foot is "Q Q"
      And the stock starts with "4 4 9 9 9 9 5 5"
      And the stock has 8 cards
      When I play "draw"
      And I play "discard 4"
      And the other players draw and discard
      And I play "draw"
      And I play "discard 4"
      And the other players draw and discard
      Then the round is over
      And 60 of those points come under R11.1
      And -40 of those points come under R11.2

  Rule: Cards still held (R11.2)

    @R11.2
    Scenario: Cards held by the side that went out cost nothing
      Given the house rule "scoring.out_side_pays = false"
      And my side has melded "A A A"
      And my side is caught with "K K"
      And my side went out
      Then my side scores 160

    @R11.2
    Scenario: Any other side pays for its cards
      Given the house rule "scoring.out_side_pays = false"
      And my side has melded "A A A"
      And my side is caught with "K K"
      Then my side scores 40

    @R11.2
    Scenario: No card of the side that went out is charged, not even a 3
      Given the house rule "scoring.out_side_pays = false"
      And my side has melded "A A A"
      And my side is caught with "K 3♠"
      And my side went out
      Then 0 of those points come under R11.2
      And 0 of those points come under R8.7

  Rule: The length of the game (R11.3)

    @R11.3
    Scenario: The lowest total wins
      Given the house rule "game.rounds = 2"
      And the house rule "game.winner = 'lowest'"
      And the round scores were "50 to 0, 0 to 45"
      Then side 2 wins the game

    @R11.3
    Scenario: The highest total ends a game to a target, and the lowest wins it
      Given the house rule "game.target = 500"
      And the house rule "game.winner = 'lowest'"
      And the round scores were "300 to 0, 200 to 45"
      Then side 2 wins the game

    @R11.3
    Scenario: Play goes on while every total is under the target
      Given the house rule "game.target = 500"
      And the house rule "game.winner = 'lowest'"
      And the round scores were "300 to 0, 195 to 45"
      Then the game goes on

  Rule: Ties (R11.4)

    @R11.4
    Scenario: A tie for the lowest total is played off
      Given the house rule "game.rounds = 1"
      And the house rule "game.winner = 'lowest'"
      And the house rule "setup.seatings = ['1v1v1']"
      And the round scores were "10 to 10 to 90"
      Then the game goes on
