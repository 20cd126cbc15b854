"""Presses the same keys on an emulated Pico and on the simulator, and insists on the same pixels."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from euchre_sim.board import Board, VirtualTime
from euchre_sim.desktop.picture import save_png
from euchre_sim.handheld import Handheld, spot_of

from .. import saves
from ..backups import Saves
from ..errors import UserError
from .checkout import BUILD
from .emulator import EmulatedPico

_HOLD_MS, _PAUSE_MS = 60, 280  # the pause outlasts a prompt's guard, as a person's would
_RUN_MS = 1400  # sooner than this, a tap or an OK may be taken for a repeat of the last
TOUCH_MS = 120  # long enough for what a finger's landing draws to be told from what its lifting does


class Press(NamedTuple):
    key: str
    before: str  # the screen's name
    after: str
    transfers: list[tuple[float, float, int]]  # milliseconds from the key going down, and bytes


class Lockstep:
    def __init__(self, pico: EmulatedPico, twin: Handheld) -> None:
        self.pico, self.twin = pico, twin
        self.screens = 0
        self._released = pico.ms
        twin.settle()
        self._catch_up("power-on")

    def _catch_up(self, cause: str) -> None:
        expected = self.twin.board.panel
        while self.pico.run_until_showing(expected.pixels):
            self.pico.run(_PAUSE_MS)
            if "Error" in self.pico.printed:  # which the picture need not show, even if the game has stopped
                raise UserError(f"After {cause}, the board reported an error.\n{self.pico.printed}")
            if self.pico.panel.pixels == expected.pixels:
                self.screens += 1
                return
        save_png(self.pico.panel, BUILD / "emulated.png")
        save_png(expected, BUILD / "simulated.png")
        said = self.pico.printed + self.pico.saves().get("errors.log", b"").decode(errors="replace")
        raise UserError(f"After {cause}, build/emulated.png is not build/simulated.png.\n{said}")

    def press(self, key: str) -> Press:
        """A key's name, or `tap:X,Y`."""
        pico, before, point = self.pico, self.twin.screen(), spot_of(key)
        self.twin.keys(key)
        if point or key == "ok":
            pico.run(self._released + _RUN_MS - pico.ms)
        pico.run(self.screens * 3.7 % 10)  # so that presses fall anywhere in the firmware's polling
        began = pico.ms
        pico.pixel_times.clear()
        pico.press(key, TOUCH_MS if point else _HOLD_MS)
        self._released = pico.ms
        self._catch_up(f"'{key}' on {before}")
        transfers = [(first - began, last - began, size) for first, last, size in pico.pixel_times]
        return Press(key, before, self.twin.screen(), transfers)


@contextmanager
def twin_of(wiring: dict[str, Any], stored: Saves, seed: int | None = None) -> Iterator[Handheld]:
    with tempfile.TemporaryDirectory() as folder:
        saves.to_folder(stored, Path(folder))
        yield Handheld(Board(wiring, VirtualTime()), folder, seed)
