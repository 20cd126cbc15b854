"""A worked example for each rule. Seat 3 deals unless a test says otherwise."""

import random
from math import prod

import pytest

from euchre.cards import HEARTS, JOKER, NONE, beating, cards_in, suit_of
from euchre.dealing import deal
from euchre.game import Game
from euchre.hand import IllegalActionError
from euchre.notation import parse, spell
from euchre.rules import GAME_TYPES, RULE_TABLE, Rules
from euchre.scoring import winner
from euchre.table import BIDDING, DEFENDING, DISCARDING, OVER, PLAYING
from support.hands import act, cards, hand_of, legal, play_out, random_rules

FOUR_PASSES = "pass,pass,pass,pass"
TOP_HEARTS = "JH JD AH KH QH"

COMBINATIONS = prod(len(values) for _, values, _, _ in RULE_TABLE)


@pytest.mark.parametrize(
    ("game", "seats", "deck", "target"),
    [
        ("standard", 4, 24, 10),
        ("play-to-15", 4, 24, 15),
        ("railroad", 4, 25, 10),
        ("british", 4, 25, 11),
        ("cutthroat", 3, 24, 10),
    ],
)
def test_each_game_type_has_its_seats_deck_and_target(game, seats, deck, target):
    rules, seen = Rules(game), 0
    for seed in range(40):
        hand = deal(rules, seed, 0)
        assert [held.bit_count() for held in hand.dealt] == [5] * seats
        assert (sum(hand.dealt) | 1 << hand.table.up).bit_count() == 5 * seats + 1
        seen |= sum(hand.dealt)
    assert seen == (1 << deck) - 1
    others = [0] * (rules.sides - 1)
    assert (winner(rules, [target - 1, *others]), winner(rules, [target, *others])) == (NONE, 0)


def test_round_1_starts_on_the_dealers_left_and_offers_the_up_suit():
    hand = hand_of(up="9H", dealer=1)
    assert (hand.table.turn, legal(hand)) == (2, {"pass", "order", "order alone"})
    assert act(hand, "order").table.trump == HEARTS


def test_the_dealer_is_asked_to_discard_one_of_the_other_five():
    hand = hand_of("", "", "", "AS KS QS AC KC", up="9H", actions="order")
    assert (hand.table.phase, hand.table.turn) == (DISCARDING, 3)
    assert legal(hand) == {"AS", "KS", "QS", "AC", "KC"}
    assert act(hand, "KC").held[3] == cards("AS KS QS AC 9H")
    assert (hand.table.phase, hand.table.turn) == (PLAYING, 0)


def test_round_2_offers_any_other_suit_and_has_no_pick_up():
    hand = hand_of(up="9H", actions=FOUR_PASSES)
    assert legal(hand) == {"pass"} | {f"call {suit}{alone}" for suit in "CDS" for alone in ("", " alone")}
    assert act(hand, "call S").table.phase == PLAYING
    assert hand.held == hand.dealt


def test_after_eight_passes_the_next_seat_deals_and_play_goes_on():
    game = Game(Rules(), 1)
    dealer = game.hand.table.dealer
    act(game.hand, f"{FOUR_PASSES},{FOUR_PASSES}")
    assert (game.hand.table.phase, game.score()) == (OVER, [0, 0])
    game.next_hand()
    assert (game.hand.table.dealer, game.hand.table.phase) == ((dealer + 1) % 4, BIDDING)


@pytest.mark.parametrize("game", GAME_TYPES)
def test_a_stuck_dealer_may_not_pass_in_round_2(game):
    seats = Rules(game).seats
    hand = hand_of(up="9H", dealer=seats - 1, game=game, stick_the_dealer=True, actions="pass," * (2 * seats - 1))
    assert "pass" not in legal(hand)
    assert "call S" in legal(hand)


@pytest.mark.parametrize("ranking", ["JK JH JD AH KH QH TH 9H", "9H AS KS QS JS TS 9S", "9H AD KD QD TD 9D"])
def test_cards_rank_in_order_with_hearts_as_trump(ranking):
    order = [parse(name) for name in ranking.split()]
    for place, card in enumerate(order):
        assert [other for other in order if beating(card, HEARTS) >> other & 1] == order[:place]


def test_a_led_left_bower_calls_for_trump_not_its_printed_suit():
    hand = hand_of("JD", "9H AD KD AS AC", up="TS", actions=f"{FOUR_PASSES},call H,JD")
    assert legal(hand) == {"9H"}


def test_the_left_bower_follows_trump_and_does_not_follow_its_printed_suit():
    seats = ("AH AD", "JD AS KS AC KC")
    assert legal(hand_of(*seats, up="TS", actions=f"{FOUR_PASSES},call H,AH")) == {"JD"}
    assert legal(hand_of(*seats, up="TS", actions=f"{FOUR_PASSES},call H,AD")) == set(seats[1].split())


@pytest.mark.parametrize(("trick", "taker"), [("9C,KC,AS,TC", 1), ("9C,KC,9H,TC", 2)])
def test_trump_or_else_the_suit_led_wins_and_the_winner_leads(trick, taker):
    hand = hand_of("9C", "KC", "AS 9H AD KD QD", "TC", up="TS", actions=f"{FOUR_PASSES},call H,{trick}")
    assert (hand.table.turn, hand.table.tricks[taker]) == (taker, 1)


def test_an_illegal_action_changes_nothing():
    hand = hand_of("9C", "KC AS", up="TS", actions=f"{FOUR_PASSES},call H,9C")
    before = repr((vars(hand.table), hand.held, hand.actions))
    for action in (parse("AS"), parse("9C"), parse("pass"), -1, 99):
        with pytest.raises(IllegalActionError):
            hand.apply(action)
    assert repr((vars(hand.table), hand.held, hand.actions)) == before


@pytest.mark.parametrize(
    ("game", "makers", "defender", "bids", "points"),
    [
        ("standard", TOP_HEARTS, "", "call H", [2, 0]),
        ("standard", TOP_HEARTS, "", "call H alone", [4, 0]),
        ("standard", "JD AH KH QH TH", "JH 9H", "call H", [1, 0]),
        ("standard", "AH KH QH TH 9H", "JH JD", "call H alone", [1, 0]),
        ("standard", "", TOP_HEARTS, "call H", [0, 2]),
        ("standard", "", TOP_HEARTS, "call H alone", [0, 2]),
        ("cutthroat", TOP_HEARTS, "", "call H", [3, 0, 0]),
        ("cutthroat", "JD AH KH QH TH", "JH 9H", "call H", [1, 0, 0]),
        ("cutthroat", "", TOP_HEARTS, "call H", [0, 2, 2]),
    ],
)
def test_scoring(game, makers, defender, bids, points):
    seats = Rules(game).seats
    hand = hand_of(makers, defender, up="TS", dealer=seats - 1, game=game, actions="pass," * seats + bids)
    assert hand.table.points() == [0] * len(points)
    assert play_out(hand).table.points() == points


def test_the_lead_skips_a_seat_that_sits_out_after_a_round_2_loner():
    hand = hand_of(up="9H", actions=f"{FOUR_PASSES},pass,pass,call S alone")
    assert hand.table.turn == 1
    assert sorted(play_out(hand).table.players) == [1] * 5 + [2] * 5 + [3] * 5


def test_a_dealer_who_sits_out_does_not_pick_up():
    hand = hand_of(up="9H", actions="pass,order alone")
    assert (hand.table.phase, hand.held) == (PLAYING, hand.dealt)


def test_the_joker_is_trump_in_every_way():
    assert [suit_of(JOKER, trump) for trump in range(4)] == [0, 1, 2, 3]
    hand = hand_of("JS", "JK AD KD AH KH", up="9H", game="railroad", actions=f"{FOUR_PASSES},call S,JS")
    assert legal(hand) == {"JK"}


def test_a_joker_turned_up_proposes_hearts_and_turned_down_bars_them():
    assert hand_of(up="JK", game="railroad", actions="order").table.trump == HEARTS
    hand = hand_of(up="JK", game="railroad", actions=FOUR_PASSES)
    assert {"call H", "call D"} & legal(hand) == {"call D"}
    assert JOKER not in play_out(act(hand, "call D")).table.plays


@pytest.mark.parametrize("rules", [{"game": "british"}, {"canadian_loner": True}])
def test_the_dealers_partner_passes_or_goes_alone_in_round_1_only(rules):
    hand = hand_of(up="9H", **rules)
    assert "order" in legal(hand)
    assert legal(act(hand, "pass")) == {"pass", "order alone"}
    assert "call S" in legal(act(hand, FOUR_PASSES))


def test_cutthroat_has_no_alone_choice():
    hand = hand_of(up="9H", dealer=2, game="cutthroat")
    assert legal(hand) == {"pass", "order"}
    assert legal(act(hand, "pass,pass,pass")) == {"pass", "call C", "call D", "call S"}


@pytest.mark.parametrize(("score", "side"), [([3, 10, 11], 2), ([3, 10, 10], NONE), ([3, 11, 10], 1)])
def test_cutthroat_goes_on_until_one_seat_leads(score, side):
    assert winner(Rules("cutthroat"), score) == side


@pytest.mark.parametrize(("rule", "leader"), [(False, 1), (True, 3)])
def test_loners_left_leads(rule, leader):
    hand = hand_of(up="9H", loners_left_leads=rule, actions=f"{FOUR_PASSES},pass,pass,call S alone")
    assert hand.table.turn == leader


def test_defenders_are_asked_clockwise_from_the_loner_before_the_exchange():
    hand = hand_of(up="9H", defend_alone=True, actions="pass,pass,order alone")
    assert (hand.table.phase, hand.table.turn, legal(hand)) == (DEFENDING, 3, {"pass", "defend alone"})
    assert act(hand, "pass").table.turn == 1
    assert act(hand, "pass").table.phase == DISCARDING


def test_a_lone_defenders_euchre_scores_4():
    hand = hand_of("", TOP_HEARTS, up="9H", defend_alone=True, actions="order alone,defend alone")
    assert set(play_out(hand).table.players) == {0, 1}
    assert hand.table.points() == [0, 4]


def test_a_farmers_hand_is_redealt_by_the_same_dealer_at_the_first_turn_only():
    assert "redeal" not in legal(hand_of("9C 9D TC TD 9S", up="AH"))
    assert "redeal" not in legal(hand_of("9C 9D TC TD JS", up="AH", farmers_hand=True))
    assert "redeal" not in legal(hand_of("9C 9D TC TD 9S", up="AH", farmers_hand=True, actions=FOUR_PASSES))
    game = Game(Rules(farmers_hand=True), 1222)
    first = act(game.hand, "redeal")
    game.next_hand()
    assert game.hand.table.dealer == first.table.dealer
    assert game.hand.dealt != first.dealt


def test_rules_without_a_meaning_in_cutthroat_are_dropped():
    assert Rules.numbered(4, 31).numbers() == Rules("cutthroat", stick_the_dealer=True, farmers_hand=True).numbers()


def test_every_action_has_a_name_that_reads_back():
    assert [parse(spell(action)) for action in range(39)] == list(range(39))
    assert [spell(card) for card in cards_in(cards("JK 9C AS"))] == ["9C", "AS", "JK"]
    with pytest.raises(ValueError, match="'8C' is not a card"):
        parse("8C")


def test_a_new_house_rule_leaves_stored_rules_as_they_were(monkeypatch):
    chance = random.Random(1)
    stored = [random_rules(chance, every_rule=True).numbers() for _ in range(300)]
    before = [vars(Rules.numbered(*numbers)) for numbers in stored]
    monkeypatch.setattr("euchre.rules.RULE_TABLE", (*RULE_TABLE, ("cards", (24, 28, 32), GAME_TYPES, ())))
    assert [vars(Rules.numbered(*numbers)) for numbers in stored] == [rules | {"cards": 24} for rules in before]
    assert Rules("play-to-15", farmers_hand=True).numbers() == (1, 16)
    chosen = Rules("play-to-15", cards=32, defend_alone=True)
    assert vars(Rules.numbered(*chosen.numbers())) == vars(chosen)


def test_the_number_of_any_house_rules_fits_the_16_bits_that_are_stored():
    assert COMBINATIONS <= 1 << 16


@pytest.mark.parametrize(
    ("make", "error", "words"),
    [
        (lambda: Rules(stick_the_deeler=True), TypeError, "stick_the_deeler"),
        (lambda: Rules(defend_alone="no"), ValueError, "defend_alone cannot be 'no'"),
        (lambda: Rules.numbered(0, COMBINATIONS), ValueError, "unknown house rule"),
        (lambda: Rules.numbered(len(GAME_TYPES), 0), ValueError, "unknown game type"),
    ],
)
def test_rules_that_are_not_in_the_table_are_refused(make, error, words):
    with pytest.raises(error, match=words):
        make()
