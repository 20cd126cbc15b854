"""Makes one drag-and-drop file for a Pico: a file system with the game, and MicroPython if given."""

import re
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
_PAGE, _FLASH, _LARGEST_FLASH = 256, 0x10000000, 16 << 20
_BINARY_INFO = re.compile(rb"\xf2\xeb\x88\x71(.{8}).{4}\x90\xa3\x1a\xe7", re.DOTALL)  # its two ends
_BLOCK_DEVICE = 7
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
    def board(self) -> str | None:
        """The layout whose board it names."""
        code = self.code
        return next((name for name, layout in LAYOUTS.items() if layout.board_name in code), None)

    def at(self, address: int, size: int) -> bytes:
        first = address - address % _PAGE
        around = b"".join(self.pages.get(page, bytes(_PAGE)) for page in range(first, address + size, _PAGE))
        return around[address - first :][:size].ljust(size, b"\0")

    @property
    def own_layout(self) -> Layout | None:
        """From the block device in its binary info, which is the table that picotool reads."""
        header = _BINARY_INFO.search(self.at(_FLASH, SECTOR))
        start, end = struct.unpack("<II", header[1]) if header else (0, 0)
        for (entry,) in struct.iter_unpack("<I", self.at(start, min(max(0, end - start), SECTOR) & ~3)):
            kind, name, address, size = struct.unpack("<H2xIII", self.at(entry, 16))
            if kind == _BLOCK_DEVICE and self.at(name, 12) == b"MicroPython\0" and 0 < size <= _LARGEST_FLASH:
                return Layout(b"", self.family, address, size // SECTOR)
        return None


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


def choose_layout(name: str | None, firmware: Firmware | None) -> tuple[str, Layout]:
    """Its name too. Another maker's build may have a Pico's name, and keep its files elsewhere."""
    if not firmware:
        return name or "pico", LAYOUTS[name or "pico"]
    own, found = firmware.own_layout, firmware.board
    if own:
        found = next((known for known, layout in LAYOUTS.items() if layout[1:] == own[1:]), "firmware's own")
    if name and found and name != found:
        raise UserError(f"The firmware is for the {found} layout, not {name}: leave out --layout.")
    name = name or found
    if not name:
        raise UserError(f"The firmware is not MicroPython for a known Pico: give --layout ({', '.join(LAYOUTS)}).")
    layout = own or LAYOUTS[name]
    if firmware.family not in {layout.family} & {_RP2040, _RP2350_ARM} or max(firmware.pages) >= layout.address:
        raise UserError(
            f"The firmware does not fit the {name} layout: use MicroPython's Arm build, with no files in it."
        )
    return name, layout


def holds_only_the_game(path: Path) -> bool:
    """Whether it is a file that build() made."""
    try:
        pages = read_firmware(path).pages
    except UserError:
        return False
    start = max(pages)
    while start - _PAGE in pages:
        start -= _PAGE
    return littlefs_image.ends_with_only_the_game(b"".join(pages[at] for at in sorted(pages) if at >= start), _GEOMETRY)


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
