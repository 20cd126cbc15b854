"""Lets a test change a module that comes and goes."""

from importlib import import_module

import euchre_sim.handheld  # noqa: F401 (it brings the simulator's loader)
from euchre_handheld.loading import loader


def kept(module):
    """The module, which now stays loaded until the test ends."""
    loader().kept.add(module)
    return import_module(module)
