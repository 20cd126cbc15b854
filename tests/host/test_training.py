"""The trainer's twins of the rules and the inputs, and a very short run."""

import os
import random
from collections import Counter
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest

from euchre.actions import REDEAL
from euchre.cards import NONE, mask_of
from euchre.expert import features, manners
from euchre.expert.player import WEIGHTS
from euchre.game import deal
from euchre.points import POINT
from euchre.rules import Rules
from euchre.table import OVER
from euchre_host.lab.manners import never_better, rates
from euchre_host.players import load_expert
from euchre_host.training import fast_inputs, fast_manners, fast_rules
from support import open_cards
from support.hands import positions, random_action, random_rules

needs_torch = pytest.mark.skipif(not find_spec("torch") and not os.environ.get("CI"), reason="needs the train extra")


def test_the_fast_rules_inputs_and_manners_equal_the_engines():
    chance, on = random.Random(1), np.zeros(200, np.int64)
    for seed in range(1000):
        rules = random_rules(chance)
        hand, score = deal(rules, seed, 0), [chance.randrange(rules.target) for _ in range(rules.sides)]
        state = fast_rules.state_of(hand, score)
        while hand.table.phase != OVER:
            view, naming = hand.view(score), fast_inputs.naming_of(state)
            actions = [action for action in view.sensible() if action != REDEAL]
            assert (fast_rules.sensible(state), fast_rules.settled(state)) == (mask_of(actions), view.table.decided())
            inputs, outputs = features.encode(view, actions)
            fast_inputs.encode(state, naming, on)
            assert sorted(on[1 : on[0] + 1]) == sorted(inputs)
            assert fast_inputs.stage_of(state) == features.stage(view)
            for action, some in zip(actions, outputs, strict=True):
                assert list(fast_inputs.outputs_of(state, naming, action)) == [*some, fast_inputs.NO_OUTPUT][:2]
                assert fast_manners.cost(state, action) == manners.cost(view, action)
            assert fast_manners.usual(state) == mask_of(manners.usual_cards(view).values() or actions)
            hand.apply(action := random_action(chance, actions))
            fast_rules.apply(state, action)
        assert [fast_rules.outcome(state) >> 4 * side & 15 for side in range(rules.sides)] == hand.table.points()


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
def test_going_on_from_wider_networks_narrows_them_and_leaves_the_bidding_alone(euchre, tmp_path):
    from euchre_host.training import model, weights

    wide = [model.new_player((hidden[0], (hidden[1][0], 96, 64))) for hidden in model.HIDDEN.values()]
    for player in wide:
        player.keep_in_range()
    start, out = tmp_path / "start.bin", tmp_path / "out.bin"
    start.write_bytes(weights.pack(*wide))
    assert weights.pack(*weights.read(start)) == start.read_bytes()
    euchre("train", "--start", start, "--out", out, "--hands", 200, "--checkpoints", tmp_path)
    assert [player.hidden() for player in weights.read(out)] == list(model.HIDDEN.values())
    view = deal(Rules(), 1, 0).view([0, 0])
    assert load_expert(out).values(view, view.legal) == load_expert(start).values(view, view.legal)


@needs_torch
def test_the_trainer_and_the_engine_value_actions_alike():
    from euchre_host.training import decisions, weights

    expert, players = load_expert(), weights.read(Path(WEIGHTS))
    for hand, score in positions(20, seed=3):
        view, one = hand.view(score), decisions.room_for(1)
        actions = sorted(set(manners.usual_cards(view).values())) or view.sensible()[:1]
        on, outputs = features.encode(view, actions)
        one.stage[0], one.inputs[0, : len(on) + 1] = features.stage(view), [len(on), *on]
        one.outputs[0, : len(outputs), : len(outputs[0])] = outputs
        learnt = players[view.table.rules.seats == 3](one)[0, : len(actions)].tolist()
        assert [value / POINT for value in expert.values(view, actions)] == pytest.approx(learnt, abs=0.03)
