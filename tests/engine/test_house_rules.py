"""The rules of leagues and kitchen tables: what they hide, how they are stored, and how the computers use them."""

import random
from itertools import chain

import pytest

from euchre import gamecode
from euchre.cards import JOKER, cards_in, mask_of
from euchre.expert import grading
from euchre.game import Game
from euchre.hand import Hand, IllegalActionError
from euchre.notation import parse, spell
from euchre.players import LEVELS
from euchre.points import POINT, UNPRICED
from euchre.presets import preset_number, preset_of, with_rule
from euchre.rules import HOUSE_RULES, Rules
from euchre.table import GOING_UNDER
from euchre_host.explaining import sentence
from euchre_host.lab import exchanges
from euchre_host.players import level_player, load_expert
from support.hands import act, cards, hand_of, legal, play_out, positions, random_rules


@pytest.fixture(scope="module")
def expert():
    return load_expert()


def seen_by(hand, seat):
    """Every card that the seat has had in its hand, or has seen face up."""
    replay, seen = hand.rewound(), hand.dealt[seat] | hand.table.played | 1 << hand.table.up
    for action in hand.actions:
        replay.apply(action)
        seen |= replay.held[seat]
    return seen


def with_two_swapped(hand, one, other):
    """The same hand in a world where two cards have changed places, or None if it could not have gone the same way."""
    swap = {one: other, other: one}

    def moved(mask):
        return mask_of([swap.get(card, card) for card in cards_in(mask)])

    twin = Hand(hand.table.rules, hand.table.dealer, [*map(moved, hand.dealt)], hand.table.up, moved(hand.kitty))
    try:
        for action in hand.actions:
            forced = twin.table.phase == GOING_UNDER and len(twin.legal()) == 1
            twin.apply(twin.legal()[0] if forced else swap.get(action, action))
    except IllegalActionError:
        return None
    return twin


def test_no_view_depends_on_a_card_that_its_seat_has_not_seen():
    chance, moved = random.Random(1), {"kitty": 0, "buried": 0, "given": 0}
    for hand, score in positions(700, seed=1, every_rule=True):
        table, view = hand.table, hand.view(score)
        unseen = cards_in((1 << JOKER + table.rules.joker) - 1 & ~seen_by(hand, view.seat))
        assert not (view.cards | view.buried) & mask_of(unseen)
        if len(unseen) < 2 or (table.went_under < 0 and not table.alone and chance.random() < 0.9):
            continue
        pair = chance.sample(unseen, 2)
        if twin := with_two_swapped(hand, *pair):
            assert vars(twin.view(score)) | {"table": vars(twin.table)} == vars(view) | {"table": vars(table)}
            given = hand.held[table.maker] & hand.dealt[table.maker ^ 2] if table.alone else 0
            for kind, hidden in (
                ("kitty", hand.kitty * (table.went_under >= 0)),
                ("buried", sum(hand.buried)),
                ("given", given),
            ):
                moved[kind] += bool(hidden & mask_of(pair))
    assert min(moved.values()) > 50


def test_the_kitty_is_seen_only_once_all_three_cards_are_down():
    hand = hand_of("9C 9D TC TD AS", up="KH", go_under=True, kitty="JH JD AH", actions="go under,9C,TD")
    assert (hand.view([0, 0]).cards, legal(hand)) == (cards("9D TC AS"), {"9D", "TC"})
    assert act(hand, "9D").view([0, 0]).cards == cards("TC AS JH JD AH")
    assert legal(hand) == {"pass", "order", "order alone"}
    assert "go under" not in legal(act(hand, "pass"))


def test_three_lost_tricks_decide_a_hand_unless_a_super_euchre_is_still_to_be_had():
    seats = ("9C TC 9D TD 9S", "JH JD AH KH QH")
    for rules, decided in (({}, True), ({"super_euchre": True}, False)):
        hand = hand_of(*seats, up="TH", actions="order", **rules)
        while sum(hand.table.tricks) < 3:
            hand.apply(hand.legal()[0])
        assert hand.table.decided() == decided
        assert play_out(hand).table.points() == [0, 2 if decided else 4]


def test_a_tied_round_is_over_and_has_no_winner():
    game = Game(Rules(deals=8), 1, number=7, score=[5, 5])
    play_out(game.hand)  # everyone passes
    assert not game.over()
    dealer = game.hand.table.dealer
    game.next_hand()
    assert (game.number, game.hand.table.dealer) == (7, dealer)
    play_out(game.hand, lambda view: view.legal[-1])
    game.score_before = [9 - points for points in game.hand.table.points()]
    assert (game.over(), game.winner(), game.score()) == (True, -1, [9, 9])
    with pytest.raises(ValueError, match="the game is"):
        game.next_hand()


def test_a_game_has_one_length():
    with pytest.raises(ValueError, match="cannot go together"):
        Rules(deals=8, target=10)
    rules = Rules.numbered(0, with_rule(preset_number("league-round"), "target", 7))
    assert (rules.deals, rules.target, rules.stick_the_dealer, preset_of(rules.numbers()[1])) == (0, 7, True, "")


def test_a_program_may_still_turn_on_every_rule_in_house_rules():
    rules = Rules(**dict.fromkeys(HOUSE_RULES, True))
    assert (rules.target, all(getattr(rules, name) is True for name in HOUSE_RULES)) == (10, True)


def test_only_a_game_with_a_later_rule_has_a_long_code():
    assert gamecode.encode(Rules("british", target=11), 3) == gamecode.encode(Rules("british"), 3)
    chance = random.Random(2)
    for seed in range(300):
        rules = random_rules(chance, every_rule=True)
        code = gamecode.encode(rules, seed)
        read, read_seed = gamecode.decode(code)
        assert (vars(read), read_seed, len(code)) == (vars(rules), seed, 11 if rules.numbers()[1] < 32 else 15)
        if len(code) == 15:
            with pytest.raises(ValueError, match="has 12 characters, and this one has 9"):
                gamecode.decode(code[:11])


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("held", "rules", "actions", "choice"),
    [
        (("9C TC 9D AS KS",), {"go_under": True}, "", "go under"),
        (("9H TH JH AH 9C",), {"go_under": True}, "", "order"),
        (("9C 9D 9H TS AS",), {"go_under": True}, "go under,9C", "9D"),
        (("9C TC 9D TD AS",), {"ace_no_face": True, "go_under": True}, "", "redeal"),
        (("JH AH QH AS KS", "", "JD 9H AC"), {"partners_best": True}, "order alone,AD", "JD"),
        (("JH AH QH AS KS", "", "AC KC QC TD 9C"), {"partners_best": True}, "order alone,AD", "AC"),
        (("JH AH QH AS 9D", "", "JD"), {"partners_best": True}, "order alone,AD,JD", "9D"),
        (("", "JH JD AH QH AS"), {"defend_alone": True, "euchred_loner_scores_4": True}, "order alone", "pass"),
        (("JD AS AC AD KS",), {"must_hold_trump": True}, "", "pass"),
    ],
)
def test_every_level_uses_the_rules_sensibly(level, held, rules, actions, choice):
    hand = hand_of(*[*held, "", "", ""][:3], "AD" * ("AD" in actions), up="KH", actions=actions, **rules)
    assert spell(level_player(level)(hand.view([0, 0]))).removesuffix(" alone") == choice


@pytest.mark.parametrize("level", LEVELS)
def test_the_score_changes_nothing_in_a_round_of_fixed_length(level):
    choose, compared = level_player(level), 0
    for hand, _ in positions(120, seed=4, every_rule=True):
        if hand.table.rules.deals and not hand.table.plays:
            sides = hand.table.rules.sides
            assert len({choose(hand.view(score[:sides])) for score in ([0, 0, 0], [9, 6, 0], [6, 9, 20])}) == 1
            compared += 1
    assert compared > 50


def test_expert_donates_only_where_that_gives_up_2(expert):
    def bid(**rules):
        return spell(expert.choose(hand_of("9H TC 9D QS TS", up="JH", **rules).view([9, 7])))

    assert (bid(), bid(super_euchre=True), bid(deals=8)) == ("order", "pass", "pass")


def test_each_exchange_gains_over_declining():
    for rule in exchanges.RULES:
        gain, margin, _ = exchanges.measure("normal", rule, range(600))
        assert gain > margin


def test_the_coach_has_words_for_every_choice_and_a_price_for_all_but_the_cards_that_go_under(expert):
    unpriced, going_under = 0, hand_of("9C 9D 9H TS AS", up="KH", actions="go under", go_under=True)
    for hand, score in chain(positions(90, seed=5, every_rule=True), [(going_under, [0, 0])]):
        view = hand.view(score)
        best, costs, _ = verdict = grading.verdict(expert, view)
        assert (best, costs[best], sorted(costs)) == (expert.choose(view), 0, view.legal)
        assert all(sentence(expert, view, verdict, other) for other in view.legal)
        if view.table.phase == GOING_UNDER:
            assert {costs[other] for other in costs if other != best} <= {UNPRICED}
            unpriced += len(costs) > 1
        else:
            assert min(costs.values()) == 0
    assert unpriced


def test_giving_a_loner_a_nine_in_place_of_the_right_bower_is_a_mistake(expert):
    hand = hand_of(
        "JD AH KH AS 9C", "", "JH 9S TS TD QD", up="9D", actions=f"{'pass,' * 4}call H alone", partners_best=True
    )
    best, costs = grading.verdict(expert, hand.view([0, 0]))[:2]
    assert (spell(best), costs[parse("9S")] > POINT) == ("JH", True)
