"""What holds in every hand, whatever the rules and however it is played."""

import random

from hypothesis import given
from hypothesis import strategies as st

from euchre.cards import NONE
from euchre.claim import sure_winners
from euchre.game import SEED_LIMIT, Game
from euchre.notation import spell
from euchre.rules import Rules
from euchre.table import OVER, PLAYING
from support.hands import act, hand_of, play_out, positions, random_action


@given(st.integers(0, 159), st.integers(0, SEED_LIMIT))
def test_a_game_of_any_legal_moves_ends_with_one_winner(packed_rules, seed):
    rules, chance = Rules.numbered(*divmod(packed_rules, 32)), random.Random(seed)
    game = Game(rules, seed)
    while True:
        table = play_out(game.hand, lambda view: random_action(chance, view.legal)).table
        assert len(set(table.plays)) == len(table.plays) == (0 if table.maker == NONE else 5 * table.active)
        assert sum(table.tricks) == (0 if table.maker == NONE else 5)
        assert vars(game.hand.rewound(len(game.hand.actions)).table) == vars(table)
        if game.winner() != NONE:
            break
        game.next_hand()
    best, second = sorted(game.score(), reverse=True)[:2]
    assert game.score()[game.winner()] == best >= rules.target
    assert best > second


def test_a_view_never_rules_out_a_card_that_is_really_held():
    for hand, score in positions(300, seed=1, every_rule=True):
        view = hand.view(score)
        for seat, held in enumerate(hand.held):
            if seat != view.seat and not hand.table.out >> seat & 1:
                assert held & ~view.may_hold(seat) == 0


def test_the_points_of_a_decided_hand_do_not_change():
    chance, decided = random.Random(2), 0
    for hand, _ in positions(200, seed=2, every_rule=True):
        if hand.table.decided():
            ending = play_out(hand.rewound(len(hand.actions)), lambda view: chance.choice(view.legal))
            assert ending.table.points() == hand.table.points(early=True)
            decided += 1
    assert decided > 100


def test_low_trumps_are_claimed_once_the_others_have_shown_that_they_hold_none():
    seats = ("JD AS AC QD 9D", "9S TS 9C TC 9H", "JH AD KD", "QS KS QC KC TH")
    actions = "pass,pass,pass,pass,call D alone,AS,9S,QS,AC,9C,QC"
    hand = hand_of(*seats, up="AH", actions=actions)
    assert sure_winners(hand.view([0, 0])) == []
    assert [spell(card) for card in sure_winners(act(hand, "JD,9H,TH").view([0, 0]))] == ["QD", "9D"]


def test_a_claim_takes_every_trick_left_however_the_others_play():
    chance, claims = random.Random(3), 0
    for hand, score in positions(1500, seed=3, every_rule=True):
        order, seat = sure_winners(hand.view(score)), hand.table.turn
        for _ in range(5 * bool(order)):
            rest, left = hand.rewound(len(hand.actions)), list(order)
            while rest.table.phase == PLAYING:
                rest.apply(left.pop(0) if rest.table.turn == seat else chance.choice(rest.legal()))
            assert rest.table.phase == OVER
            assert rest.table.tricks[seat] == hand.table.tricks[seat] + len(order)
        claims += bool(order)
    assert claims > 30
