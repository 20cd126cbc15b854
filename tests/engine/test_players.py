"""What every level promises, and the habits of Normal."""

import random

import pytest

from euchre.actions import is_alone
from euchre.cards import JOKER, NONE, cards_in, mask_of
from euchre.hand import Hand
from euchre.notation import spell
from euchre.players import LEVELS, normal, player
from euchre_host.players import level_player
from support.hands import hand_of, positions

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
    for hand, score in positions(250, seed=2):
        view = hand.view(score)
        action = choose(view)
        assert action in view.legal
        if is_alone(action) and view.needs() <= 2:
            assert [spell(other) for other in view.legal if other < action] == ["pass"]
            assert spell(action) == "order alone"  # the only way for the dealer's partner to make trump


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
