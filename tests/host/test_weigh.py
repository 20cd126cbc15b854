"""What `make weigh` makes of an emulated ESP32's output."""

import pytest

from euchre_host.errors import UserError
from euchre_host.lab import esp32

BOOT = ["rst:0x1 (POWERON_RESET),boot:0x12 (SPI_FAST_FLASH_BOOT)", "entry 0x400805ac", "before 3440", "table 120000"]


def test_a_finished_walk_gives_its_readings():
    printed = iter([*BOOT, esp32._DONE, "MicroPython v1.26.1 on 2025-09-11"])
    assert list(esp32._readings(printed)) == [("before", 3440), ("table", 120_000)]


@pytest.mark.parametrize("last", [["MicroPython v1.26.1"], ["rst:0xc (SW_CPU_RESET)"], []])
def test_a_walk_that_ends_early_is_an_error_and_no_figure(last):
    with pytest.raises(UserError, match="MemoryError"):
        list(esp32._readings(iter([*BOOT, "MemoryError: memory allocation failed", *last])))
