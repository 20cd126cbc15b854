from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from euchre_host.boards import wiring
from euchre_host.boards.chips import PINS, pin_name
from euchre_host.boards.diagram import diagrams
from euchre_host.boards.settings import KEYS
from euchre_host.errors import UserError
from euchre_host.lab.pictures import PICTURES

OWN = 'controller = "ili9341"\nsck = 10\nmosi = 11\nrotation = 90\n'


@pytest.mark.parametrize(
    "saved",
    [
        OWN.encode("utf-8-sig"),
        OWN.encode("utf-16"),
        OWN.replace("\n", "\r\n").encode(),
        OWN.replace(" ", "\N{NO-BREAK SPACE}").encode(),  # copied from a web page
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
        ("pico", "right=none", "needs a pin for 'right'"),
        ("pico", "link_tx=4", "used twice"),
        ("pico", "link_tx=9", "a UART's TX needs GP0, 4, 8"),
        ("pico", "link_rx=9", "different UARTs"),
        ("pico", "touch=xpt2046", "needs a pin for 'touch_miso'"),
        ("esp32", "link_tx=35", "inputs only"),
        ("esp32", "link_rx=3", "USB serial link"),
        ("esp32-s3", "ok=19", "carry USB"),
        ("esp32-s3", "ok=23", "an ESP32-S3 has no such pin"),
        ("esp32-s3", "dc=30", "flash chip"),
        ("esp32-s3", "chip=esp32-c3", "flash chip"),
        ("cyd", "touch_cs=36", "inputs only"),
        ("cyd", "touch_mosi=none", "needs a pin for 'touch_mosi'"),
        ("cyd", "touch_x=300,400", "at least 1000 apart"),
        ("pico-restouch", "touch_miso=4", "'touch_miso' needs GP8, 12 or 28"),
        ("pico-restouch", "cs=none", "needs a pin for 'cs'"),
        ("pico-display", "key_labels=A,A,X,Y", "four different"),
        ("picocalc", "keyboard_scl=9", "different I2C buses"),
        ("picocalc", "ok=2", "both give keys"),
        ("pico", "battery_pin=29", "also needs 'battery_divider', 'battery_empty_mv', 'battery_full_mv'"),
        ("pico", "battery_full_mv=4200", "also needs 'battery_pin'"),
        ("picopad", "battery_pin=22", "or GP29 for VSYS"),
        ("picopad", "ok=29", "brings out only"),
        ("picopad", "battery_divider=2", "must be 3"),
        ("picopad", "battery_divider=0", "from 1 to 20"),
        ("picopad", "battery_divider=nan", "from 1 to 20"),
        ("picopad", "battery_full_mv=4.2", "whole millivolts"),
        ("picopad", "battery_drop_mv=3000", "from 0 to 800"),
        ("picopad", "battery_empty_mv=4100", "at least 200 above"),
        ("odroid-go", "battery_pin=2", "to read a voltage"),
        ("odroid-go", "battery_pin=35", "used twice"),
        ("odroid-go", "battery_divider=1", "4200 mV on GPIO36"),
        ("pica", "ok=7", "no board 'pica'"),
    ],
)
def test_a_mistake_is_named(board, change, cause):
    with pytest.raises(UserError, match=cause):
        wiring.load(board, [change])


@given(st.sampled_from(wiring.NAMES), st.sampled_from(KEYS), st.text() | st.integers(0, 50) | st.just("none"))
def test_any_value_gives_a_sound_wiring_or_a_message(board, key, value):
    with suppress(UserError):
        read = wiring.load(board, [f"{key}={value}"])
        pins = [read[job] for job in PINS if job in read]
        assert len(set(pins)) == len(pins)


def test_the_guides_diagrams_follow_the_board_files():
    for name, drawing in diagrams().items():
        assert (PICTURES / name).read_text("utf-8") == drawing, "make pictures"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("\n" * 99_000 + "ok = 7", "may have 2,000"),
        (" \r" * 49_000, "may have 2,000"),
        ("a." * 20_000 + "a = 1", "limit of 1,000 characters"),
        ("ok = " + "9" * 5000, "limit of 1,000 characters"),
        ("[" + "a." * 3000 + "a]", "limit of 1,000 characters"),
        ("[" + "a." * 490 + "a]\n" + "a." * 490 + "a = 1", "more than 16 parts"),
        ("'a' . \"b\"." * 50 + "c = 1", "more than 16 parts"),
        ("[a.b.c]\nok = 7", "nested too deeply"),
        ("ok = " + "[\n" * 900 + "]\n" * 900, "within one another"),
        ("ok = " + "[\n" * 90 + "]\n" * 90, "nested too deeply"),
        ("ok = 0x" + "f" * 900, "must be a pin"),
        ("spi_hz = 1e999", "from 1 to 80 MHz"),
        ("# a comment\n" * 20_000, "too large"),
    ],
    ids=lambda value: value[:12],
)
def test_a_file_past_a_limit_gets_a_short_message(tmp_path, text, cause):
    (path := tmp_path / "mine.toml").write_text(text)
    with pytest.raises(UserError, match=cause) as refusal:
        wiring.load(str(path))
    assert len(str(refusal.value)) < len(str(path)) + 200


@pytest.mark.parametrize(
    "change", ["ok=" + "9" * 5000, "spi_hz=1." + "0" * 5000, "a." * 20_000, "hold_high=" + "1," * 600]
)
def test_a_change_past_the_limit_is_refused(change):
    with pytest.raises(UserError, match=r"^.{,80}limit of 1,000 characters"):
        wiring.load("pico", [change])


@pytest.mark.parametrize(
    ("board", "changes", "link"),
    [
        ("pico", [], (0, 1, 0)),
        ("pico", ["link_tx=8", "link_rx=9"], (8, 9, 1)),
        ("pico", ["link_tx=28"], (28, 1, 0)),
        ("picocalc", [], (4, 5, 1)),
        ("cyd", [], (27, 22, 1)),
        ("pico", ["link_tx=none"], None),
        ("pico", ["ok=0"], None),
        ("picopad", ["hold_high=1"], None),
        ("esp32", ["dc=16", "reset=17"], None),
        ("odroid-go", ["reset=4"], None),
        ("pico", ["chip=esp32", "mosi=23", "ok=27", "back=13", "left=25", "reset=14"], None),
    ],
)
def test_the_link_has_its_pins_unless_they_were_wanted_for_something_else(board, changes, link):
    read = wiring.load(board, changes)
    assert tuple(read.get(key) for key in ("link_tx", "link_rx", "link_uart")) == (link or (None,) * 3)


@pytest.mark.parametrize(
    ("board", "changes", "pins"),
    [
        ("odroid-go", [], (36, 4)),
        ("odroid-go", ["reset=4"], (36, None)),
        ("odroid-go", ["link_rx=36"], (None, 4)),
        ("odroid-go", ["pad_vertical=36"], (None, 4)),
        ("odroid-go", ["pad_vertical=36", "reset=4"], (None, None)),
        ("picopad", ["battery_pin=none"], (None, 0)),
        ("picopad", ["battery_pin=GP28", "battery_divider=1.47", "battery_drop_mv=none"], (28, 0)),
        ("picopad", ["chip=esp32", "mosi=23", "ok=27", "back=13", "left=25", "reset=14"], (None, None)),
    ],
)
def test_the_gauge_has_its_pin_unless_that_was_wanted_for_something_else(board, changes, pins):
    read = wiring.load(board, changes)
    assert (read.get("battery_pin"), read.get("link_tx")) == pins
    assert wiring.checked_again(read) == read


@pytest.mark.parametrize("board", wiring.NAMES)
def test_the_guide_has_each_boards_command_and_link_pins(board):
    guide, read = (PICTURES.parent / "build.md").read_text("utf-8"), wiring.load(board)
    assert f"`euchre flash --board {board}`" in guide
    pins = " | ".join(pin_name(read["chip"], read[key]) for key in ("link_tx", "link_rx"))
    assert any(f"`{board}`" in line and f"| {pins} |" in line for line in guide.splitlines())


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('chip = "ESP32-S2"', {"chip": "esp32-s2", "sck": 12, "spi": 1}),
        ("chip = esp32c3\nsck=6\nmosi=7\ndc=5\nup=0\ndown=1\nright=3\nok=4", {"chip": "esp32-c3", "left": None}),
        ("touch_cs = 13\ntouch_irq = 14\nmiso = 0", {"touch": "xpt2046", "touch_sck": None, "link_tx": None}),
        ("touch_cs=13\ntouch_irq=14\ntouch_miso=0\ntouch_sck=18\ntouch_mosi=19", {"touch_sck": None}),
        ("keyboard = picocalc\nkeyboard_sda = 4\nkeyboard_scl = 5", {"i2c": 0, "up": None}),
        ('left = none\nkey_labels = "a h m w"', {"key_labels": ["A", "H", "M", "W"]}),
        ('base = "cyd"\ntouch = none\nup=18\ndown=19\nright=23\nok=5', {"touch": None, "touch_cs": None}),
    ],
)
def test_ones_own_wiring_can_use_every_chip_and_input(tmp_path, text, expected):
    (path := tmp_path / "mine.toml").write_text(text)
    read = wiring.load(str(path))
    assert {key: read.get(key) for key in expected} == expected


@pytest.mark.parametrize(
    "line",
    [
        'controller = "\\u001b[2J"',
        '"\\u001b[2J" = 1',
        'base = "\\u001b[2J"',
        'sck = "\\u001b[2J"',
        'hold_high = ["\\u009b2J"]',
        'spi_hz = "\\u001b]0;title\\u0007"',
    ],
)
def test_a_board_files_escapes_reach_the_terminal_as_text(euchre, tmp_path, line):
    (tmp_path / "mine.toml").write_text(line)
    printed = euchre("play", "--headless", "--board", tmp_path / "mine.toml", fails="mine.toml")
    assert printed.replace("\n", "").isprintable()
