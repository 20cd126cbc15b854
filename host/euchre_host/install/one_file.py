"""The one file that puts the game on a blank board, for `euchre build` and the install page."""

from pathlib import Path

from ..errors import UserError
from ..translations import LANGUAGES
from . import esp_image, suitability, uf2
from .flash import files_for
from .upgrade import Record


def _game(record: Record, languages: tuple[str, ...]) -> dict[str, bytes]:
    return files_for(record, suitability.ARCHITECTURES[record.wiring["chip"]], languages)


def for_a_pico(
    record: Record, path: Path | None, layout_name: str | None = None, languages: tuple[str, ...] = LANGUAGES
) -> tuple[bytes, str]:
    """With the name of its layout. `path` is MicroPython's own file, without which this holds only the game."""
    firmware = uf2.read_firmware(path) if path else None
    if path and firmware:
        suitability.check_firmware(path, firmware.code, "rp2", bool(firmware.board))
    name, layout = uf2.choose_layout(layout_name, firmware)
    return uf2.build(_game(record, languages), layout, firmware), name


def for_an_esp32(
    record: Record, path: Path, megabytes: int | None, languages: tuple[str, ...] = LANGUAGES
) -> tuple[bytes, esp_image.Layout]:
    """`megabytes` is the size of the board's flash, if that is known."""
    chip, firmware = record.wiring["chip"], esp_image.read_firmware(path)
    suitability.check_chip(f"{path} is for", firmware.chip, chip, "download MicroPython for that chip")
    layout = esp_image.choose_layout(path, firmware, megabytes * esp_image.MEGABYTE if megabytes else None)
    suitability.check_firmware(path, firmware.flash, chip)
    if layout.follows_flash_size and not megabytes:
        raise UserError(
            "This firmware finds its files by the size of the flash, and this board comes in several: "
            "give --flash-size, such as 8MB. `esptool flash-id` shows it."
        )
    return esp_image.build(_game(record, languages), layout, firmware), layout
