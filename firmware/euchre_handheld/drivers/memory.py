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

# The collector takes any address on the C stack as live, and a call's frame has gaps where those of earlier
# calls remain. One such address can hold a closed screen's code in the heap beside the next screen's.
# wipe_stack(lock_heap()) zeroes the stack beneath its caller: with the heap locked, its large frame has to go
# there. It then unlocks the heap. A function around the two would leave the gaps of its own frame.
lock_heap, wipe_stack = _PACK.stack_wiper() if _PACK and not ROOMY else (int, id)


def borrow(name: str) -> "ScreenModule":
    """A screen's module, for its SCREEN. Other code is loaded on demand by an import inside a function."""
    name = "euchre_handheld." + name
    if _PACK:
        module: ScreenModule = _PACK.borrow_screen(name)
        return module
    return __import__(name, None, None, ("",))


def settle() -> None:
    """Tells the pack that power-on is over."""
    if _PACK:
        _PACK.settle()


def collect() -> None:
    """Collects garbage now, so that it need not happen while someone waits."""
    if _PACK and gc.isenabled():
        gc.collect()
