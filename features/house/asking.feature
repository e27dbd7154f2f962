Feature: Asking to go out before the draw

  Background:
    Given the biegames rules

  Rule: Permission (R10.5)

    @R10.5
    Scenario: A player may ask when a pickup would go out, and must then take it
      Given my side has melded "seven aces / seven queens / six jacks and one 2 / six 10s and one 2"
      And I am in my foot, holding "9 9 9"
      And the pile is "9"
      And I have not asked to go out
      When I play "ask yes"
      And I try "draw"
      Then it is refused under R10.5: must-go-out
      When I play "pickup 9 9 9 9"
      Then I have gone out

    @R10.5
    Scenario: A player may not ask when the pickup would bring cards that cannot be played
      Given my side has melded "seven aces / seven queens / six jacks and one 2 / six 10s and one 2"
      And I am in my foot, holding "9 9"
      And the pile is "4 5 9"
      And I have not asked to go out
      When I try "ask yes"
      Then it is refused under R10.5: ask-unable

    @R10.5
    Scenario: A player may not ask while the books are out of reach
      Given my side has melded "A A A"
      And I am in my foot, holding "9 9"
      And the pile is "9"
      And I have not asked to go out
      When I try "ask yes"
      Then it is refused under R10.5: ask-unable

    @R10.5
    Scenario: The cards under the top one may supply the last book
      Given my side has melded "seven aces / seven queens / six jacks and one 2 / 10 10 2"
      And I am in my foot, holding "9 9"
      And the pile is "four 10s and one 9"
      And I have not asked to go out
      When I play "ask yes"
      And I play "pickup 9 9 9"
      And I play "meld four 10s"
      Then I have gone out

    @R10.5 @R3.7
    Scenario: After a yes, a player may not pass at an empty stock
      Given my side has melded "seven aces / seven queens / six jacks and one 2 / six 10s and one 2"
      And I am in my foot, holding "9 9"
      And the pile is "9"
      And the stock has 0 cards
      And I have not asked to go out
      When I play "ask yes"
      And I try "pass"
      Then it is refused under R10.5: must-go-out

    @R10.5
    Scenario: A draw that breaks the promise is refused for that, whatever the rule on the last card
      Given the house rule "going_out.final_discard = 'required'"
      And my side has melded "seven aces / seven queens / six jacks and one 2 / six 10s and one 2"
      And I am in my foot, holding "9 9"
      And the pile is "4 9"
      And I have not asked to go out
      When I play "ask yes"
      And I try "draw"
      Then it is refused under R10.5: must-go-out

    @R10.5 @R3.6
    Scenario: With a draw of one, the card to come can be the final discard
      Given the house rule "draw.cards = 1"
      And the house rule "going_out.final_discard = 'required'"
      And my side has melded "seven aces / seven queens / six jacks and one 2 / six 10s and one 2"
      And I am in my foot, holding "K K K"
      And the pile is "4"
      And the stock starts with "5"
      And I have not asked to go out
      When I play "ask yes"
      And I play "draw"
      And I play "meld K K K"
      And I play "discard 5"
      Then I have gone out

    @R10.5 @R3.6
    Scenario: The card to come cannot be counted on where every card must be melded
      Given the house rule "draw.cards = 1"
      And the house rule "going_out.final_discard = 'forbidden'"
      And my side has melded "seven aces / seven queens / six jacks and one 2 / six 10s and one 2"
      And I am in my foot, holding "K K K"
      And the pile is "4"
      And I have not asked to go out
      When I try "ask yes"
      Then it is refused under R10.5: ask-unable

    @R10.5 @R3.2
    Scenario: The top discard can be counted on to finish a meld
      Given the house rule "draw.top_discard = true"
      And the house rule "pickup.cards = 0"
      And my side has melded "seven aces / seven queens / six jacks and one 2 / six 10s and one 2"
      And I am in my foot, holding "K K"
      And the pile is "K"
      And the stock starts with "5"
      And I have not asked to go out
      When I play "ask yes"
      And I play "draw top"
      And I play "meld K K K"
      And I play "discard 5"
      Then I have gone out

    @R10.5 @R6.3
    Scenario: A player may ask who will open, finish the book and discard the card to come
      Given the house rule "draw.cards = 1"
      And the house rule "going_out.books = { clean = 1 }"
      And the house rule "going_out.final_discard = 'required'"
      And the house rule "opening.book_cards_count = false"
      And I am in my foot, holding "seven aces"
      And the pile is "4"
      And the stock starts with "5"
      And I have not asked to go out
      When I play "ask yes"
      And I play "draw"
      And I play "meld A A A"
      And I play "meld four aces"
      And I play "discard 5"
      Then I have gone out

    @R10.5
    Scenario: Where a yes does not bind, one card is enough to ask with
      Given the house rule "going_out.yes_binds = false"
      And my side has melded "A A A"
      And I am in my foot, holding "K"
      And I have not asked to go out
      When I try "ask yes"
      Then it is allowed

    @R10.5 @R3.2
    Scenario: A player may ask before the draw if melding the top discard goes out
      Given the house rule "draw.cards = 1"
      And the house rule "draw.top_discard = true"
      And the house rule "draw.top_discard_melded = true"
      And the house rule "pickup.cards = 0"
      And the house rule "going_out.final_discard = 'forbidden'"
      And my side has melded "seven aces / seven queens / six jacks and one 2 / six 10s and one 2"
      And I am in my foot, holding "9 9"
      And the pile is "5 9"
      When I play "ask yes"
      And I play "draw top 9 9 9"
      Then I have gone out

  Rule: If you cannot go out (R10.7)

    @R10.5 @R10.7
    Scenario: A player with no cards may ask, when discarding the next one would go out
      Given the house rule "draw.cards = 1"
      And the house rule "going_out.books = {}"
      And the house rule "going_out.without_books = 'float'"
      And I am in my foot, holding ""
      And the pile is "4"
      And I have not asked to go out
      When I try "ask yes"
      Then it is allowed
