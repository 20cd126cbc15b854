"""The trainer's twins of the rules and the inputs, and a very short run."""

import os
import random
from collections import Counter
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest

from euchre import maxims
from euchre.actions import OFFERS
from euchre.cards import NONE, mask_of
from euchre.dealing import deal
from euchre.expert import WEIGHTS, encoding, manners, results
from euchre.expert.usual import usual_cards
from euchre.points import POINT
from euchre.rules import Rules
from euchre.table import GOING_UNDER, OVER
from euchre_host.lab.manners import never_better, rates
from euchre_host.outcomes import points_of
from euchre_host.players import load_expert
from euchre_host.training import fast_inputs, fast_manners, fast_odds, fast_rules
from support import open_cards
from support.hands import positions, random_action, random_rules

needs_torch = pytest.mark.skipif(not find_spec("torch") and not os.environ.get("CI"), reason="needs the train extra")


def test_the_fast_rules_inputs_results_and_manners_equal_the_engines():
    chance, on = random.Random(1), np.zeros(200, np.int32)
    for seed in range(1000):
        rules = random_rules(chance, every_rule=seed % 2)
        hand, score = deal(rules, seed, 0), [chance.randrange(rules.target or 10) for _ in range(rules.sides)]
        state = fast_rules.state_of(hand, score)
        while hand.table.phase != OVER:
            view, naming = hand.view(score), fast_inputs.naming_of(state)
            sensible = maxims.sensible(view) + [action for action in view.legal if action in OFFERS]
            assert (fast_rules.legal(state), fast_rules.sensible(state)) == (mask_of(view.legal), mask_of(sensible))
            assert (fast_odds.outcome(state) != NONE) == view.table.decided()
            inputs, groups = encoding.encode(view, view.legal)
            fast_inputs.encode(state, naming, on)
            assert sorted(on[1 : on[0] + 1]) == sorted(inputs)
            assert fast_inputs.stage_of(state) == encoding.stage(view)
            assert fast_odds.situation(state) == results.situation(view)
            for action, pair in zip(view.legal, groups, strict=True):
                assert fast_inputs.outputs_of(state, naming, action) == pair
                assert fast_odds.possible(state, action) == results.possible(view, action)
                assert fast_manners.cost(state, action) == manners.cost(view, action)
            if view.table.phase != GOING_UNDER:
                assert fast_manners.usual(state) == mask_of(sensible) & ~mask_of(usual_cards(view))
            hand.apply(action := random_action(chance, view.legal))
            fast_rules.apply(state, action)
        points, side = hand.table.points(), hand.table.turn % rules.sides
        assert points_of(rules, fast_odds.result_of(state, fast_odds.outcome(state))) == points[side:] + points[:side]


def test_the_trainer_finds_the_card_that_is_never_better_as_a_plain_search_does():
    found = Counter()
    for hand, score in positions(120, seed=2):
        view = hand.view(score)
        few_layouts = view.outstanding.bit_count() < 10
        if len(view.legal) == view.cards.bit_count() == 2 and few_layouts and not view.table.decided():
            card = open_cards.never_better(view)
            assert never_better(hand, score) == card
            found[card == NONE] += 1
    assert min(found[True], found[False]) > 15


def test_expert_seldom_plays_the_worse_card_at_trick_four():
    times, chances = rates(load_expert().choose, Rules(), 600, seed=1)["At trick four, the worse card"]
    assert chances > 300
    assert times < chances / 22  # without training for it, about one time in twelve


@needs_torch
def test_a_short_run_writes_whole_weights_and_goes_on_from_its_checkpoints(euchre, tmp_path, monkeypatch):
    options = ("--hands", 600, "--checkpoints", tmp_path / "checkpoints")
    euchre("train", "--out", tmp_path / "first.bin", *options)
    load_expert(tmp_path / "first.bin")
    monkeypatch.setattr("euchre_host.training.selfplay.play", None)
    euchre("train", "--out", tmp_path / "second.bin", *options)
    assert (tmp_path / "first.bin").read_bytes() == (tmp_path / "second.bin").read_bytes()


@needs_torch
def test_a_run_goes_on_from_a_file_and_a_file_is_read_as_it_was_written(euchre, tmp_path):
    from euchre_host.training import weights

    assert weights.pack(weights.read(Path(WEIGHTS))) == Path(WEIGHTS).read_bytes()
    euchre("train", "--start", WEIGHTS, "--out", tmp_path / "out.bin", "--hands", 200, "--checkpoints", tmp_path)
    before, after = load_expert(), load_expert(tmp_path / "out.bin")
    view = deal(Rules(), 1, 0).view([0, 0])
    assert after.values(view, view.legal) == pytest.approx(before.values(view, view.legal), abs=POINT / 5)


def batch_of(view):
    from euchre_host.training import decisions

    one, (on, groups) = decisions.room_for(1), encoding.encode(view, view.legal)
    one.stage[0], one.inputs[0, : len(on) + 1] = encoding.stage(view), [len(on), *on]
    return one, groups


@needs_torch
def test_the_trainer_and_the_engine_give_the_same_odds_and_a_widened_network_does_too():
    import torch

    from euchre_host.lab.larger import widened
    from euchre_host.training import weights

    torch.set_float32_matmul_precision("highest")
    expert, players = load_expert(), weights.read(Path(WEIGHTS))
    wide = widened(players.four_seats)
    for hand, score in positions(30, seed=3, every_rule=True):
        view, rules = hand.view(score), hand.table.rules
        one, groups = batch_of(view)
        sums = players.for_seats(rules.seats)(one)[0].detach().numpy()
        assert rules.seats == 3 or wide(one)[0].tolist() == pytest.approx(sums, abs=1e-3)
        for action, pair, weighed in zip(view.legal, groups, expert.weigh(view, view.legal), strict=True):
            if action not in usual_cards(view):
                odds = np.zeros(results.RESULTS, np.float32)
                fast_odds.find_odds(sums, *pair, results.possible(view, action), results.kinds(rules), odds)
                assert np.divide(weighed, sum(weighed)) == pytest.approx(odds, abs=0.015)
