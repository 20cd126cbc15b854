"""What each board says of its battery."""

import random

import pytest

from euchre_handheld.drivers.keypad import DOWN, NO_KEY, OK
from euchre_host.boards import wiring
from euchre_sim.heap_walk import Part
from support.keeping import kept
from support.parts import board_of, connect

pytestmark = pytest.mark.usefixtures("unpainted")

GAUGED = ("odroid-go", "picocalc", "picopad")
LITHIUM = ["battery_empty_mv=3300", "battery_full_mv=4200"]
THREE_AA = ["battery_pin=29", "battery_divider=3", "battery_empty_mv=3000", "battery_full_mv=4700"]


@pytest.mark.parametrize("name", wiring.NAMES)
def test_only_a_board_with_a_battery_has_a_charge(name, switch_on):
    assert switch_on(board=name).app.hardware.charge() == (80 if name in GAUGED else -1)


@pytest.mark.parametrize(
    ("name", "changes"),
    [
        *((name, []) for name in GAUGED),
        ("pico", THREE_AA),
        ("pico", ["battery_pin=28", "battery_divider=1.5", *LITHIUM]),
        ("esp32", ["battery_pin=35", "battery_divider=2", "battery_drop_mv=200", *LITHIUM]),
        ("esp32-s3", ["battery_pin=1", "battery_divider=4.9", *LITHIUM]),
    ],
)
def test_it_follows_the_battery_down(name, changes):
    hardware = connect(board := board_of(name, changes))
    for board.battery_percent in range(100, 0, -1):
        assert hardware.charge() == board.battery_percent


@pytest.mark.parametrize(
    ("volts", "percent"), [(0, -1), (2.2, -1), (2.9, 0), (3.1, 0), (3.65, 50), (4.2, 100), (4.4, 100), (4.75, -1)]
)
def test_a_picopad_reads_by_its_makers_formula(volts, percent):
    board = board_of("picopad")
    board.cell.read_u16 = lambda: max(0, round((volts - 0.311) * 65535 / 9.9))
    assert connect(board).charge() == percent


@pytest.mark.parametrize(("volts", "percent"), [(0.28, -1), (3.25, 0), (3.75, 50), (4.2, 100), (6.2, -1)])
def test_an_odroid_go_reads_by_its_makers_formula(volts, percent):
    board = board_of("odroid-go")
    board.cell.read_uv = lambda: round(volts / 2 * 1e6)
    assert connect(board).charge() == percent


@pytest.mark.parametrize(
    ("name", "changes", "radio"), [("picopad", [], False), ("picopad", [], True), ("pico", THREE_AA, False)]
)
def test_usb_hides_the_battery_until_it_is_unplugged(name, changes, radio):
    board = board_of(name, changes)
    if radio:
        board.cell.fit_pico_w()
    hardware, board.battery_percent, seen = connect(board), 2, []
    for on_usb in (False, True, False):
        board.cell.plug_in(on_usb)
        seen.append(hardware.charge())
    assert seen == [2, -1, 2]
    assert board.Pin(25).level == radio  # a plain Pico's LED


def test_noise_never_makes_it_rise_and_a_charge_does():
    board, noise = board_of("odroid-go"), random.Random(1)
    quiet = board.cell.read_uv
    board.cell.read_uv = lambda: quiet() + round(noise.gauss(0, 12_000))  # nearly three points a reading
    hardware, board.battery_percent = connect(board), 20
    seen = [hardware.charge() for _ in range(500)]
    assert seen == sorted(seen, reverse=True)
    assert 18 <= seen[-1] <= seen[0] <= 22
    board.battery_percent = 30
    assert 28 <= hardware.charge() <= 32


@pytest.mark.parametrize("error", [OSError, ValueError])
def test_a_converter_that_fails_partway_cannot_tell(error):
    board, readings = board_of("odroid-go"), [2_000_000] * 30

    def read():
        if not readings:
            raise error
        return readings.pop()

    board.cell.read_uv = read
    assert connect(board).charge() == -1


@pytest.mark.parametrize(
    ("percent", "charging", "expected"), [(0, False, -1), (0, True, -1), (-1, False, -1), (55, True, 55)]
)
def test_a_picocalc_tells_only_what_it_has_measured(percent, charging, expected):
    hardware = connect(board := board_of("picocalc"))
    board.battery_percent, board.keyboard.charging = percent, charging
    assert hardware.charge() == expected


def test_a_picocalc_that_is_switched_off_cannot_tell_until_it_is_back():
    hardware = connect(board := board_of("picocalc"))
    board.keyboard.powered = False
    assert hardware.charge() == -1
    hardware.wait(50)
    board.keyboard.powered = True
    assert hardware.charge() == -1  # a silent keyboard is not asked, since that can hold the bus
    hardware.wait(600)
    assert hardware.charge() == 80


def test_asking_a_picocalc_loses_no_key():
    hardware, keys = connect(board := board_of("picocalc")), []
    for key in ("down", "ok", "down"):
        board.hold(key, True)
        board.hold(key, False)
    for _ in range(30):
        assert hardware.charge() == 80
        keys.append(hardware.keypad.poll())
        board.time.ms += 20
    assert [key for key in keys if key != NO_KEY] == [DOWN, OK, DOWN]


@pytest.mark.parametrize(("name", "percent"), [("odroid-go", 80), ("picopad", -1), ("picocalc", -1), ("cyd", -1)])
def test_the_heap_walks_parts_stand_in_for_a_gauge(name, percent):
    machine = Part()
    machine.Pin = machine.SPI = machine.SoftSPI = machine.PWM = machine.ADC = machine.I2C = Part
    assert kept("euchre_handheld.drivers.setup").connect(wiring.load(name), machine, machine).charge() == percent
