Feature: Limits that a table writes for itself

  Background:
    Given the biegames rules

  Rule: Discarding (R3.3)

    @R3.3
    Scenario: A black 3 must be discarded before any other card
      Given the rule "Discard a black 3 if you hold one." sets every_discard to "rank == '3B' or black_threes == 0"
      And my hand is "3♠ K 4"
      And I have drawn
      When I try "discard K"
      Then it is refused under R3.3: discard-condition
      And the reason quotes "Discard a black 3 if you hold one."
      When I try "discard 3♠"
      Then it is allowed

    @R3.3
    Scenario: With no black 3 held, any card may go
      Given the rule "Discard a black 3 if you hold one." sets every_discard to "rank == '3B' or black_threes == 0"
      And my hand is "K 4"
      And I have drawn
      When I try "discard K"
      Then it is allowed

    @R3.3
    Scenario: Where 3s meld together, either color matches the other
      Given the house rule "red_threes.play = 'meld'"
      And the rule "Keep a pair of 3s." sets every_discard to "rank != '3' or matching == 0"
      And my hand is "3♥ 3♠ K"
      And I have drawn
      When I try "discard 3♠"
      Then it is refused under R3.3: discard-condition

    @R3.3
    Scenario: You may not go out by discarding a 7
      Given the rule "You may not go out by discarding a 7." sets every_discard to "rank != '7' or not going_out"
      And my side has melded "seven aces / seven queens / six jacks and one 2 / six 10s and one 2"
      And I am in my foot, holding "K K K 7"
      And I have drawn
      Then I cannot go out
      When I try "meld K K K"
      Then it is refused under R3.3: discard-condition
      When I try "discard 7"
      Then it is allowed

    @R3.3
    Scenario: You may go out by discarding an 8
      Given the rule "You may not go out by discarding a 7." sets every_discard to "rank != '7' or not going_out"
      And my side has melded "seven aces / seven queens / six jacks and one 2 / six 10s and one 2"
      And I am in my foot, holding "K K K 8"
      And I have drawn
      When I play "meld K K K"
      And I play "discard 8"
      Then I have gone out

    @R3.3
    Scenario: A condition on a discard sees what else is held
      Given the house rule "red_threes.play = 'discard'"
      And the rule "Just so." sets every_discard to "card == 'JK' and held == 5 and matching == 2 and wilds == 2 and naturals == 2 and red_threes == 1 and not opened and not in_foot and round == 1"
      And my hand is "Joker 2 2 K 4 3♥"
      And I have drawn
      When I try "discard 2"
      Then it is refused under R3.3: discard-condition
      When I try "discard Joker"
      Then it is allowed

    @R3.3
    Scenario: A last card that may not be discarded to go out may still be melded
      Given the rule "You may not go out by discarding a 7." sets every_discard to "rank != '7' or not going_out"
      And my side has melded "seven aces / seven queens / six jacks and one 2 / six 10s and one 2 / 7 7 7"
      And I am in my foot, holding "7"
      And I have drawn
      When I try "discard 7"
      Then it is refused under R3.3: discard-condition
      And the reason quotes "You may not go out by discarding a 7."
      When I play "meld 7"
      Then I have gone out

    @R3.3 @R10.3
    Scenario: Where going out takes a discard, the card left must be one that may go
      Given the house rule "going_out.final_discard = 'required'"
      And the rule "You may not go out by discarding a 7." sets every_discard to "rank != '7' or not going_out"
      And my side has melded "seven aces / seven queens / six jacks and one 2 / six 10s and one 2"
      And I am in my foot, holding "K K K 7"
      And I have drawn
      When I try "meld K K K"
      Then it is refused under R3.3: discard-condition
      And the reason quotes "You may not go out by discarding a 7."

    @R3.3 @R10.7
    Scenario Outline: A limit on the last discard is nothing to a side that lacks its books
      Given the rule "You may not go out by discarding a 7." sets every_discard to "rank != '7' or not going_out"
      And my side has melded "A A A"
      And I am in my foot, holding "<foot>"
      And I have drawn
      When I try "meld A"
      Then it is <verdict>

      Examples:
        | foot  | verdict                       |
        | A 7 7 | allowed                       |
        | A 7   | refused under R10.7: keep-two |

    @R3.3
    Scenario: No wild card is discarded until you have opened
      Given the rule "Keep your wild cards until you have opened." sets every_discard to "rank != 'wild' or opened"
      And my hand is "A A A 2 4"
      And I have drawn
      When I try "discard 2"
      Then it is refused under R3.3: discard-condition
      When I play "meld A A A"
      And I try "discard 2"
      Then it is allowed

    @R3.3
    Scenario: No black 3 is discarded until you are in your foot
      Given the rule "Keep your black 3s until you are in your foot." sets every_discard to "rank != '3B' or in_foot"
      And my side has melded "seven aces / seven queens / six jacks and one 2 / six 10s and one 2"
      And I am in my foot, holding "K K K 3♠"
      And I have drawn
      Then I can go out
      When I play "meld K K K"
      And I play "discard 3♠"
      Then I have gone out

    @R3.3
    Scenario: A player who has opened may go out with the one card left
      Given the rule "Nobody goes out without opening." sets every_discard to "opened or not going_out"
      And my side has melded "seven aces / seven queens / six jacks and one 2 / six 10s and one 2"
      And I am in my foot, holding "4"
      And I have drawn
      Then I can go out

    @R3.3 @R8.6
    Scenario Outline: Black 3s melded to go out are an opening too
      Given the house rule "black_threes.meld = 'going_out'"
      And the house rule "going_out.books = {}"
      And the house rule "opening.minimum = 15"
      And the rule "Nobody goes out without opening." sets every_discard to "opened or not going_out"
      And I am in my foot, holding "<foot>"
      And I have drawn
      Then I <verdict> go out

      Examples:
        | foot       | verdict |
        | 3♠ 3♠ 3♠ 4 | can     |
        | 4          | cannot  |

    @R3.3 @R6.2
    Scenario: One card on a partner's meld may be the opening that allows the last discard
      Given the house rule "opening.applies_to = 'player'"
      And the house rule "opening.minimum = 20"
      And the house rule "going_out.books = {}"
      And the rule "Nobody goes out without opening." sets every_discard to "opened or not going_out"
      And my side has melded "A A A"
      And I have not melded myself
      And I am in my foot, holding "A 4"
      And I have drawn
      Then I can go out

  Rule: A turn must be possible to finish (R3.6)

    @R3.6
    Scenario: A player may meld toward a discard that a condition allows
      Given the rule "Meld down to three cards before you discard." sets every_discard to "held <= 2"
      And my side has melded "K K K"
      And I am in my foot, holding "K K Q Q Q 4 5 6"
      And I have drawn
      When I play "meld K"
      And I try "meld K"
      Then it is allowed

    @R3.6 @R8.1
    Scenario Outline: Red 3s that stop a discard may be kept only if they make a batch
      Given the house rule "red_threes.play = 'in_batches'"
      And the rule "You may not discard while you would keep a red 3." sets every_discard to "red_threes == 0"
      And my side has melded "A A A"
      And I am in my foot, holding "A 5 4 <red 3s>"
      And I have drawn
      When I try "meld A"
      Then it is <verdict>

      Examples:
        | red 3s   | verdict                           |
        | 3♥ 3♥ 3♥ | allowed                           |
        | 3♥ 3♥    | refused under R3.6: cannot-finish |

    @R3.6 @R3.4
    Scenario: The book that lifts a ban may take several plays
      Given the house rule "discard.banned = ['7']"
      And the house rule "discard.banned_until = 'own_book'"
      And the rule "Add to a meld one card at a time." sets every_lay to "size_before == 0 or size == size_before + 1"
      And my side has melded "A A A / five 7s"
      And I am in my foot, holding "A 7 7 7 7"
      And I have drawn
      When I play "meld A"
      And I try "meld 7 7"
      Then it is refused under R4.6: lay-condition
      And the reason quotes "Add to a meld one card at a time."
      When I play "meld 7"
      And I play "meld 7"
      And I play "discard 7"
      Then my turn is over

  Rule: A second meld of a rank (R4.5)

    @R4.5
    Scenario: A new wild meld may follow a wild book, though each other rank has one meld
      Given the house rule "melds.wild_melds = true"
      And the house rule "melds.second_meld = 'wild_after_book'"
      And my side has melded "seven kings / seven 2s"
      And my hand is "K K K Joker Joker Joker 4 5"
      And I have drawn
      When I try "meld new K K K"
      Then it is refused under R4.5: second-meld
      When I try "meld Joker Joker Joker"
      Then it is allowed

  Rule: Adding to melds (R4.6)

    @R4.6
    Scenario: A book takes more cards only as you go out
      Given the house rule "books.additions = 'any'"
      And the rule "You may add to a book only as you go out." sets every_lay to "size <= 7 or going_out"
      And my side has melded "seven aces / seven queens / six jacks and one 2 / six 10s and one 2"
      And I am in my foot, holding "A 4 5"
      And I have drawn
      When I try "meld A"
      Then it is refused under R4.6: lay-condition
      And the reason quotes "You may add to a book only as you go out."

    @R4.6
    Scenario: Whoever adds to a book must then go out
      Given the house rule "books.additions = 'any'"
      And the rule "You may add to a book only as you go out." sets every_lay to "size <= 7 or going_out"
      And my side has melded "seven aces / seven queens / six jacks and one 2 / six 10s and one 2"
      And I am in my foot, holding "A Q 4"
      And I have drawn
      When I play "meld A"
      And I try "discard 4"
      Then it is refused under R4.6: lay-condition
      When I play "meld Q"
      And I play "discard 4"
      Then I have gone out

    @R4.6
    Scenario: The play that finishes a book may not also add to it
      Given the house rule "books.additions = 'any'"
      And the rule "The play that finishes a book may not also add to it." sets every_lay to "size_before >= 7 or size <= 7"
      And my side has melded "six kings"
      And my hand is "K K 4 5"
      And I have drawn
      When I try "meld K K"
      Then it is refused under R4.6: lay-condition
      When I play "meld K"
      And I play "meld K"
      Then my side's melds are "eight kings"

    @R4.6
    Scenario: Dirty books close, and clean ones do not
      Given the house rule "books.additions = 'naturals'"
      And the rule "A dirty book is closed." sets every_lay to "size <= 7 or wilds == 0"
      And my side has melded "seven aces / seven queens / six jacks and one 2 / six 10s and one 2"
      And my hand is "A J 4 5"
      And I have drawn
      When I try "meld J"
      Then it is refused under R4.6: lay-condition
      When I try "meld A"
      Then it is allowed

    @R4.6
    Scenario: A second meld must be a clean one beside a dirty one
      Given the house rule "melds.second_meld = 'any_time'"
      And the rule "A second meld must be clean, and the first dirty." sets every_lay to "size_before > 0 or other_melds == 0 or (wilds == 0 and other_dirty == other_melds)"
      And my side has melded "K K 2 / Q Q Q"
      And my hand is "K K K Q Q Q 2 4 5"
      And I have drawn
      When I try "meld new Q Q Q"
      Then it is refused under R4.6: lay-condition
      When I try "meld new K K 2"
      Then it is refused under R4.6: lay-condition
      When I try "meld new K K K"
      Then it is allowed

    @R4.6
    Scenario: A condition on a lay sees the meld before and after, and the others of its rank
      Given the rule "Just so." sets every_lay to "size_before == 0 or (rank == 'K' and naturals_before == 2 and wilds_before == 1 and naturals == 4 and other_clean == 1 and other_books == 1 and round == 1)"
      And my side has melded "seven kings / K K 2"
      And my hand is "K K 4 5"
      And I have drawn
      When I try "meld K"
      Then it is refused under R4.6: lay-condition
      When I try "meld K K"
      Then it is allowed

    @R4.6
    Scenario: A meld is closed once another of its rank has been started
      Given the house rule "melds.second_meld = 'any_time'"
      And the rule "Two melds of a rank take no more cards." sets every_lay to "size_before == 0 or other_melds == 0"
      And my side has melded "K K K / K K 2"
      And my hand is "K 5 4"
      And I have drawn
      When I try "meld K on K#1"
      Then it is refused under R4.6: lay-condition

  Rule: The minimum (R6.1)

    @R6.1
    Scenario: One meld must reach the minimum alone
      Given the rule "One meld must reach the minimum by itself." sets every_opening to "best_meld >= minimum"
      And my hand is "K K K K K Q Q Q 4 5"
      And I have drawn
      When I try "meld K K K K / Q Q Q"
      Then it is refused under R6.1: opening-condition
      And the reason quotes "One meld must reach the minimum by itself."
      When I try "meld K K K K K / Q Q Q"
      Then it is allowed

    @R6.1
    Scenario: The last round must be opened with a whole book
      Given the rule "In round 4 you must open with a book." sets every_opening to "round < 4 or books >= 1"
      And it is round 4
      And my hand is "seven aces, three kings, one 4 and one 5"
      And I have drawn
      When I try "meld six aces / K K K"
      Then it is refused under R6.1: opening-condition
      And I can open
      When I try "meld seven aces / K K K"
      Then it is allowed

    @R6.1
    Scenario: A hand with the points and no book cannot open the last round
      Given the rule "In round 4 you must open with a book." sets every_opening to "round < 4 or books >= 1"
      And it is round 4
      And my hand is "six aces, three kings, one 4 and one 5"
      And I have drawn
      Then I cannot open

    @R6.1
    Scenario: An earlier round needs no book
      Given the rule "In round 4 you must open with a book." sets every_opening to "round < 4 or books >= 1"
      And it is round 3
      And my hand is "six aces, one 4 and one 5"
      And I have drawn
      When I try "meld six aces"
      Then it is allowed

    @R6.1
    Scenario: A condition on an opening sees it whole
      Given the rule "Just so." sets every_opening to "melds == 3 and clean_melds == 2 and dirty_melds == 1 and cards == 9 and wilds == 1 and points == 100"
      And my hand is "K K K Q Q Q J J J 2 4 5"
      And I have drawn
      When I try "meld K K K / Q Q Q / J J J"
      Then it is refused under R6.1: opening-condition
      When I try "meld K K K / Q Q Q / J J 2"
      Then it is allowed

    @R6.1
    Scenario: An opening may hold one book, but not two
      Given the rule "Open with one book at most." sets every_opening to "books <= 1"
      And my hand is "seven aces, seven kings, one 5 and one 4"
      And I have drawn
      When I try "meld seven aces / seven kings"
      Then it is refused under R6.1: opening-condition
      When I try "meld seven aces / six kings"
      Then it is allowed

    @R6.1 @R6.2
    Scenario: A partner's cards are no part of your opening
      Given the house rule "opening.applies_to = 'player'"
      And the rule "Open with four cards or more, and no wild card." sets every_opening to "cards >= 4 and wilds == 0"
      And my side has melded "A A 2"
      And I have not melded myself
      And my hand is "A A A A 5 4"
      And I have drawn
      When I try "meld A A A"
      Then it is refused under R6.1: opening-condition
      When I try "meld A A A A"
      Then it is allowed

    @R6.1 @R6.3
    Scenario: An opening of melds that do not count has no best meld
      Given the house rule "opening.minimum = 0"
      And the house rule "opening.book_cards_count = false"
      And the rule "One meld of an opening must count for something." sets every_opening to "best_meld > 0"
      And my hand is "seven kings, one 5 and one 4"
      And I have drawn
      When I try "meld seven kings"
      Then it is refused under R6.1: opening-condition

    @R6.1 @R10.1
    Scenario Outline: A player who opens by going out must still meet the condition
      Given the house rule "going_out.books = {}"
      And the rule "Open with two melds or more." sets every_opening to "melds >= 2"
      And I am in my foot, holding "<foot>"
      And I have drawn
      Then I <verdict> go out

      Examples:
        | foot        | verdict |
        | A A A K K K | can     |
        | A A A       | cannot  |

  Rule: What takes the pile (R7.2)

    @R7.2
    Scenario: The card taken may not be a book's seventh
      Given the house rule "pickup.with = ['pair', 'extend']"
      And the rule "The card you take may not be a book's seventh." sets every_pickup to "size_before != 6"
      And my side has melded "six kings"
      And my hand is "4 5"
      And the pile is "9 K"
      When I try "pickup K"
      Then it is refused under R7.2: pickup-condition
      And the reason quotes "The card you take may not be a book's seventh."

    @R7.2
    Scenario: The card taken may be a meld's sixth
      Given the house rule "pickup.with = ['pair', 'extend']"
      And the rule "The card you take may not be a book's seventh." sets every_pickup to "size_before != 6"
      And my side has melded "five kings"
      And my hand is "4 5"
      And the pile is "9 K"
      When I try "pickup K"
      Then it is allowed

    @R7.2
    Scenario: A 2 on top blocks the pile
      Given the house rule "pickup.with = ['any_meld']"
      And the house rule "pickup.blocked_by = []"
      And the rule "A 2 blocks the pile, but a joker does not." sets every_pickup to "top != '2'"
      And my side has melded "K K K"
      And my hand is "4 5"
      And the pile is "9 2"
      When I try "pickup 2 on K"
      Then it is refused under R7.2: pickup-condition

    @R7.2
    Scenario: A joker on top does not block the pile
      Given the house rule "pickup.with = ['any_meld']"
      And the house rule "pickup.blocked_by = []"
      And the rule "A 2 blocks the pile, but a joker does not." sets every_pickup to "top != '2'"
      And my side has melded "K K K"
      And my hand is "4 5"
      And the pile is "9 Joker"
      When I try "pickup Joker on K"
      Then it is allowed

    @R7.2
    Scenario: A condition on a pickup sees the cards, the pile and the player
      Given the rule "Just so." sets every_pickup to "rank == '9' and matching == 3 and wilds == 1 and size == 5 and held == 6 and pile == 2 and opened and not in_foot and round == 1"
      And my side has melded "K K K"
      And my hand is "9 9 9 2 4 5"
      And the pile is "6 9"
      When I try "pickup 9 9 9 2"
      Then it is refused under R7.2: pickup-condition
      When I play "pickup 9 9 9 9 2"
      Then my hand holds "6 5 4"

    @R7.2
    Scenario: The cards already in a meld are not laid with the top card
      Given the house rule "pickup.with = ['extend']"
      And the rule "Lay a matching card with the top card, and no wild card." sets every_pickup to "matching >= 1 and wilds == 0"
      And my side has melded "K K 2"
      And my hand is "K 5 4"
      And the pile is "9 K"
      When I try "pickup K"
      Then it is refused under R7.2: pickup-condition
      When I try "pickup K K"
      Then it is allowed

    @R7.2
    Scenario Outline: Only a 2 matches a 2 on top, and only a joker a joker
      Given the house rule "pickup.with = ['any_meld']"
      And the house rule "pickup.blocked_by = []"
      And the house rule "melds.wild_melds = true"
      And the rule "Lay one matching card with the top card, and no other wild card." sets every_pickup to "matching == 1 and wilds == 0"
      And my side has melded "2 2 Joker"
      And my hand is "Joker 2 5 4"
      And the pile is "9 <top>"
      When I try "pickup <top> <other> on wild"
      Then it is refused under R7.2: pickup-condition
      When I try "pickup <top> <top> on wild"
      Then it is allowed

      Examples:
        | top   | other |
        | 2     | Joker |
        | Joker | 2     |

    @R7.2
    Scenario: The pile is picked up only from the foot
      Given the rule "Only a player in the foot may pick up." sets every_pickup to "in_foot"
      And my side has melded "A A A"
      And my hand is "9 9 5 4"
      And the pile is "6 9"
      When I try "pickup 9 9 9"
      Then it is refused under R7.2: pickup-condition

    @R7.2
    Scenario: A player in the foot meets that condition
      Given the rule "Only a player in the foot may pick up." sets every_pickup to "in_foot"
      And my side has melded "A A A"
      And I am in my foot, holding "9 9 5 4"
      And the pile is "6 9"
      When I try "pickup 9 9 9"
      Then it is allowed

    @R7.2
    Scenario: A condition on the top card's meld does not bind the others laid with it
      Given the rule "The top card must start a new meld." sets every_pickup to "size_before == 0"
      And my side has melded "A A A"
      And my hand is "A 9 9 5 4"
      And the pile is "6 9"
      When I try "pickup 9 9 9 / A"
      Then it is allowed

    @R7.2
    Scenario Outline: A condition binds a pickup that melds nothing
      Given the house rule "pickup.with = ['no_meld']"
      And the rule "A pile of more than two cards may not be taken." sets every_pickup to "pile <= 2"
      And my hand is "5 4"
      And the pile is "<pile>"
      When I try "pickup"
      Then it is <verdict>

      Examples:
        | pile  | verdict                              |
        | 6 9   | allowed                              |
        | 6 6 9 | refused under R7.2: pickup-condition |

  Rule: Books needed (R10.2)

    @R10.2
    Scenario: Any five books go out
      Given the house rule "going_out.books = {}"
      And the rule "You need five books of any kind to go out." sets to_go_out to "books >= 5"
      And my side has melded "seven aces / seven queens / six jacks and one 2 / six 10s and one 2 / six kings"
      And I am in my foot, holding "K 4"
      And I have drawn
      When I play "meld K"
      And I play "discard 4"
      Then I have gone out

    @R10.2
    Scenario: Four books are not five
      Given the house rule "going_out.books = {}"
      And the rule "You need five books of any kind to go out." sets to_go_out to "books >= 5"
      And my side has melded "seven aces / seven queens / six jacks and one 2 / six 10s and one 2 / five kings"
      And I am in my foot, holding "K"
      And I have drawn
      When I try "meld K"
      Then it is refused under R10.2: going-out-condition
      And the reason quotes "You need five books of any kind to go out."

    @R10.2
    Scenario: A condition for going out sees each kind of book
      Given the house rule "books.special.sevens = { rank = '7', bonus = 1500 }"
      And the rule "Just so." sets to_go_out to "clean == 2 and dirty == 2 and wild == 0 and sevens == 1 and unfinished == 0 and round == 1"
      And my side has melded "seven aces / seven queens / six jacks and one 2 / six 10s and one 2 / six 7s"
      And I am in my foot, holding "7 K K K"
      And I have drawn
      Then I cannot go out

    @R10.2
    Scenario: The last card may finish the book that a condition asks for
      Given the house rule "books.special.sevens = { rank = '7', bonus = 1500 }"
      And the rule "Just so." sets to_go_out to "clean == 2 and dirty == 2 and wild == 0 and sevens == 1 and unfinished == 0 and round == 1"
      And my side has melded "seven aces / seven queens / six jacks and one 2 / six 10s and one 2 / six 7s"
      And I am in my foot, holding "7"
      And I have drawn
      When I play "meld 7"
      Then I have gone out

    @R10.2
    Scenario Outline: A wild book may stand for the dirty ones
      Given the house rule "melds.wild_melds = true"
      And the house rule "going_out.books = {}"
      And the rule "Go out with a wild book, or with two dirty books." sets to_go_out to "wild >= 1 or dirty >= 2"
      And my side has melded "<melds>"
      And I am in my foot, holding "4"
      And I have drawn
      Then I <verdict> go out

      Examples:
        | melds    | verdict |
        | seven 2s | can     |
        | six 2s   | cannot  |
