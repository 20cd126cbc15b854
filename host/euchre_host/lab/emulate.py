"""Installs the game on real MicroPython firmware, both ways, and plays it by its keys."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from euchre_sim.autoplay import next_key

from .. import cli
from ..boards import wiring
from ..errors import UserError
from .emulator import HOW_TO_GET_FIRMWARE, EmulatedPico, flash_with
from .lockstep import Lockstep, twin_of

_KEYS_BEFORE_POWER_CUT = 9


def check(firmware: Path | None) -> None:
    if not firmware:
        raise UserError(HOW_TO_GET_FIRMWARE)
    print("euchre build --board picopad, and two hands:", flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        built = Path(scratch, "euchre.uf2")
        _euchre("build", "--board", "picopad", "--uf2", str(built), "--firmware", str(firmware))
        with EmulatedPico(flash_with(built), wiring.load("picopad")) as pico:
            _play(pico, wiring.load("picopad"), hands=2)

    print("euchre flash --board pico, and a whole game:", flush=True)
    with EmulatedPico(flash_with(firmware), wiring.load("pico")) as pico:
        pico.run(1500)
        for command in (("flash", "--board", "pico"), ("doctor",), ("flash", "--board", "pico")):
            with pico.serial_port() as port:
                _euchre(*command, "--port", port)
            pico.run(1500)
        _play(pico, wiring.load("pico"), hands=sys.maxsize)


def _euchre(*arguments: str) -> None:
    if cli.main(arguments):
        raise UserError(f"`euchre {arguments[0]}` failed on the emulated Pico.")


def _play(pico: EmulatedPico, board: dict[str, Any], hands: int) -> None:
    with twin_of(board, {}) as twin:
        Lockstep(pico, twin)
    pico.hold("ok", True)
    pico.run(60)
    pico.hold("ok", False)
    pico.run(9000)  # the board picks the seed, so the simulator starts from the board's save
    with twin_of(board, pico.saves()) as twin:
        both = Lockstep(pico, twin)
        while both.screens <= _KEYS_BEFORE_POWER_CUT or both.press(next_key(twin)).key != "ok" or not twin.view():
            both.press(next_key(twin))
        with EmulatedPico(pico.flash(), board) as again:
            after = Lockstep(again, twin)
            print("  A power cut in mid-hand came back to the same screen.", flush=True)
            while hands and twin.screen() != "game-result":
                hands -= after.press(next_key(twin)).after == "hand-result"
        print(f"  All {both.screens + after.screens} screens had the simulator's pixels.", flush=True)
