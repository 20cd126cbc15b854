"""Installs the game on real MicroPython firmware, both ways, and plays it by each kind of input."""

import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path
from statistics import median
from typing import Any

from euchre_sim.autoplay import next_key

from .. import cli
from ..boards import wiring
from ..errors import UserError
from . import awkward_boards
from .emulator import HOW_TO_GET_FIRMWARE, EmulatedPico, flash_with
from .linked_picos import play_linked
from .lockstep import TOUCH_MS, Lockstep, Press, twin_of

_KEYS_BEFORE_POWER_CUT = 9
_DEAL_MS = 9000
_BUILT = {"pico-restouch": "touch", "pico-display": "four keys", "picocalc": "its keyboard"}


def check(firmware: Path | None) -> None:
    if not firmware:
        raise UserError(HOW_TO_GET_FIRMWARE)
    for board, means in _BUILT.items():
        print(f"euchre build --board {board}, and a hand by {means}:", flush=True)
        play_built(firmware, board)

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


def play_built(firmware: Path, board: str, hands: int = 1) -> None:
    """`board` is a name or a file."""
    with tempfile.TemporaryDirectory() as scratch:
        built = Path(scratch, "euchre.uf2")
        _euchre("build", "--board", board, "--uf2", str(built), "--firmware", str(firmware))
        with EmulatedPico(flash_with(built), wiring.load(board)) as pico:
            _play(pico, wiring.load(board), hands)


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


def _play(pico: EmulatedPico, board: dict[str, Any], hands: int) -> None:
    with twin_of(board, {}) as twin:
        Lockstep(pico, twin)
        first = next_key(twin)
    pico.press(first, TOUCH_MS)
    pico.run(_DEAL_MS)  # the board picks the seed, so the simulator starts from the board's save
    with twin_of(board, pico.saves()) as twin:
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
