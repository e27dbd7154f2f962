Feature: Going out in Remastered

  Background:
    Given the remastered rules

  Rule: Going out ends the round (R10.1)

    @R10.1 @remastered.out-ends-the-round
    Scenario: Emptying my first hand is not going out
      Given my hand is "K"
      And my foot is "8 8 4 5"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2 / six 9s and one joker"
      And I have drawn
      When I play "meld K"
      Then nobody has gone out
      And the round goes on

  Rule: Books needed (R10.2)

    @R10.2 @remastered.books-to-go-out
    Scenario Outline: A book short, I cannot go out
      Given I am in my foot, holding "K"
      And my side has melded "<table>"
      And I have drawn
      When I try "meld K"
      Then it is refused under R10.2: books-needed

      Examples:
        | clean | dirty | table                                                                                               |
        | 1     | 3     | seven kings / six queens / six jacks and one 2 / six 10s and one 2 / six 9s and one joker           |
        | 2     | 2     | seven kings / seven queens / six jacks and one 2 / six 10s and one 2 / five 9s and one joker        |
        | 3     | 2     | seven kings / seven queens / seven jacks / six 10s and one 2 / six 9s and one joker                 |
        | 1     | 4     | seven kings / six queens and one 2 / six jacks and one 2 / six 10s and one 2 / six 9s and one joker |

    @R10.2 @remastered.books-to-go-out
    Scenario: The other side's books do not count for me
      Given I am in my foot, holding "K"
      And my side has melded "five kings and one 2"
      And the other side has melded "seven aces / seven queens / six jacks and one 2 / six 10s and one 2 / six 9s and one joker"
      And I have drawn
      When I try "meld K"
      Then it is refused under R10.2: books-needed

    @R10.2 @remastered.extra-books
    Scenario: Extra books and unfinished melds do no harm
      Given I am in my foot, holding "K"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2 / six 9s and one joker / seven 8s / six 6s and one 2 / 4 4 4"
      And I have drawn
      When I play "meld K"
      Then I have gone out
      And the round is over

    @R10.2 @remastered.last-book-in-time @ruling
    Scenario: My last card may finish the last book
      Given I am in my foot, holding "Joker"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2 / six 9s"
      And I have drawn
      When I play "meld Joker on 9"
      Then I have gone out
      And the round is over

    @R5.5 @R10.2 @remastered.wild-book-stands-alone @ruling
    Scenario Outline: A wild book does not make up for a missing book
      Given I am in my foot, holding "K"
      And my side has melded "<table> / seven 2s"
      And I have drawn
      When I try "meld K"
      Then it is refused under R10.2: books-needed

      Examples:
        | missing | table                                                                        |
        | clean   | seven kings / six jacks and one 2 / six 10s and one 2 / six 9s and one joker |
        | dirty   | seven kings / seven queens / six jacks and one 2 / six 10s and one 2         |

    @R10.2 @R10.7 @remastered.keep-two @remastered.always-hold-a-card @ruling
    Scenario: Without the books I may not meld everything
      Given I am in my foot, holding "A A"
      And my side has melded "A A A"
      And I have drawn
      When I try "meld A A"
      Then it is refused under R10.2: books-needed

  Rule: The last card (R10.3)

    @R10.1 @R10.2 @R10.3 @remastered.out-ends-the-round @remastered.books-to-go-out @remastered.no-final-discard
    Scenario: With two clean books and three dirty, melding my last card takes me out
      Given I am in my foot, holding "K"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2 / six 9s and one joker"
      And I have drawn
      When I play "meld K"
      Then I have gone out
      And the round is over

    @R10.3 @remastered.no-final-discard
    Scenario: I may not discard my last card
      Given I am in my foot, holding "7"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2 / six 9s and one joker"
      And I have drawn
      When I try "discard 7"
      Then it is refused under R10.3: final-discard-forbidden

    @R10.3 @remastered.no-final-discard
    Scenario: I can go out when every card has a place
      Given I am in my foot, holding "8 8 8 K"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2 / six 9s and one joker"
      And I have drawn
      Then I can go out
      When I play "meld 8 8 8"
      And I play "meld K"
      Then I have gone out
      And the round is over

  Rule: Your partner's foot (R10.4)

    @R10.4 @remastered.teammates-played-foot @remastered.a-turn-with-the-foot @ruling
    Scenario Outline: I cannot go out before my partner has had a turn with the foot
      Given I am in my foot, holding "K"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2 / six 9s and one joker"
      And my partner <progress>
      And I have drawn
      When I try "meld K"
      Then it is refused under R10.4: partner-not-ready

      Examples:
        | progress                    |
        | has not reached the foot    |
        | has just picked up the foot |

    @R10.4 @remastered.teammates-played-foot @remastered.a-turn-with-the-foot @ruling
    Scenario: I can go out once my partner has had a turn with the foot
      Given I am in my foot, holding "K"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2 / six 9s and one joker"
      And my partner has played from the foot
      And I have drawn
      When I play "meld K"
      Then I have gone out
      And the round is over

  Rule: Permission (R10.5)

    @R10.5 @remastered.permission
    Scenario Outline: I cannot go out without asking, or after a no
      Given I am in my foot, holding "K K"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2 / six 9s and one joker"
      And <permission>
      And I have drawn
      When I try "meld K K"
      Then it is refused under R10.5: <reason>

      Examples:
        | permission                   | reason             |
        | I have not asked to go out   | permission-needed  |
        | my partner said no this turn | permission-refused |

    @R10.5 @remastered.permission @remastered.permission-lasts @ruling
    Scenario: A yes is no use in the turn that it is given
      Given I am in my foot, holding "K K"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2 / six 9s and one joker"
      And I have not asked to go out
      And I have drawn
      When I play "ask yes"
      And I try "meld K K"
      Then it is refused under R10.5: permission-too-late

    @R10.5 @remastered.permission @remastered.permission-lasts @ruling
    Scenario: A yes lets me go out on my next turn
      Given I am in my foot, holding "K 7"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2 / six 9s and one joker"
      And the stock starts with "eight queens"
      And I have not asked to go out
      And I have drawn
      When I play "ask yes"
      And I play "discard 7"
      And the other players draw and discard
      And I play "draw"
      And I play "meld K / Q Q"
      Then I have gone out
      And the round is over

    @R10.5 @remastered.permission-lasts @ruling
    Scenario: A yes is still good two turns later
      Given I am in my foot, holding "K 7"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2 / six 9s and one joker"
      And the stock starts with "eight queens and eight jacks"
      And I have not asked to go out
      And I have drawn
      When I play "ask yes"
      And I play "discard 7"
      And the other players draw and discard
      And I play "draw"
      And I play "meld Q"
      And I play "discard Q"
      And the other players draw and discard
      And I play "draw"
      And I play "meld K / J J"
      Then I have gone out
      And the round is over

    @R10.5 @remastered.permission-lasts @ruling
    Scenario: A yes does not oblige me to go out
      Given I am in my foot, holding "K K"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2 / six 9s and one joker"
      And my partner said yes on an earlier turn
      And I have drawn
      When I play "discard K"
      Then my turn is over
      And the round goes on

    @R10.5 @remastered.ask-in-time @ruling
    Scenario: After a no I may ask again on my next turn
      Given I am in my foot, holding "K 7"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2 / six 9s and one joker"
      And I have not asked to go out
      And I have drawn
      When I play "ask no"
      And I play "discard 7"
      And the other players draw and discard
      And I play "draw"
      And I try "ask yes"
      Then it is allowed

    @R10.5 @remastered.ask-in-time @ruling
    Scenario: I may not ask twice in a turn
      Given I am in my foot, holding "K 7"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2 / six 9s and one joker"
      And I have not asked to go out
      And I have drawn
      When I play "ask no"
      And I try "ask yes"
      Then it is refused under R10.5: already-asked

    @R10.5 @remastered.ask-in-time @ruling
    Scenario: With one card left it is too late to ask
      Given I am in my foot, holding "K"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2 / six 9s and one joker"
      And I have not asked to go out
      And I have drawn
      When I try "ask yes"
      Then it is refused under R10.5: ask-too-late

    @R10.5 @remastered.ask-in-time @ruling
    Scenario: Before my foot it is too early to ask
      Given my hand is "K 7"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2 / six 9s and one joker"
      And I have not asked to go out
      And I have drawn
      When I try "ask yes"
      Then it is refused under R10.5: ask-before-foot

    @R10.5 @R10.6 @remastered.out-from-a-new-foot @remastered.permission @ruling
    Scenario: Permission comes too late for the turn that I take my foot
      Given my hand is "K"
      And my foot is "8 8 8"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2 / six 9s and one joker"
      And I have not asked to go out
      And I have drawn
      When I play "meld K"
      And I play "ask yes"
      And I try "meld 8 8 8"
      Then it is refused under R10.5: permission-too-late

  Rule: Going out with a new foot (R10.6)

    @R10.6 @remastered.out-from-a-new-foot @ruling
    Scenario: If I had permission already, a new foot would not hold me back
      # Play never reaches this position, as permission is asked from the foot. It shows that no other rule is in the way.
      Given my hand is "K"
      And my foot is "8 8 8"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2 / six 9s and one joker"
      And my partner said yes on an earlier turn
      And I have drawn
      When I play "meld K"
      And I play "meld 8 8 8"
      Then I have gone out
      And the round is over

  Rule: If you cannot go out (R10.7)

    @R10.3 @R10.7 @remastered.no-final-discard @remastered.always-hold-a-card
    Scenario: One card with no place keeps me in
      Given I am in my foot, holding "K 7"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2 / six 9s and one joker"
      And I have drawn
      Then I cannot go out
      When I try "meld K"
      Then it is refused under R10.7: keep-two

    @R10.3 @R10.7 @remastered.no-out-with-a-black-three @ruling
    Scenario: A black 3 keeps me in
      Given I am in my foot, holding "K 3♠"
      And my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2 / six 9s and one joker"
      And I have drawn
      Then I cannot go out
      When I try "meld K"
      Then it is refused under R10.7: keep-two

    @R10.7 @remastered.keep-two @remastered.always-hold-a-card @ruling
    Scenario: Without the books I may meld down to two cards
      Given I am in my foot, holding "A 7 5"
      And my side has melded "A A A"
      And I have drawn
      When I play "meld A"
      And I play "discard 7"
      Then my hand holds "5"
      And the round goes on

    @R10.7 @remastered.keep-two @remastered.always-hold-a-card @ruling
    Scenario: Without the books I may not meld down to one
      Given I am in my foot, holding "A 7"
      And my side has melded "A A A"
      And I have drawn
      When I try "meld A"
      Then it is refused under R10.7: keep-two

    @R10.7 @remastered.keep-two @remastered.always-hold-a-card @ruling
    Scenario: In my first hand I may meld down to one
      Given my hand is "A 7"
      And my side has melded "A A A"
      And I have drawn
      When I try "meld A"
      Then it is allowed

  Rule: The going-out bonus (R10.8)

    @R10.8 @remastered.going-out-bonus
    Scenario: Going out earns 100
      Given my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2 / six 9s and one joker"
      And my side went out
      Then my side scores 2,810

    @R10.8 @remastered.going-out-bonus
    Scenario: Having the books without going out earns no bonus for going out
      Given my side has melded "seven kings / seven queens / six jacks and one 2 / six 10s and one 2 / six 9s and one joker"
      Then my side scores 2,710
