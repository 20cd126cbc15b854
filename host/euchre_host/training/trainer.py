"""The recipe that makes Expert's weights."""

from hashlib import sha256
from pathlib import Path

from .. import writing
from . import rounding, weights
from .model import LAYOUTS, Player, new_player
from .run import Pass, Run

_ROUGH = Pass("rough", (0.4, 0.4, 0.6, 1, 1, 1, 1), 2048, 1, 0.006, 0.4, (0.2, 0.12))
# Bidding is the dearest to play out and the first to be learnt. Most of what is left lies in tricks two to four.
FINE = Pass("fine", (0.15, 0.25, 0.55, 1, 1, 1, 1), 4096, 2, 0.0028, 0.13, (0.13, 0.055))
_ROUNDED = Pass(
    "rounded", FINE.shares, 4096, 2, 0.0002, 0, (0.055, 0.055), solved=0.8, dominance=0.4, first_layers_learn=False
)
_ROUGH_SHARE, _ROUNDED_SHARE = 0.04, 0.05
_CUTTHROAT_SHARE = 0.3  # its networks are smaller, and learn sooner
_HANDS_TO_ROUND_BY = 40_000


def train(out: Path, checkpoints: Path, hands: int, seed: int, start: Path | None = None, force: bool = False) -> None:
    """Writes the weights file. A run that was stopped goes on from its last checkpoint."""
    checkpoints.mkdir(parents=True, exist_ok=True)
    origin = sha256(start.read_bytes()).hexdigest()[:12] if start else "nothing"
    stem = checkpoints / f"from-{origin}-{hands}-hands-seed-{seed}"
    writing.check(out, force, lambda _: any(checkpoints.glob(f"{stem.name}[!0-9]*")))  # this run may have written it
    players, runs = [], []
    for seats, share in (4, 1), (3, _CUTTHROAT_SHARE):
        runs.append(run := Run(seats, int(hands * share), seed, stem))
        if start:
            players.append(weights.read(start).for_seats(seats))
        else:
            players.append(new_player(LAYOUTS[seats]))
            run.train(_ROUGH, players[-1], int(run.hands * _ROUGH_SHARE))
        refine(run, FINE, players[-1], 1 - _ROUNDED_SHARE - (0 if start else _ROUGH_SHARE))
    packed = weights.pack(weights.Weights(players[0], players[1], runs[0].worths + runs[1].worths))
    writing.check(out, force, lambda _: out.read_bytes() == packed)
    writing.write(out, packed)


def refine(run: Run, plan: Pass, player: Player, share: float) -> None:
    """Trains on that share of the run's hands. Then the later layers make up for the rounding of the first."""
    run.train(plan, player, int(run.hands * share))
    if not run.has_begun(_ROUNDED):
        rounding.round_first_layers(player, run.sample(plan, player, min(run.hands, _HANDS_TO_ROUND_BY)))
    run.train(_ROUNDED._replace(settings=plan.settings), player, int(run.hands * _ROUNDED_SHARE))
