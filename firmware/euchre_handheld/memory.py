"""Keeps the heap small and quick. On a board, loaded code lives in it."""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_ON_MICROPYTHON = sys.implementation.name == "micropython"


def borrow(name: str, package: str = "euchre_handheld.") -> "Any":
    """A module that is freed, with all that it brought in, once nothing uses it."""
    modules = sys.modules
    before = modules.copy()
    module = __import__(package + name, None, None, ("",))
    if _ON_MICROPYTHON and len(modules) > len(before):
        for new in [loaded for loaded in modules if loaded not in before]:
            parent, _, child = new.rpartition(".")
            if parent in modules:
                delattr(modules[parent], child)
            del modules[new]
    return module


def collect() -> None:
    """Collects garbage now, so that it need not happen while someone waits."""
    if _ON_MICROPYTHON:
        gc.collect()
