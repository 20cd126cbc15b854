"""Batches of decisions, as the networks learn from them."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from euchre.cards import NONE

from .fast_inputs import MOST_INPUTS
from .jit import Floats, Ints

MOST_ACTIONS = 7


class Decisions(NamedTuple):
    stage: Ints
    situation: NDArray[np.int16]
    inputs: NDArray[np.int16]  # how many are on, then which
    outputs: NDArray[np.int8]  # where each action's two groups start. A place with no action has NONE first
    possible: NDArray[np.int16]  # by action: a set of results
    results: NDArray[np.int8]  # by action: how the hand ended when it was played out
    costs: Floats  # by action: the points that manners take off its value
    weight: Floats  # how many decisions its results stand for
    likeness: Floats  # from 0 to 1: how like a table of Experts this one was
    dominated: NDArray[np.int8]  # the place of an action that is never better than the other, or NONE

    def only(self, rows: Ints | slice) -> "Decisions":
        return Decisions._make(field[rows] for field in self)


def room_for(size: int) -> Decisions:
    return Decisions(
        np.zeros(size, np.int64),
        np.zeros(size, np.int16),
        np.zeros((size, MOST_INPUTS), np.int16),
        np.full((size, MOST_ACTIONS, 2), NONE, np.int8),
        np.zeros((size, MOST_ACTIONS), np.int16),
        np.zeros((size, MOST_ACTIONS), np.int8),
        np.zeros((size, MOST_ACTIONS), np.float32),
        np.ones(size, np.float32),
        np.ones(size, np.float32),
        np.full(size, NONE, np.int8),
    )


def joined(parts: list[Decisions]) -> Decisions:
    """In order of stage, as a Player takes them."""
    whole = Decisions(*(np.concatenate(field) for field in zip(*parts, strict=True)))
    return whole.only(np.argsort(whole.stage, kind="stable"))
