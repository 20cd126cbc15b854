"""Batches of decisions, as the networks learn from them."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from euchre.cards import NONE

from .fast_inputs import MOST_INPUTS, NO_OUTPUT
from .jit import Floats, Ints

MOST_ACTIONS = 7


class Decisions(NamedTuple):
    stage: Ints
    inputs: NDArray[np.int16]  # how many are on, then which
    outputs: NDArray[np.int8]  # the two for each action. A place with no action has NO_OUTPUT first
    values: Floats  # by action, in points
    costs: Floats  # by action: what manners take off its value
    weight: Floats  # how many decisions its values stand for
    dominated: Ints  # the place of an action that is never better than the other, or NONE

    def only(self, rows: Ints | slice) -> "Decisions":
        return Decisions._make(field[rows] for field in self)


def room_for(size: int) -> Decisions:
    return Decisions(
        np.zeros(size, np.int64),
        np.zeros((size, MOST_INPUTS), np.int16),
        np.full((size, MOST_ACTIONS, 2), NO_OUTPUT, np.int8),
        np.zeros((size, MOST_ACTIONS), np.float32),
        np.zeros((size, MOST_ACTIONS), np.float32),
        np.ones(size, np.float32),
        np.full(size, NONE),
    )


def joined(parts: list[Decisions]) -> Decisions:
    """In order of stage, as a Player takes them."""
    whole = Decisions(*(np.concatenate(field) for field in zip(*parts, strict=True)))
    return whole.only(np.argsort(whole.stage, kind="stable"))
