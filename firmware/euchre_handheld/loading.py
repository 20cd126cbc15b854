"""Loads code by name, and lets go of it. docs/loading.md says when, and residency.py says which.

The work is a loader's. On a board that is the launcher's pack, and the desktop's simulator brings its own.
"""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_loader: "Any" = sys.modules.get("euchre_pack")  # launcher.py puts the pack there
if not _loader:
    from .loader_base import Loader

    _loader = Loader()
ROOMY: bool = _loader.room > 0  # whether there is heap to spare for larger buffers


def loader() -> "Loader":
    return _loader  # type: ignore[no-any-return]


def use(other: "Loader") -> None:
    global _loader  # noqa: PLW0603
    _loader = other
