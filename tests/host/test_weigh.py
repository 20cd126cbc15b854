"""What `make weigh` makes of an emulated board's output."""

import pytest

from euchre_host.errors import UserError
from euchre_host.lab import esp32, weigh

BOOT = ["rst:0x1 (POWERON_RESET),boot:0x12 (SPI_FAST_FLASH_BOOT)", "entry 0x400805ac", "walker 3440", "table 120000"]


def readings(*printed):
    return list(weigh.readings(esp32.until_stopped([*BOOT, *printed])))


def test_a_finished_walk_gives_its_readings():
    assert readings(weigh.DONE, "MicroPython v1.26.1 on 2025-09-11") == [("walker", 3440), ("table", 120_000)]


@pytest.mark.parametrize("last", [["MicroPython v1.26.1"], ["rst:0xc (SW_CPU_RESET)", weigh.DONE], []])
def test_a_walk_that_ends_early_is_an_error_and_no_figure(last):
    with pytest.raises(UserError, match="MemoryError"):
        readings("MemoryError: memory allocation failed", *last)


def test_it_fails_past_the_limit_and_names_the_screen(capsys):
    weigh.judge({"menu": 100_000, "table": 140_000})
    assert "140,000" in capsys.readouterr().out
    with pytest.raises(UserError, match=r"140,000 bytes: pause\."):
        weigh.judge({"table": 140_000, "pause": 140_001})
