"""Makes one drag-and-drop file for a Pico: a file system with the game, and MicroPython if given."""

import struct
from pathlib import Path
from typing import NamedTuple

from littlefs import LittleFS

from ..errors import UserError
from ..textfile import read_bytes
from . import littlefs_image
from .littlefs_image import SECTOR

_MAGIC, _END_MAGIC = (0x0A324655, 0x9E5D5157), 0x0AB16F30
_HEADER = struct.Struct("<8I")
_HAS_FAMILY = 0x2000
_RP2040, _ABSOLUTE, _RP2350_ARM = 0xE48BFF56, 0xE48BFF57, 0xE48BFF59
_PAGE = 256
_GEOMETRY = littlefs_image.Geometry(program_size=_PAGE, cache_size=1024)


class Layout(NamedTuple):
    """Where a MicroPython build keeps its files. With the wrong one, it silently formats them away."""

    board_name: bytes
    family: int
    address: int
    blocks: int


LAYOUTS = {
    "pico": Layout(b"Raspberry Pi Pico with RP2040", _RP2040, 0x100A0000, 352),
    "pico-w": Layout(b"Raspberry Pi Pico W with RP2040", _RP2040, 0x1012C000, 212),
    "pico2": Layout(b"Raspberry Pi Pico2 with RP2350", _RP2350_ARM, 0x10100000, 768),
    "pico2-w": Layout(b"Raspberry Pi Pico 2 W with RP2350", _RP2350_ARM, 0x10180000, 640),
}


class Firmware(NamedTuple):
    preamble: bytes  # an RP2350 image starts with a block of another family, which must stay first
    family: int
    pages: dict[int, bytes]

    @property
    def code(self) -> bytes:
        return b"".join(self.pages[address] for address in sorted(self.pages))

    @property
    def layout(self) -> str | None:
        code = self.code
        return next((name for name, layout in LAYOUTS.items() if layout.board_name in code), None)


def read_firmware(path: Path) -> Firmware:
    data = read_bytes(path, 32_000_000)
    preamble, family, pages = b"", 0, {}
    for start in range(0, len(data), 512):
        block = data[start : start + 512]
        if len(block) < 512 or _HEADER.unpack_from(block)[:2] != _MAGIC:
            raise UserError(f"{path} is not a UF2 file, or is cut short.")
        _, _, _, address, size, _, _, block_family = _HEADER.unpack_from(block)
        if block_family == _ABSOLUTE:
            preamble += block
        else:
            family, pages[address] = block_family, block[32 : 32 + size]
    if not pages:
        raise UserError(f"{path} holds no firmware.")
    return Firmware(preamble, family, pages)


def choose_layout(name: str | None, firmware: Firmware | None) -> str:
    if not firmware:
        return name or "pico"
    found = firmware.layout
    if name and found and name != found:
        raise UserError(f"The firmware is for the {found} layout, not {name}: leave out --layout.")
    name = name or found
    if not name:
        raise UserError(f"The firmware is not MicroPython for a known Pico: give --layout ({', '.join(LAYOUTS)}).")
    if firmware.family != LAYOUTS[name].family or max(firmware.pages) >= LAYOUTS[name].address:
        raise UserError(f"The firmware does not fit the {name} layout: use MicroPython's Arm build for that board.")
    return name


def file_system(blocks: int, image: bytes | None = None) -> LittleFS:
    """littlefs as MicroPython's rp2 port sets it up: empty, or mounted on an image."""
    return littlefs_image.mounted(blocks, _GEOMETRY, image)


def build(files: dict[str, bytes], layout: Layout, firmware: Firmware | None) -> bytes:
    image = littlefs_image.holding(files, layout.blocks, _GEOMETRY)
    pages = dict(firmware.pages) if firmware else {}
    for address in list(pages):  # an RP2040 can drop a part-filled sector that has more after it (erratum E14)
        for page in range(address - address % SECTOR, address - address % SECTOR + SECTOR, _PAGE):
            pages.setdefault(page, b"\xff" * _PAGE)
    pages |= {layout.address + at: image[at : at + _PAGE] for at in range(0, len(image), _PAGE)}
    blocks = [
        _HEADER.pack(*_MAGIC, _HAS_FAMILY, address, _PAGE, number, len(pages), layout.family)
        + pages[address].ljust(476, b"\0")
        + struct.pack("<I", _END_MAGIC)
        for number, address in enumerate(sorted(pages))
    ]
    return (firmware.preamble if firmware else b"") + b"".join(blocks)
