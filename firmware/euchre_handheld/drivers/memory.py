"""Keeps the heap small and quick. On a board, loaded code lives in it."""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from ..ui.screen import Screen

    class ScreenModule(Protocol):
        SCREEN: type[Screen]


_PACK = sys.modules.get("euchre_pack")  # launcher.py puts it there; a browser and CPython have none
ROOMY = not _PACK or _PACK.room > 0  # whether there is heap to spare, for keeping what was loaded


def borrow(name: str) -> "ScreenModule":
    """A screen's module, for its SCREEN. Other code is loaded on demand by an import inside a function."""
    name = "euchre_handheld." + name
    if _PACK:
        module: ScreenModule = _PACK.borrow_screen(name)
        return module
    return __import__(name, None, None, ("",))


def collect() -> None:
    """Collects garbage now, so that it need not happen while someone waits."""
    if _PACK and gc.isenabled():
        gc.collect()


def collect_after_loads() -> None:
    """For a tight heap, from near the foot of the stack.

    The collector takes any address on the stack as live. Deep calls lie over what earlier ones left there, so
    a collection among them can keep code that was let go.
    """
    if not ROOMY and _PACK and _PACK.loaded:
        _PACK.loaded = False  # type: ignore[attr-defined]
        collect()
