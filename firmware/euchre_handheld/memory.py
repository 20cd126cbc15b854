"""Keeps the heap small. On a board, loaded code lives in it."""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_ON_MICROPYTHON = sys.implementation.name == "micropython"
_RESIDENT = ("euchre_handheld.drivers", "euchre_handheld.screens")
_DRIVERS = "euchre_handheld.drivers."


def borrow(name: str) -> "Any":
    """One of this package's modules, which is freed, with all it brought in, once nothing uses it."""
    name = "euchre_handheld." + name
    modules = sys.modules
    before = modules.copy()
    module = __import__(name, None, None, ("",))
    if _ON_MICROPYTHON and len(modules) > len(before):
        fresh = [new for new in modules if new not in before and new not in _RESIDENT]
        for new in fresh:
            if new == name or not new.startswith(_DRIVERS):
                parent, _, child = new.rpartition(".")
                if parent in modules:
                    delattr(modules[parent], child)
                del modules[new]
    return module


def collect() -> None:
    """Collects garbage now, so that it need not happen while someone waits."""
    if _ON_MICROPYTHON:
        gc.collect()
