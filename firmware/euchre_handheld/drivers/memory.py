"""Keeps the heap small and quick. On a board, loaded code lives in it."""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_PACK = sys.modules.get("euchre_pack")  # launcher.py puts it there; a browser and CPython have none


def borrow(name: str, package: str = "euchre_handheld.") -> "Any":
    """A module that, on a board, is freed once nothing uses it."""
    return _PACK.load(package + name) if _PACK else __import__(package + name, None, None, ("",))


def collect() -> None:
    """Collects garbage now, so that it need not happen while someone waits."""
    if _PACK:
        gc.collect()
