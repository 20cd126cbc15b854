"""Weighs the game on real ESP32 firmware, in a QEMU that has Espressif's `esp32` machine."""

import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import euchre_sim
from euchre_handheld.boot.launcher import SAVES
from euchre_sim.autopair import invite
from euchre_sim.autoplay import choose_row
from euchre_sim.linked import pair

from .. import saves
from ..boards import wiring
from ..errors import UserError
from ..install import esp_image
from ..install.ports import GET_MICROPYTHON
from ..packing import image, lines
from .lockstep import twin_of

_BOARD = "cyd"  # of the plain ESP32s, it keeps the most code in the heap
_QEMU = "qemu-system-xtensa"
_WALKER = Path(euchre_sim.__file__).with_name("heap_walk.py")
_LINKED = "table"  # this walk starts in a linked game, whose code stays beside every screen's
_STARTS, _POKES = ("menu", _LINKED, "challenge", "course", "practice"), 250
_DONE = "The walk is over."
_MAIN = "import heap_walk\nheap_walk.walk({!r}, {}, {})\nprint({!r})\n"


def report(firmware: Path | None) -> None:
    if not firmware:
        raise UserError(f"This needs ESP32_BIN=path/to/ESP32_GENERIC.bin: get that from {GET_MICROPYTHON}.")
    if not shutil.which(_QEMU):
        raise UserError(f"This needs Espressif's {_QEMU} on PATH: see https://github.com/espressif/qemu/releases.")
    board, most, steps = wiring.load(_BOARD), dict[str, int](), 0
    for number, start in enumerate(_STARTS):
        stored = _linked_game(board, number) if start == _LINKED else {}
        main = _MAIN.format(start, number, _POKES, _DONE)
        for screen, heap in _walk(firmware, board, stored, main):
            most[screen], steps = max(heap, most.get(screen, 0)), steps + 1
    print(f"On the emulated ESP32 as {_BOARD}, after each of {steps:,} steps. The most live heap, in bytes:")
    print(f"  {'(of which the walker and the interpreter)':44} {most.pop('before'):,}")
    for screen in sorted(most, key=most.__getitem__, reverse=True):
        print(f"  {screen:44} {most[screen]:,}")


def _linked_game(board: dict[str, Any], seed: int) -> saves.Saves:
    """As the inviter stored it. The walker finds that the friend has gone, and may give their seat to a computer."""
    with twin_of(board, {}, seed) as one, twin_of(board, {}) as other:
        inviter, guest = pair(one, other)
        invite(inviter, guest)
        choose_row(guest, "accept")
        inviter.run(5000)
        return saves.from_folder(Path(inviter.app.files.folder))


def _walk(path: Path, board: dict[str, Any], stored: saves.Saves, main: str) -> Iterator[tuple[str, int]]:
    files = image.board_files(board, "xtensawin") | {f"{SAVES}/{name}": data for name, data in stored.items()}
    files |= {_WALKER.name: _WALKER.read_bytes(), "main.py": main.encode()}
    firmware = esp_image.read_firmware(path)
    flash = esp_image.build(files, esp_image.choose_layout(path, firmware, None), firmware)
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "flash.bin").write_bytes(flash)
        command = [_QEMU, "-M", "esp32", "-nographic", "-nic", "none", "-drive", "file=flash.bin,if=mtd,format=raw"]
        with subprocess.Popen(command, cwd=scratch, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE) as qemu:
            try:
                yield from _readings(line.decode(errors="replace").rstrip() for line in qemu.stdout or ())
            finally:
                qemu.kill()


def _readings(printed: Iterator[str]) -> Iterator[tuple[str, int]]:
    """Up to MicroPython's banner, which comes when the walk is over. A second boot means that the chip crashed."""
    said: list[str] = []
    for line in printed:
        name, _, heap = line.partition(" ")
        if heap.isdigit():
            yield name, int(heap)
        elif line.startswith("MicroPython v") or (line.startswith("rst:") and "POWERON" not in line):
            break
        else:
            said.append(line)
    if said[-1:] != [_DONE]:
        raise UserError(
            "The emulated ESP32 stopped:\n" + lines.explained("\n".join(said), {}, [image.ENGINE, image.FIRMWARE])
        )
