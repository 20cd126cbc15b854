"""Finds out whether size is what holds Expert back, by training a much larger network for Standard alone.

Run as `python -m euchre_host.lab.larger FOLDER`. The method is in docs/expert.md.
"""

from argparse import ArgumentParser
from pathlib import Path

import numpy as np
import torch

from euchre.cards import NONE
from euchre.expert import WEIGHTS
from euchre.expert.features import STAGES

from ..options.common import number
from ..training import choosing, dealing, fast_odds, trainer, weights
from ..training import fast_rules as r
from ..training.fast_net import Snapshot, snapshot
from ..training.jit import Floats, Ints, jit
from ..training.model import LAYOUTS, Player, new_player
from ..training.run import Run

_LAYOUT = [LAYOUTS[4][0], (576, 32, 32), *[(576, 192, 96)] * 4, (576, 24, 16)]
_PLAN = trainer.FINE._replace(
    shares=(0.05, *trainer.FINE.shares[1:]),
    replays=1,
    learning_rate=0.0007,
    temperatures=(0.08, 0.055),
    settings=dealing.standard,
)
_DEALS = 400_000


@torch.no_grad()
def widened(player: Player) -> Player:
    """It plays just as the player does, since nothing listens to its new units yet."""
    wide = new_player(_LAYOUT)
    for stage in range(STAGES):
        for depth, (old, new) in enumerate(zip(player.layers(stage), wide.layers(stage), strict=True)):
            kept = new[:, : old.shape[1]]
            kept.zero_()
            kept[: len(old) - bool(depth)] = old[: len(old) - bool(depth)]
            kept[-1] = old[-1]
    return wide


@jit
def _play_both_ways(
    one: Snapshot, other: Snapshot, states: Ints, decks: Ints, scratch: choosing.Scratch, gains: Floats
) -> None:
    state = scratch.state
    for deal in range(len(states)):
        for side in range(2):
            for field in range(r.STATE_SIZE):
                state[field] = states[deal, field]
            dealing.deal(state, decks[deal])
            while fast_odds.outcome(state) == NONE:
                options = choosing.options_of(state, scratch)
                if options & options - 1:
                    choosing.think(one if state[r.TURN] % 2 == side else other, state, options, scratch)
                r.apply(state, choosing.pick(state, options, scratch, 0.0))
            state[r.TURN] = side
            result = fast_odds.result_of(state, fast_odds.outcome(state))
            gains[deal] += scratch.worths[fast_odds.situation(state), result] / 2


def lead(one: Player, other: Player, worths: Floats, deals: int) -> tuple[float, float]:
    """The first player's net points a hand in Standard, and their margin for 95 % confidence."""
    chance, nets, gains = np.random.default_rng(0), snapshot([one]), np.zeros(deals, np.float32)
    states, decks = dealing.standard(chance, 4, deals), dealing.decks(chance, deals)
    _play_both_ways(nets, snapshot([other]), states, decks, choosing.scratch_for(nets, worths), gains)
    return float(gains.mean()), 1.96 * float(gains.std()) / deals**0.5


def main() -> None:
    parser = ArgumentParser(prog="python -m euchre_host.lab.larger", description=__doc__)
    parser.add_argument("folder", type=Path, help="for checkpoints, and for larger.bin")
    parser.add_argument("--hands", type=number(1), default=6_000_000)
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    shipped, run = weights.read(Path(WEIGHTS)), Run(4, options.hands, 2, options.folder / f"larger-{options.hands}")
    larger = widened(shipped.four_seats)
    trainer.refine(run, _PLAN, larger, 0.95)
    (options.folder / "larger.bin").write_bytes(weights.pack(shipped._replace(four_seats=larger)))
    sizes = [sum(matrix.numel() for matrix in player.parameters()) for player in (larger, shipped.four_seats)]
    gain, margin = lead(larger, shipped.four_seats, shipped.worths, _DEALS)
    print(f"{sizes[0]:,} weights against the shipped {sizes[1]:,}: {gain:+.4f} +- {margin:.4f} points a hand")


if __name__ == "__main__":
    main()
