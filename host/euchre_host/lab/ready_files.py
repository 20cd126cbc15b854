"""The install page's files: one for each stock board, on each model of it that a folder has MicroPython for."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ..boards import catalogue
from ..errors import UserError
from ..install import esp_image, one_file, suitability, uf2, upgrade
from ..install.ports import GET_MICROPYTHON
from ..terminal import warn

# MicroPython's plain builds, by the name of a Pico's layout or of an ESP32's chip.
DOWNLOADS = {"pico": "RPI_PICO", "pico-w": "RPI_PICO_W", "pico2": "RPI_PICO2", "pico2-w": "RPI_PICO2_W"}
DOWNLOADS |= {"esp32": "ESP32_GENERIC", "esp32-s3": "ESP32_GENERIC_S3"}
_BUILD_NAME = re.compile(r"(.+)-\d{8}-v\d")  # as micropython.org names its files


class ReadyFile(NamedTuple):
    board: str
    model: str  # a Pico's layout, the size of the flash where that matters, or nothing
    name: str
    content: bytes


def _identified(path: Path) -> tuple[str, tuple[int, ...]]:
    """What it runs on, and its version. Raises UserError for a file that the stock boards cannot use."""
    if path.suffix.lower() == ".uf2":
        firmware = uf2.read_firmware(path)
        target, code, chip = uf2.choose_layout(None, firmware)[0], firmware.code, "rp2"
    else:
        target, code, _ = image = esp_image.read_firmware(path)
        esp_image.choose_layout(path, image, None)
        chip = target
    named = _BUILD_NAME.match(path.name)
    if target not in DOWNLOADS or (named and named[1].upper() != DOWNLOADS[target]):
        raise UserError(f"The stock boards use only these builds: {', '.join(DOWNLOADS.values())}.")
    suitability.check_firmware(path, code, chip)
    return target, suitability.version_in(code)


def firmware_in(folder: Path) -> dict[str, Path]:
    """By what it runs on. Of several, the newest that the game is known to run on."""
    if not folder.is_dir():
        raise UserError(f"FIRMWARE must be a folder of MicroPython's downloads, and {folder} is not a folder.")
    found = []
    for path in sorted(folder.iterdir()):
        if path.suffix.lower() in (".uf2", ".bin") and path.is_file() and not path.name.startswith("."):
            try:
                target, version = _identified(path)
                found.append((version[:2] <= suitability.NEWEST_KNOWN, version, target, path))
            except UserError as error:
                warn(f"{path.name} is left out. {error}")
    if not found:
        raise UserError(f"{folder} has no firmware for any stock board: get some from {GET_MICROPYTHON}.")
    return {target: path for *_, target, path in sorted(found)}


def _models(board: str, chip: str, firmware: dict[str, Path], record: upgrade.Record) -> Iterator[tuple[str, bytes]]:
    if chip == "rp2":
        for layout in filter(firmware.__contains__, uf2.LAYOUTS):
            yield layout, one_file.for_a_pico(record, firmware[layout])[0]
    elif path := firmware.get(chip):
        sizes = catalogue.MEGABYTES[board]
        fixed = esp_image.choose_layout(path, esp_image.read_firmware(path), None)
        for size in sizes:
            if size * esp_image.MEGABYTE >= fixed.end or fixed.follows_flash_size:
                yield f"{size}mb" * (len(sizes) > 1), one_file.for_an_esp32(record, path, size)[0]


def ready_files(firmware: dict[str, Path]) -> Iterator[ReadyFile]:
    for board in catalogue.IN_ORDER:
        record = upgrade.fresh(board, ["ask_panel=true"] * (board in catalogue.WITH_EITHER_PANEL))
        chip = record.wiring["chip"]
        for model, content in _models(board, chip, firmware, record):
            stem = board if model in ("", "pico") else f"{board}-on-{model}"
            yield ReadyFile(board, model, stem + (".uf2" if chip == "rp2" else ".bin"), content)
