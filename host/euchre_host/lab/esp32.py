"""Runs real ESP32 firmware, in a QEMU that has Espressif's `esp32` machine."""

import shutil
import subprocess
import tempfile
from collections.abc import Iterable, Iterator
from itertools import takewhile
from pathlib import Path

from ..errors import UserError
from ..install import esp_image

_QEMU = "qemu-system-xtensa"


def printed_by(path: Path, files: dict[str, bytes]) -> list[str]:
    """What a board with that firmware and those files prints, from power-on until its main.py ends."""
    if not shutil.which(_QEMU):
        raise UserError(f"This needs Espressif's {_QEMU} on PATH: see https://github.com/espressif/qemu/releases.")
    firmware = esp_image.read_firmware(path)
    flash = esp_image.build(files, esp_image.choose_layout(path, firmware, None), firmware)
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "flash.bin").write_bytes(flash)
        command = [_QEMU, "-M", "esp32", "-nographic", "-nic", "none", "-drive", "file=flash.bin,if=mtd,format=raw"]
        with subprocess.Popen(command, cwd=scratch, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE) as qemu:
            try:
                return list(until_stopped(line.decode(errors="replace").rstrip() for line in qemu.stdout or ()))
            finally:
                qemu.kill()


def until_stopped(printed: Iterable[str]) -> Iterator[str]:
    """MicroPython's banner comes when main.py has ended. A second boot means that the chip crashed."""
    return takewhile(lambda line: not line.startswith(("MicroPython v", "rst:")) or "POWERON" in line, printed)
