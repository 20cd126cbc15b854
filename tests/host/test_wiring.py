from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from euchre_host.boards import wiring
from euchre_host.boards.chips import PINS
from euchre_host.boards.diagram import diagram
from euchre_host.errors import UserError
from euchre_host.lab.pictures import PICTURES

OWN = 'controller = "ili9341"\nsck = 10\nmosi = 11\nrotation = 90\n'


@pytest.mark.parametrize(
    "saved",
    [
        OWN.encode("utf-8-sig"),
        OWN.encode("utf-16"),
        OWN.replace("\n", "\r\n").encode(),
        OWN.upper().encode(),
        OWN.replace("10", '"GP10"').replace("11", "gpio11").encode(),
        f"[display]\n{OWN}".encode(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, saved):
    (path := tmp_path / "mine.toml").write_bytes(saved)
    read = wiring.load(str(path))
    assert read == wiring.load("pico", ["controller=ili9341", "sck=10", "mosi=11", "rotation=90"])
    assert (read["spi"], read["colour_order"], read["invert"], read["ok"]) == (1, "bgr", False, 7)


@pytest.mark.parametrize(
    ("board", "change", "cause"),
    [
        ("pico", "rotaton=90", "Did you mean 'rotation'"),
        ("pico", "rotation", "key=value"),
        ("pico", "rotation=45", "one of 0, 90, 180, 270"),
        ("pico", "ok=GP4", "GP4 is used twice, for 'up' and 'ok'"),
        ("pico", "sck=9", "the SPI clock needs"),
        ("pico", "sck=10", "different SPI buses"),
        ("pico", "ok=25", "brings out only"),
        ("pico", "ok=seven", "written like GP18"),
        ("pico", "ok=none", "needs a pin for 'ok'"),
        ("pico", "piezo=0", "PWM slice"),
        ("pico", "spi_hz=31", "from 1 to 80 MHz"),
        ("esp32", "dc=34", "inputs only"),
        ("esp32", "ok=36", "no pull-up"),
        ("esp32", "cs=6", "flash chip"),
        ("esp32", "sck=5", "26.7 MHz"),
        ("pica", "ok=7", "no board 'pica'"),
    ],
)
def test_a_mistake_is_named(board, change, cause):
    with pytest.raises(UserError, match=cause):
        wiring.load(board, [change])


@given(st.sampled_from([*PINS, "spi_hz", "rotation", "base", "chip", "hold_high"]), st.text() | st.integers(0, 45))
def test_any_value_gives_a_sound_wiring_or_a_message(key, value):
    with suppress(UserError):
        read = wiring.load("pico", [f"{key}={value}"])
        pins = [read[job] for job in PINS if job in read]
        assert len(set(pins)) == len(pins)


@pytest.mark.parametrize("board", ["pico", "esp32"])
def test_the_guides_diagrams_follow_the_board_files(board):
    assert (PICTURES / f"wiring-{board}.svg").read_text("utf-8") == diagram(wiring.load(board)), "make pictures"
