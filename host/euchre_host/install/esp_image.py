"""Makes one file for a blank ESP32: MicroPython, and a file system with the game. It is written at offset 0."""

import struct
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ..errors import UserError
from ..textfile import read_bytes
from . import littlefs_image
from .littlefs_image import SECTOR
from .ports import GET_MICROPYTHON

MEGABYTE = 1 << 20
_LARGEST_FLASH = 32 * MEGABYTE
_GEOMETRY = littlefs_image.Geometry(program_size=32, cache_size=128)
_ERASED = b"\xff"

# What the bootloader and the application start with: magic, count of segments, flash size and speed, chip.
_HEADER, _MAGIC = struct.Struct("<BBxB8xH10x"), 0xE9
_SEGMENT = struct.Struct("<4xI")  # its length
_CHIPS = {0: "", 2: "-s2", 5: "-c3", 9: "-s3", 12: "-c2", 13: "-c6", 16: "-h2", 18: "-p4", 23: "-c5"}
_LATE_BOOTLOADERS = {"esp32": 0x1000, "esp32-s2": 0x1000}  # the other chips that we run on have it at 0

_TABLE, _TABLE_END = 0x8000, 0x8C00
_ENTRY, _ENTRY_MAGIC = struct.Struct("<HBxII16s4x"), 0x50AA
_APPLICATION, _DATA = 0, 1


class Partition(NamedTuple):
    kind: int
    start: int
    size: int
    label: bytes

    @property
    def end(self) -> int:
        return self.start + self.size


class Firmware(NamedTuple):
    chip: str
    flash: bytes  # from offset 0
    flash_size: int  # the least that it was built for


class Layout(NamedTuple):
    """Where MicroPython looks for its files. It takes a file system of another size for a corrupt one."""

    start: int
    end: int
    follows_flash_size: bool


def read_firmware(path: Path) -> Firmware:
    """MicroPython's download starts with the bootloader, wherever the chip wants that."""
    data = read_bytes(path, 40_000_000).lstrip(_ERASED)
    if len(data) < _HEADER.size or data[0] != _MAGIC:
        raise UserError(f"{path} is not firmware for an ESP32: get the .bin file from {GET_MICROPYTHON}.")
    _, _, size_and_speed, number = _HEADER.unpack_from(data)
    chip = "esp32" + _CHIPS.get(number, f" of type {number}")
    return Firmware(chip, _ERASED * _LATE_BOOTLOADERS.get(chip, 0) + data, MEGABYTE << (size_and_speed >> 4))


def _partitions(flash: bytes) -> Iterator[Partition]:
    for magic, kind, start, size, label in _ENTRY.iter_unpack(flash[:_TABLE_END].ljust(_TABLE_END, _ERASED)[_TABLE:]):
        if magic != _ENTRY_MAGIC:
            return
        yield Partition(kind, start, size, label.partition(b"\0")[0])


def _is_whole(flash: bytes, application: int) -> bool:
    try:
        magic, segments, _, _ = _HEADER.unpack_from(flash, application)
        end = application + _HEADER.size
        for _ in range(segments):
            end += _SEGMENT.size + _SEGMENT.unpack_from(flash, end)[0]
    except struct.error:
        return False
    return bool(magic == _MAGIC and end < len(flash))  # a checksum follows


def choose_layout(path: Path, firmware: Firmware, flash_size: int | None) -> Layout:
    """The partition called vfs. Since 1.26 there is usually none, and all flash after the last partition is used."""
    partitions = list(_partitions(firmware.flash))
    applications = [partition.start for partition in partitions if partition.kind == _APPLICATION]
    if not applications:
        raise UserError(f"{path} has no partition table: use MicroPython's whole .bin file, not the .app-bin.")
    last = max(partition.end for partition in partitions)
    if max(last, firmware.flash_size) > _LARGEST_FLASH or not _is_whole(firmware.flash, min(applications)):
        raise UserError(f"{path} is cut short or damaged: download it again.")
    named = {partition.label: partition for partition in partitions if partition.kind == _DATA}
    if b"vfs" in named:
        layout = Layout(named[b"vfs"].start, named[b"vfs"].end, False)
    elif b"ffat" in named:
        raise UserError(f"{path} keeps its files on FAT: put it on the board by itself, and use `euchre flash`.")
    else:
        layout = Layout(last, flash_size or firmware.flash_size, True)
    if layout.end <= layout.start or (flash_size and flash_size < last):
        size = (flash_size or firmware.flash_size) // MEGABYTE
        raise UserError(f"{path} needs more than {size} MB of flash: check --flash-size, or use another build.")
    if firmware.flash[layout.start : layout.end].strip(_ERASED):
        raise UserError(f"{path} already holds a file system: give MicroPython's own .bin file.")
    return layout


def build(files: dict[str, bytes], layout: Layout, firmware: Firmware) -> bytes:
    """Unused sectors are included, so that nothing is left of a file system that was there."""
    image = littlefs_image.holding(files, (layout.end - layout.start) // SECTOR, _GEOMETRY)
    return firmware.flash[: layout.start].ljust(layout.start, _ERASED) + image + firmware.flash[layout.end :]


def holds_only_the_game(path: Path) -> bool:
    """Whether it is a file that build() made."""
    fits = path.stat().st_size <= _LARGEST_FLASH
    return fits and littlefs_image.ends_with_only_the_game(path.read_bytes(), _GEOMETRY)
