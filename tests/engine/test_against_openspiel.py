"""Plays random hands on our engine and on OpenSpiel's, which was written independently."""

import random

import pyspiel

from euchre.actions import CALL, ORDER, ORDER_ALONE, PASS, is_alone
from euchre.cards import cards_in
from euchre.dealing import deal
from euchre.rules import Rules
from euchre.table import BIDDING, OVER
from support.hands import random_action

THEIR_PASS, THEIR_CALL, THEIR_ALONE, THEIR_WITH_PARTNER = 24, 25, 29, 30


def theirs(table, action):
    if action < PASS:
        return action % 6 * 4 + action // 6
    if action == PASS:
        return THEIR_PASS
    return THEIR_CALL + (table.up_suit if action in (ORDER, ORDER_ALONE) else (action - CALL) % 4)


def their_deal(game, hand):
    table, state = hand.table, game.new_initial_state()
    state.apply_action(table.dealer)
    for place in range(20):
        state.apply_action(theirs(table, cards_in(hand.dealt[(table.dealer + place) % 4])[place // 4]))
    state.apply_action(theirs(table, table.up))
    return state


def test_10000_random_hands_have_the_same_turns_choices_and_points():
    chance = random.Random(1)
    games = [pyspiel.load_game("euchre", {"stick_the_dealer": stuck}) for stuck in (False, True)]
    for seed in range(10_000):
        hand = deal(Rules(stick_the_dealer=bool(seed % 2)), seed, 0)
        table, state = hand.table, their_deal(games[seed % 2], hand)
        while table.phase != OVER:
            if THEIR_ALONE in state.legal_actions():  # they ask this after the discard
                state.apply_action(THEIR_ALONE if table.alone else THEIR_WITH_PARTNER)
            assert state.current_player() == table.turn
            assert set(state.legal_actions()) == {theirs(table, action) for action in hand.legal()}
            action, bidding = random_action(chance, hand.legal()), table.phase == BIDDING
            state.apply_action(theirs(table, action))
            hand.apply(action)
            if bidding and is_alone(action) and table.round == 1 and not table.picked_up:
                state.apply_action(state.legal_actions()[0])  # their dealer picks up even when sitting out
        ours = table.points()
        assert state.is_terminal()
        assert state.returns()[:2] == [ours[0] - ours[1], ours[1] - ours[0]]
