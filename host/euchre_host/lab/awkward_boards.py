"""Installs on an emulated Pico that is in the states that real boards come in, and backs one up."""

import contextlib
import io
import tempfile
import time
from pathlib import Path

from euchre_handheld.store.game_file import packed

from .. import cli
from ..backups import Saves, from_backup
from ..boards import wiring
from ..errors import UserError
from ..records.export import game_in_progress
from .emulator import EmulatedPico, flash_with

# The emulator has no second core for a thread to print from.
_TALKS = "import machine; timer = machine.Timer(period=50, callback=lambda _: print('hello'))"
_FLASH = ("flash", "--board", "pico")


def _expect(pico: EmulatedPico, words: str, *command: str) -> None:
    said, began = io.StringIO(), time.monotonic()
    with pico.serial_port() as port, contextlib.redirect_stdout(said), contextlib.redirect_stderr(said):
        cli.main((*command, "--port", port))
    if words not in said.getvalue():
        raise UserError(f"`euchre {' '.join(command)}` did not say {words!r}:\n{said.getvalue()}")
    print(f"  `euchre {command[0]}` said {words!r}, after {time.monotonic() - began:.0f} s.", flush=True)
    pico.run(1500)


def _put_boot_py(pico: EmulatedPico, code: str) -> None:
    pico.execute(f"with open('boot.py', 'w') as file: file.write({code!r})")


def _press_ok(pico: EmulatedPico) -> None:
    pico.press("ok", 100)
    pico.run(9000)


def _game_in(saves: Saves) -> bytes:
    """The files themselves cannot be compared: a game that resumes is saved again, under the next number."""
    game = game_in_progress(saves)
    return packed(game) if game else b""


def check(firmware: Path) -> None:
    with EmulatedPico(flash_with(firmware), wiring.load("pico")) as pico:
        pico.run(1500)
        _put_boot_py(pico, "import os; os.umount('/')")
        _expect(pico, "reinstall MicroPython", *_FLASH)
    with EmulatedPico(flash_with(firmware), wiring.load("pico")) as pico, tempfile.TemporaryDirectory() as scratch:
        pico.run(1500)
        _put_boot_py(pico, _TALKS)
        _expect(pico, "keeps printing", *_FLASH)
        _expect(pico, "The game is starting", *_FLASH, "--set", "rotation=180", "--set-aside-boot")
        _put_boot_py(pico, "import lcd")
        _expect(pico, "boot.py keeps the game from starting", *_FLASH)
        _expect(pico, "The game is starting", *_FLASH, "--set-aside-boot")
        _press_ok(pico)
        backup = Path(scratch, "backup.zip")
        _expect(pico, "with its wiring", "backup", str(backup))
        _expect(pico, "Dropped your changes", *_FLASH, "--reset-wiring")
        _press_ok(pico)
        played_on = _game_in(pico.saves())
        _expect(pico, "Restored the wiring", "restore", str(backup))
        restored = _game_in(pico.saves())
        if restored == played_on or restored != _game_in(from_backup(backup)):
            raise UserError("Restoring did not take the board's game back to the backup's.")
