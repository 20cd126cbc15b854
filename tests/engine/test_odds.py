"""Expert's odds: whole, true to what is certain, and at one with the prices."""

import random

import pytest

from euchre.expert import grading
from euchre.expert.certainty import open_results
from euchre.expert.results import RESULTS
from euchre.notation import parse, spell
from euchre.points import CERTAIN, POINT
from euchre.rules import Rules
from euchre.table import GOING_UNDER, PLAYING
from euchre_host.lab import odds as calibration
from euchre_host.outcomes import by_net_points, net, net_points
from euchre_host.players import load_expert
from support.grades import grade
from support.hands import hand_of, position, positions

ROUND_2 = "pass,pass,pass,pass"


@pytest.fixture(scope="module")
def expert():
    return load_expert()


def odds_of(expert, view):
    return {
        spell(action): by_net_points(view.table.rules, some)
        for action, some in grading.odds(view, expert.foretell(view)).items()
    }


def test_every_action_has_whole_odds_and_its_price_is_their_difference_in_points(expert):
    for hand, score in positions(40, seed=1, every_rule=True):
        view = hand.view([0] * len(score))
        odds, (best, costs) = grading.odds(view, expert.foretell(view)), grading.verdict(expert, view)[:2]
        assert list(odds) == view.legal
        assert all(sum(some) == CERTAIN and min(some) >= 0 for some in odds.values())
        if view.needs() >= 7 and view.table.phase != GOING_UNDER:
            means = {
                action: sum(points * chance for points, chance in by_net_points(view.table.rules, some).items())
                for action, some in odds.items()
            }
            for action, cost in costs.items():
                assert cost / POINT == pytest.approx(max(0, means[best] - means[action]), abs=0.006)


def test_at_any_score_a_result_with_more_points_is_worth_no_less(expert):
    for hand, score in positions(150, seed=2):
        if not hand.actions and hand.table.rules.seats == 4:
            rules, worths = hand.table.rules, expert.worths(hand.view(score))
            in_order = [worths[result] for result in sorted(range(RESULTS), key=lambda each: net_points(rules, each))]
            assert in_order == sorted(in_order)
            assert in_order[0] < 0 < in_order[-1]


def test_what_is_called_impossible_never_happens_however_the_others_play(expert):
    chance, certain = random.Random(3), 0
    for hand, score in positions(250, seed=3, every_rule=True):
        if hand.table.decided():
            continue
        seat, rules, trial = hand.table.turn, hand.table.rules, hand.rewound(len(hand.actions))
        action = chance.choice(hand.legal())
        results = open_results(hand.view(score), action)
        trial.apply(action)
        while not trial.table.decided():
            view = trial.view(score)
            by_expert = view.seat == seat and (view.table.phase != PLAYING or view.table.led < 0)
            trial.apply(expert.choose(view) if by_expert else chance.choice(view.legal))
        points, side = trial.table.points(early=True), seat % rules.sides
        assert net(points[side:] + points[:side]) in {
            net_points(rules, at) for at in range(RESULTS) if results >> at & 1
        }
        certain += results.bit_count() == 1
    assert certain > 200


@pytest.mark.parametrize(
    ("view", "action", "possible"),
    [
        (position("JH JD AH KH QH", up="9H"), "order alone", {4}),
        (position("JH JD AH 9C 9S", up="9H"), "order", {2, 1}),
        (position("JD AH KH QH TH", up="JH"), "order", {1}),  # the dealer takes the right bower, and no more
        (position("AD 9C TC QC 9S", up="9H", bids=f"{ROUND_2},pass,pass,pass"), "pass", {0}),
        (position("JH 9C TC QC 9S", up="9H", bids="pass,order"), "9C", {2, -1}),
        (position("AS 9C TC QC 9S", up="JH", bids="order", plays="9D"), "9C", {2, -1}),  # partner has the right bower
        (position("AS KS AD", up="9H", bids="order", plays="JH TH QH 9H  JD KH AH 9C"), "AS", {2}),
        (position("AS KS 9S", up="9H", bids="order", plays="JH TH QH 9H  JD KH AH 9C"), "AS", {2, 1}),
    ],
)
def test_only_what_can_happen_has_a_chance(expert, view, action, possible):
    assert set(odds_of(expert, view)[action]) == possible


def test_a_rules_scoring_is_in_the_odds_and_the_prices(expert):
    plain, risky = (hand_of("JH KH 9H QS TC", up="TH", euchred_loner_scores_4=on).view([0, 0]) for on in (False, True))
    assert set(odds_of(expert, plain)["order alone"]) == {4, 1, -2}
    assert set(odds_of(expert, risky)["order alone"]) == {4, 1, -4}
    costs = [grade(expert, view, parse("order alone"))[1] for view in (plain, risky)]
    assert costs[1] > costs[0] + POINT // 2
    assert set(odds_of(expert, hand_of("9H TH 9C TC 9S", up="QH", super_euchre=True).view([0, 0]))["order"]) == {
        2,
        1,
        -2,
        -4,
    }


def test_cutthroats_net_points_are_against_the_average_of_the_other_two(expert):
    odds = odds_of(expert, hand_of("AH KH 9C TC 9S", up="QH", dealer=2, game="cutthroat").view([0, 0, 0]))
    assert set(odds["order"]) == {3, 1, -2}
    assert set(odds["pass"]) == {3, 1, 0, -0.5, -1.5, -2}


def test_the_benchmark_finds_that_likely_results_come_and_unlikely_ones_do_not():
    own = calibration.measure(Rules(stick_the_dealer=True), range(120))[calibration.OWN]
    shares = own[:, calibration.CAME] / own[:, calibration.CASES]
    assert shares[0] < 0.1 < shares[4] < 0.8 < shares[9]
    assert shares[calibration.IMPOSSIBLE] == 0
