"""The trainer's twins of the rules and the inputs, and a very short run."""

import os
import random
from importlib.util import find_spec

import numpy as np
import pytest

from euchre.actions import REDEAL
from euchre.cards import mask_of
from euchre.game import deal
from euchre.players import features, manners
from euchre.table import OVER
from euchre_host.players import load_expert
from euchre_host.training import fast_inputs, fast_manners, fast_rules
from support.hands import random_action, random_rules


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


@pytest.mark.skipif(not find_spec("torch") and not os.environ.get("CI"), reason="needs the train extra")
def test_a_short_run_writes_whole_weights_and_goes_on_from_its_checkpoints(euchre, tmp_path, monkeypatch):
    options = ("--hands", 600, "--checkpoints", tmp_path / "checkpoints")
    euchre("train", "--out", tmp_path / "first.bin", *options)
    load_expert(tmp_path / "first.bin")
    monkeypatch.setattr("euchre_host.training.selfplay.play", None)
    euchre("train", "--out", tmp_path / "second.bin", *options)
    assert (tmp_path / "first.bin").read_bytes() == (tmp_path / "second.bin").read_bytes()
