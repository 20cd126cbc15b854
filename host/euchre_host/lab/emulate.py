"""Installs the game on real MicroPython firmware, both ways, and plays it by each kind of input."""

import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path
from statistics import median
from typing import Any

from euchre_sim.autoplay import next_key

from .. import cli
from ..backups import Saves
from ..boards import catalogue, wiring
from ..errors import UserError
from . import awkward_boards
from .emulator import HOW_TO_GET_FIRMWARE, EmulatedPico, flash_with
from .linked_picos import play_linked
from .lockstep import TOUCH_MS, Lockstep, Press, twin_of
from .ready_files import ReadyFile, ready_files

_KEYS_BEFORE_POWER_CUT = 9
_DEAL_MS = 9000
_PLAYED = {"pico-restouch": "touch", "pico-display": "four keys", "picocalc": "its keyboard"}


def check(firmware: Path | None) -> None:
    if not firmware:
        raise UserError(HOW_TO_GET_FIRMWARE)
    for ready in ready_files({"pico": firmware}):
        play_ready(ready)

    print("A boot.py that unmounts the files, one that prints, and one that fails; a backup:", flush=True)
    awkward_boards.check(firmware)

    print("Two Picos on a link cable, and a whole game:", flush=True)
    play_by_cable(firmware)

    print("euchre flash --board pico, and a whole game:", flush=True)
    with EmulatedPico(flash_with(firmware), wiring.load("pico")) as pico:
        pico.run(1500)
        for command in (("flash", "--board", "pico"), ("doctor",), ("flash", "--board", "pico")):
            with pico.serial_port() as port:
                _euchre(*command, "--port", port)
            pico.run(1500)
        _play(pico, wiring.load("pico"), hands=sys.maxsize)


def play_ready(ready: ReadyFile) -> None:
    """Boots a file of the install page's to its first deal. Each kind of input also plays a hand."""
    board, means = wiring.load(ready.board), _PLAYED.get(ready.board)
    print(f"The install page's {ready.name}, and {f'a hand by {means}' if means else 'a deal'}:", flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        (built := Path(scratch, ready.name)).write_bytes(ready.content)
        flash = flash_with(built)
    if ready.board in catalogue.WITH_EITHER_PANEL:
        flash = _with_the_picture_kept(flash, board)
    with EmulatedPico(flash, board) as pico:
        if means:
            _play(pico, board, hands=1)
        else:
            with twin_of(board, _dealt(pico, board)) as twin:
                Lockstep(pico, twin)
            print("  The menu and the deal had the simulator's pixels.", flush=True)


def _with_the_picture_kept(flash: bytes, board: dict[str, Any]) -> bytes:
    """The flash, once the owner has tried all eight pictures at the first start, and kept the right one."""
    with EmulatedPico(flash, board) as pico, twin_of(board, {}) as twin:
        twin.doubt_the_panel()
        twin.app.open("picture")
        pico.panel.forgiving, both = True, Lockstep(pico, twin)
        for key in ["ok"] * 8 + ["down", "ok"]:
            both.press(key)
        Path(twin.app.hardware.board_file).unlink()
        print("  It asked about its picture, tried each one, and kept the answer.", flush=True)
        return pico.flash()


def play_by_cable(firmware: Path, hands: int = sys.maxsize) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        built = Path(scratch, "euchre.uf2")
        _euchre("build", "--board", "pico", "--uf2", str(built), "--firmware", str(firmware))
        both = play_linked(built, wiring.load("pico"), hands)
    print("  After a power cut in mid-hand at each end, both went on from the same action.")
    print(f"  All {both.screens} screens had the simulator's pixels.")
    _report("Key to first pixel", both.own_delays)
    _report("Key to first pixel on the other handheld", both.delays)


def _euchre(*arguments: str) -> None:
    if cli.main(arguments):
        raise UserError(f"`euchre {arguments[0]}` failed on the emulated Pico.")


def _dealt(pico: EmulatedPico, board: dict[str, Any]) -> Saves:
    """Starts a game. The board picks the seed, so the simulator must go on from the board's saves."""
    with twin_of(board, {}) as twin:
        Lockstep(pico, twin)
        first = next_key(twin)
    pico.press(first, TOUCH_MS)
    pico.run(_DEAL_MS)
    return pico.saves()


def _play(pico: EmulatedPico, board: dict[str, Any], hands: int) -> None:
    with twin_of(board, _dealt(pico, board)) as twin:
        both = Lockstep(pico, twin)
        presses: list[Press] = []
        saved = False  # only then is nothing on the screen, such as a moved cursor, that a power cut would lose
        while len(presses) < _KEYS_BEFORE_POWER_CUT or not saved or not twin.view():
            saves = twin.app.files.saves
            presses.append(both.press(next_key(twin)))
            saved = twin.app.files.saves > saves
            hands -= presses[-1].after == "hand-result"
        with EmulatedPico(pico.flash(), board) as again:
            after = Lockstep(again, twin)
            print("  A power cut in mid-hand came back to the same screen.", flush=True)
            while hands > 0 and twin.screen() != "game-result":
                presses.append(after.press(next_key(twin)))
                hands -= presses[-1].after == "hand-result"
        print(f"  All {both.screens + after.screens} screens had the simulator's pixels.", flush=True)
    _report_delays(presses, "touch" in board)


def _report_delays(presses: list[Press], touch: bool) -> None:
    starts = [[first for first, _, _ in press.transfers] for press in presses if press.transfers]
    if touch:
        _report("Finger down to first pixel, where the cursor moves", (at[0] for at in starts if at[0] < TOUCH_MS))
        lifts = (next((first - TOUCH_MS for first in at if first > TOUCH_MS), None) for at in starts)
        _report("Finger up to first pixel", (delay for delay in lifts if delay is not None))
    else:
        _report("Key to first pixel", (at[0] for at in starts))


def _report(what: str, delays: Iterable[float]) -> None:
    if known := list(delays):
        print(f"  {what}: median {median(known):.0f} ms, worst {max(known):.0f} ms, of {len(known)}.", flush=True)
