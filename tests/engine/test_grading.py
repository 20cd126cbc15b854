"""What a choice costs. Nothing here hangs on the weights, beyond what any sound player knows."""

import pytest

from euchre.actions import ORDER, ORDER_ALONE, PASS, REDEAL
from euchre.cards import cards_in
from euchre.expert import grading
from euchre.expert.usual import equal_sets
from euchre.notation import parse
from euchre.points import MISTAKE, POINT
from euchre_host.lab import given_up
from euchre_host.players import load_expert
from support.grades import grade
from support.hands import hand_of, positions


@pytest.fixture(scope="module")
def expert():
    return load_expert()


def test_every_action_has_a_cost_and_experts_own_is_free(expert):
    for hand, score in positions(40, seed=1):
        view = hand.view(score)
        best, costs = grading.verdict(expert, view)[:2]
        assert best == expert.choose(view)
        assert sorted(costs) == view.legal
        assert min(costs.values()) == costs[best] == 0
        assert all(len({costs[card] for card in cards_in(equals)}) == 1 for equals in equal_sets(view))
        assert not view.table.decided() or not any(costs.values())


def test_passing_a_sure_loner_costs_points(expert):
    view = hand_of("JH JD AH KH AS", up="9H").view([0, 0])
    assert grade(expert, view, ORDER_ALONE) == (ORDER_ALONE, 0)
    assert grade(expert, view, ORDER)[1] > POINT
    assert grade(expert, view, PASS)[1] > POINT


def test_a_loners_cost_is_in_true_points(expert):
    view = hand_of("JH JD AH KH KS", up="9H").view([0, 0])
    alone, partnered = expert.values(view, [ORDER_ALONE, ORDER])
    assert grade(expert, view, ORDER)[1] == pytest.approx(alone - partnered, abs=POINT / 20)


def test_a_queen_costs_nothing_only_when_it_is_the_aces_equal(expert):
    view = hand_of("KH", "9H", "TH", "QH AH KS", up="9C", actions="pass,pass,pass,pass,call S,KH,9H,TH").view([0, 0])
    assert grade(expert, view, parse("QH"))[1] >= MISTAKE
    view = hand_of("JH", "9H", "TH", "QH KH AH", up="9C", actions="pass,pass,pass,pass,call S,JH,9H,TH").view([0, 0])
    assert not any(grading.verdict(expert, view)[1].values())


def test_a_needless_loner_is_priced_by_its_cards(expert):
    sure, thin = (hand_of(held, up="9H").view([8, 0]) for held in ("JH JD AH KH QH", "JH KH TH 9C TS"))
    assert grade(expert, sure, ORDER_ALONE) == (ORDER, 0)
    assert grade(expert, thin, ORDER_ALONE)[1] >= MISTAKE


def test_a_kept_farmers_hand_is_priced_by_its_cards(expert):
    views = (hand_of("9C TC 9D TD 9H", up=up, farmers_hand=True).view([0, 0]) for up in ("JS", "QC"))
    (best, against_a_bower), (_, against_a_queen) = (grading.verdict(expert, view)[:2] for view in views)
    assert best == REDEAL
    assert against_a_bower[PASS] > against_a_queen[PASS] + MISTAKE > 2 * MISTAKE


def test_the_benchmark_finds_that_easy_gives_up_more_than_normal():
    rows = given_up.measure(range(25))
    easy, normal = (sum(row[level][0] for row in rows) for level in range(2))
    assert len(rows) == 100
    assert easy > normal > 0
