"""What every level promises, and the habits of Normal."""

import random

import pytest

from euchre.actions import PASS, is_alone
from euchre.cards import JOKER, NONE, beating, cards_in, mask_of, suit_of
from euchre.expert.usual import equal_sets
from euchre.hand import Hand
from euchre.maxims import sensible
from euchre.notation import spell
from euchre.players import LEVELS, normal, player
from euchre_host.players import level_player
from support.hands import cards, hand_of, position, positions

ROUND_2 = "pass,pass,pass,pass"


def choice(hand, score=(0, 0)):
    return spell(normal.choose(hand.view(list(score))))


def with_hidden_cards_changed(hand, chance):
    """The same position for the seat to act, with the other seats' unplayed cards shuffled."""
    table, me = hand.table, hand.table.turn
    known = hand.dealt[me] | table.played | 1 << table.up
    hidden = cards_in((1 << JOKER + table.rules.joker) - 1 & ~known)
    chance.shuffle(hidden)
    twin = Hand(table.rules, table.dealer, hand.dealt, table.up)
    twin.table, twin.discard = table, hand.discard if me == table.dealer or hand.discard == NONE else hidden.pop()
    for seat, held in enumerate(hand.held):
        twin.held[seat] = held if seat == me else mask_of([hidden.pop() for _ in cards_in(held & ~known)])
    return twin


def test_a_view_is_the_same_whatever_the_hidden_cards_are():
    chance = random.Random(1)
    for hand, score in positions(100, seed=1):
        assert vars(with_hidden_cards_changed(hand, chance).view(score)) == vars(hand.view(score))


def test_the_table_that_a_view_shares_does_not_remember_the_discard():
    tables = [hand_of("", "", "", "AS KS", up="9H", actions=f"order,{card}").table for card in ("AS", "KS")]
    assert {**vars(tables[0]), "rules": 0} == {**vars(tables[1]), "rules": 0}


@pytest.mark.parametrize("level", LEVELS)
def test_every_choice_is_legal_and_never_alone_for_nothing(level):
    choose = level_player(level)
    for hand, score in positions(250, seed=2, every_rule=True):
        view = hand.view(score)
        action = choose(view)
        assert action in view.legal
        if is_alone(action) and view.needs() <= 2:
            assert [spell(other) for other in view.legal if other < action] == ["pass"]
            assert spell(action) == "order alone"  # the only way for the dealer's partner to make trump


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("game", "held", "up"),
    [
        ("standard", "JC AS KS QS TS", "JS"),
        ("railroad", "JH JD AH KH QH", "JK"),
        ("railroad", "JC AS KS QS TS", "JS"),
    ],
)
def test_nobody_goes_alone_while_handing_the_other_side_a_sure_trick(level, game, held, up):
    for hand in hand_of(held, up=up, game=game), hand_of("", "", held, up=up, game=game, actions="pass,pass"):
        assert spell(level_player(level)(hand.view([0, 0]))) != "order alone"


def test_going_alone_stays_sensible_when_the_up_card_can_be_topped_or_is_turned_away():
    topped = hand_of("JK JC AS KS QS", up="JS", game="railroad")
    turned_away = hand_of("", "JC AS KS QS TS", up="JS", actions="pass")
    for hand in topped, turned_away:
        assert sensible(hand.view([0, 0])) == hand.legal()


def test_cards_are_equal_when_nothing_that_counts_lies_between_them():
    assert set(equal_sets(position("AS KS JS JH JD", up="9H", bids="order"))) == {*map(cards, ("AS KS", "JS", "JH JD"))}
    assert len(equal_sets(position("AS QS 9C TD KD", up="KS", bids=f"{ROUND_2},call C", dealer=3))) == 4
    assert len(equal_sets(position("AS QS 9C TD KD", up="9H", bids="order", plays="KS"))) == 2
    assert len(equal_sets(position("AS QS 9C TD KD", up="9H", bids="order", plays="KS TH"))) == 1


def test_no_card_in_another_hand_can_tell_equal_cards_apart():
    sets = 0
    for hand, score in positions(150, seed=3):
        view, table = hand.view(score), hand.table
        if view.legal[0] >= PASS:
            assert equal_sets(view) == []
            continue
        assert sum(equal_sets(view)) == mask_of(view.legal)
        others = sum(held for seat, held in enumerate(hand.held) if seat != view.seat and not table.out >> seat & 1)
        others |= 0 if table.led == NONE else 1 << table.best
        for equals in equal_sets(view):
            kinds = {(suit_of(card, table.trump), beating(card, table.trump) & others) for card in cards_in(equals)}
            assert len(kinds) == 1
            sets += equals.bit_count() > 1
    assert sets > 500


@pytest.mark.parametrize("level", LEVELS)
def test_a_farmers_hand_is_always_redealt(level):
    assert spell(player(level)(hand_of("9C 9D TC TD 9S", up="AH", farmers_hand=True).view([0, 0]))) == "redeal"


def test_normal_orders_three_trump_with_a_bower_and_passes_rubbish():
    assert choice(hand_of("JH KH TH AS 9C", up="9H")) == "order"
    assert choice(hand_of("QS TH 9D TS 9C", up="9H")) == "pass"


def test_normal_calls_next_with_a_hand_that_it_would_pass_across():
    assert choice(hand_of("JD TD QS QH TC", up="9H", actions=ROUND_2)) == "call D"
    assert choice(hand_of("JD TD QS QH TC", up="9C", actions=ROUND_2)) == "pass"


def test_normal_minds_the_score():
    hand = hand_of("JH AD QS QH TC", up="9H", actions=ROUND_2)
    assert (choice(hand, (5, 5)), choice(hand, (5, 8))) == ("call D", "pass")
    assert choice(hand_of("JH JD AH KH AS", up="9H")) == "order alone"
    assert choice(hand_of("JH JD AH KH AS", up="9H"), (8, 0)) == "order"


def test_normal_draws_trump_as_maker():
    assert choice(hand_of("JH KH 9H AS 9C", up="TS", actions=f"{ROUND_2},call H")) == "JH"


def test_normal_counts_trump_and_stops_drawing_when_the_defenders_have_none():
    seats = ("JH JD AH AS 9C", "KC QC KD QD 9D", "9H TH KH", "AC TC AD TD 9S")
    assert choice(hand_of(*seats, up="TS", actions=f"{ROUND_2},call H,JH,9D,9H,9S")) == "AS"


def test_normal_does_not_overtake_a_winning_partner():
    seats = ("9C", "KC", "TC", "AC QC 9H AS KS")
    assert choice(hand_of(*seats, up="TS", actions=f"{ROUND_2},call H,9C,KC,TC")) == "QC"


def test_normal_guards_the_left_bower():
    seats = ("9C", "JD 9H 9S QS KD")
    assert choice(hand_of(*seats, up="TS", actions=f"{ROUND_2},call H,9C")) not in ("9H", "JD")


def test_normal_defends_together_in_cutthroat():
    seats = ("9C", "KC", "AC QC 9H AS KS")
    hand = hand_of(*seats, up="TS", dealer=2, game="cutthroat", actions="pass,pass,pass,call H,9C,KC")
    assert choice(hand, (0, 0, 0)) == "QC"


def normal_plays(held, **seen):
    return spell(normal.choose(position(held, **seen)))


def test_normal_waits_for_next_in_first_seat_with_both_jacks():
    assert normal_plays("JH JD QH QD 9S", up="TH") == "pass"
    assert normal_plays("JH JD QH QD 9S", up="TH", bids=ROUND_2) == "call D"
    assert normal_plays("JH JD QH KH 9S", up="TH") != "pass"


def test_normal_assists_with_any_three_trumps():
    assert normal_plays("9C TC QC 9H TD", up="KC", bids="pass") == "order"


def test_normal_goes_alone_with_the_top_three_trumps_and_an_ace():
    for bids in "", "pass", "pass,pass":
        assert normal_plays("JS JC AS AH TD", up="KS", bids=bids) == "order alone"


def test_normal_draws_trump_before_it_cashes_an_ace():
    assert normal_plays("QH TH 9H AS 9C", up="TS", bids=f"{ROUND_2},call H") == "9H"
    assert normal_plays("JD QH AS AC 9C", up="TS", bids=f"{ROUND_2},call H") in ("JD", "QH")


def test_normal_leads_high_from_the_left_bower_and_ace():
    assert normal_plays("JD AH 9H KS 9C", up="TS", bids=f"{ROUND_2},call H") == "JD"


def test_normal_keeps_its_only_ace_against_a_loner_but_leads_one_of_two():
    assert normal_plays("AC TC 9D KS TS", up="KH", bids="pass,pass,pass,order alone") != "AC"
    assert normal_plays("AC TC 9D AS TS", up="KH", bids="pass,pass,pass,order alone") in ("AC", "AS")


def test_a_normal_loner_ruffs_high_when_it_can_afford_to():
    assert normal_plays("JS JC AS KS 9S", up="TH", bids=f"{ROUND_2},pass,call S alone", plays="AD") == "KS"


def test_normal_leads_the_top_trump_when_it_needs_the_last_two_tricks():
    plays = "9D AD TD KD  AC 9C TC KC  QC 9S JD 9H"  # the makers have two tricks, and this defender the third
    assert normal_plays("JS TH", up="QS", bids="pass,order", plays=plays) == "JS"


def test_normal_ducks_trick_four_when_only_that_can_euchre():
    plays = "AD 9D TD KD  9C AC TC KC  AH 9H QH TH  QC"  # the makers have two tricks, and partner plays last
    assert normal_plays("JS JD", up="QS", bids="pass,order", plays=plays) == "JD"


@pytest.mark.parametrize(
    ("held", "up", "plays", "card"),
    [
        # Its side card is the best left, but the makers may trump it.
        ("JD JS", "AS", "TD QD AD 9S  TH JC QH AH  KD TC 9C TS  KC", "JD"),
        # Nothing that partner may hold can beat the ace, so there is nobody to leave the trick to.
        ("9S KC", "TS", "KS JS QS TS  AS JC 9D TD  9C TC KD QC  AH", "9S"),
    ],
)
def test_normal_ducks_with_the_top_trump_only_when_partner_may_win(held, up, plays, card):
    assert normal_plays(held, up=up, bids="pass,pass,pass,order", plays=plays) == card


def test_normal_stops_guarding_the_left_bower_once_the_march_is_stopped():
    assert normal_plays("KC JS KH", up="TC", bids="pass,order", plays="AH JH TH 9H  AD 9C TD JD  9S") == "KC"


def test_a_normal_loner_leads_its_better_side_card_first():
    plays = "JS 9S TS  JC QS KS  AS 9C 9D"
    assert normal_plays("KH TH", up="TD", bids=f"{ROUND_2},call S alone", plays=plays) == "KH"


def test_of_two_aces_normal_keeps_the_suit_that_a_loner_is_likelier_to_hold():
    plays = "9C KC 9S  JS 9H TC  JC TH QC  AS"
    assert normal_plays("AC AD", up="KS", bids="pass,pass,pass,order alone", plays=plays) == "AC"
