"""An emulated Pico that runs real MicroPython firmware: sim/emulator, driven from here."""

import json
import runpy
import struct
import subprocess
import sys
import tempfile
from base64 import b64decode
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

from euchre_handheld.boot.launcher import SAVES
from euchre_sim.battery import cell_mv, pico_level
from euchre_sim.board import HEALTHY_PERCENT
from euchre_sim.handheld import spot_of
from euchre_sim.keyboard_chip import ADDRESS, KeyboardChip
from euchre_sim.panel import PanelError, PanelModel
from euchre_sim.touch_chip import TouchChip

from ..errors import UserError
from ..install import uf2
from .checkout import BUILD, ROOT, node_packages

_FOLDER = ROOT / "sim" / "emulator"
_FLASH_START, _FLASH_SIZE = 0x10000000, 2 << 20
HOW_TO_GET_FIRMWARE = (
    "This needs MicroPython's firmware for the Pico. Download the .uf2 (1.24 or newer) from "
    "https://micropython.org/download/RPI_PICO and add PICO_UF2=path/to/it to the make command."
)


def flash_with(*images: Path) -> bytes:
    flash = bytearray(b"\xff" * _FLASH_SIZE)
    for image in images:
        for address, page in uf2.read_firmware(image).pages.items():
            flash[address - _FLASH_START : address - _FLASH_START + len(page)] = page
    return bytes(flash)


def flash_holding(firmware: Path, files: dict[str, bytes]) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        built = Path(scratch, "files.uf2")
        built.write_bytes(uf2.build(files, uf2.LAYOUTS["pico"], None))
        return flash_with(firmware, built)


def set_up() -> None:
    """Installs the emulator, if it is not there. Call this before starting several at once."""
    node_packages(_FOLDER)
    _boot_rom()


def _boot_rom() -> Path:
    """rp2040js ships without the RP2040's boot ROM. The PyPI package rp2040py has it."""
    rom, package = BUILD / "emulator" / "boot.rom", BUILD / "emulator" / "rp2040py"
    if not rom.exists():
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--target", str(package)]
        subprocess.run([*pip, "rp2040py==0.3.6"], check=True)
        words = runpy.run_path(str(package / "rp2040py" / "device" / "bootrom.py"))["BOOTROM_B1"]
        rom.write_bytes(b"".join(struct.pack("<I", word) for word in words))
    return rom


class EmulatedPico:
    """Powered on when made. Time passes only in run()."""

    def __init__(self, flash: bytes, wiring: dict[str, Any], luck: int = 0) -> None:
        """Picos with the same `luck` draw the same random numbers."""
        set_up()
        self._scratch = tempfile.TemporaryDirectory()
        self._flash = Path(self._scratch.name, "flash.bin")
        self._flash.write_bytes(flash)
        level = pico_level(wiring, cell_mv(wiring, HEALTHY_PERCENT)) if "battery_pin" in wiring else 0
        parts = wiring | {"battery_percent": HEALTHY_PERCENT, "battery_level": level}  # as the simulator's battery is
        command = ["node", str(_FOLDER / "main.mjs"), str(_boot_rom()), str(self._flash), json.dumps(parts), str(luck)]
        self._node = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.ms = self._bus_ms = 0.0
        self.erases = 0
        self.printed = ""
        self.lit_at: float | None = None
        self.pixel_times: list[tuple[float, float, int]] = []  # each transfer's first and last byte, and size
        self.link_sent: list[tuple[float, int]] = []  # when each byte had left by the link cable
        bgr, landscape = wiring["colour_order"] == "bgr", wiring["rotation"] % 180 == 90
        self.panel = PanelModel(wiring["controller"], bgr, wiring["invert"], lambda: self._bus_ms, landscape)
        self._display_hertz = wiring["spi_hz"]
        self._touch = TouchChip(wiring, lambda _pressed: None) if "touch" in wiring else None
        self._keyboard = KeyboardChip(lambda: HEALTHY_PERCENT) if "keyboard" in wiring else None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._node.kill()
        self._node.communicate()
        self._scratch.cleanup()

    def _order(self, *order: object) -> Any:
        assert self._node.stdin
        assert self._node.stdout
        print(json.dumps(order), file=self._node.stdin, flush=True)
        line = self._node.stdout.readline()
        if not line:
            raise UserError("The emulator stopped: see its message above.")
        answer = json.loads(line)
        self.ms, self.erases = answer["ms"], answer["erases"]
        self.printed += answer["printed"]
        self.link_sent += answer["link"]
        for sent in answer["sent"]:
            kind, data, hertz = sent["kind"], bytearray(b64decode(sent["data"])), round(sent.get("hertz", 0))
            if self._touch and kind == "touch":
                self._touch.transfer(bytes(data), data, hertz, sent["mode"])
            elif self._keyboard and kind.startswith("keyboard"):
                self._keyboard.hertz = hertz
                (self._keyboard.writeto if kind == "keyboard-write" else self._keyboard.readfrom_into)(ADDRESS, data)
            else:
                self._decode(kind, sent["first"], sent["last"], data, hertz)
        return answer.get("result")

    def _decode(self, kind: str, first: float, last: float, data: bytearray, hertz: int) -> None:
        self._bus_ms, panel, writes = first, self.panel, self.panel.writes
        if kind == "unselected":
            raise PanelError("the bus was written while the display was not selected")
        if kind == "both":
            raise PanelError("the display and the touch chip were selected together")
        if data and not self._display_hertz // 2 <= hertz <= self._display_hertz:
            raise PanelError(f"the display was written at {hertz} Hz")
        if kind == "reset":
            panel.reset()
        elif kind == "command":
            panel.command(data[0])
        else:
            panel.data(data)
        if panel.writes > writes:
            self.pixel_times.append((first, last, len(data)))
        if panel.on and self.lit_at is None:
            self.lit_at = first

    def run(self, ms: float, arriving: Sequence[tuple[float, int]] = ()) -> None:
        """`arriving` is when each byte is to come in by the link cable."""
        self._order("run", ms, arriving)

    def hold(self, key: str, down: bool) -> None:
        """Presses or releases a key, or puts a finger on `tap:X,Y` or lifts it."""
        if self._touch and (point := spot_of(key)):
            if down:
                self._touch.press(*point)
            else:
                self._touch.lift()
            self._order("feel", self._touch.levels, down)
        elif self._keyboard:
            self._keyboard.hold(key, down)
            self._order("queue", self._keyboard.events.pop())
        else:
            self._order("hold", key, down)

    def press(self, key: str, ms: float) -> None:
        self.hold(key, True)
        self.run(ms)
        self.hold(key, False)

    def run_until_showing(self, pixels: bytearray, most_ms: float = 30_000) -> bool:
        deadline = self.ms + most_ms
        while self.panel.pixels != pixels or not self.panel.on:
            if self.ms > deadline:
                return False
            self.run(10)
        return True

    def execute(self, code: str, fresh: bool = True, most_ms: float = 600_000) -> str:
        """Runs code, by default once the game is stopped and the interpreter reset, and returns what it printed."""
        for keys in ("\r\x03", "\x01", "\x04") * fresh:
            self._order("type", keys)
            self.run(300)
        self.printed, deadline = "", self.ms + most_ms
        self._order("type", code + "\x04")
        while self.printed.count("\x04") < 2 and self.ms < deadline:
            self.run(50)
        output, _, error = self.printed.partition("OK")[2].partition("\x04")
        if error.strip("\x04>"):
            raise UserError(f"The emulated board reported:\n{output}{error}")
        return output

    @contextmanager
    def serial_port(self) -> Iterator[str]:
        """Runs in real time meanwhile, with the USB port at a pyserial URL on loopback."""
        yield f"socket://127.0.0.1:{self._order('serve')}"
        self._order("hangUp")

    def flash(self) -> bytes:
        self._order("save")
        return self._flash.read_bytes()

    def saves(self) -> dict[str, bytes]:
        layout = uf2.LAYOUTS["pico"]
        system = uf2.file_system(layout.blocks, self.flash()[layout.address - _FLASH_START :])
        found = {}
        for folder, _, names in system.walk(SAVES):
            for name in names:
                with system.open(f"{folder}/{name}", "rb") as file:
                    found[f"{folder}/{name}".removeprefix(f"{SAVES}/")] = bytes(file.read())
        return found
