"""Between steps, the processor idles, and a key or a finger still ends the wait."""

import sys
from types import SimpleNamespace

import pytest

from euchre_sim.board import VirtualTime
from support.parts import board_of, connect

pytestmark = pytest.mark.usefixtures("unpainted")

TICK_MS = 10


class Time(VirtualTime):
    """Something can be made to happen in the middle of a wait."""

    def __init__(self):
        super().__init__()
        self.event, self.event_at, self.spun_ms = None, -1, 0

    def _advance(self):
        self.ms += 1
        if self.ms == self.event_at:
            self.event()

    def sleep_ms(self, ms):
        for _ in range(ms):
            self._advance()


class Esp32Time(Time):
    """As ports/esp32/mphalport.c and extmod/modselect.c wait: the task blocks only until a tick or an interrupt."""

    interrupts = True

    def _block(self):
        self._advance()
        while self.ms % TICK_MS and not (self.interrupts and self.ms == self.event_at):
            self._advance()

    def sleep_ms(self, ms):
        end = self.ms + ms
        while self.ms + TICK_MS < end:
            self._block()
        self.spun_ms += end - self.ms
        super().sleep_ms(end - self.ms)

    def ipoll(self, ms):
        end = self.ms + ms
        while self.ms < end:
            self._block()


@pytest.fixture
def power(monkeypatch):
    def power(name):
        board = board_of(name, time=Time() if name.startswith("pico") else Esp32Time())
        with monkeypatch.context() as patch:
            if board.wiring["chip"] != "rp2":
                patch.setattr(sys, "platform", "esp32")
                patch.setitem(sys.modules, "select", SimpleNamespace(poll=lambda: board.time))
            hardware = connect(board)
        board.time.spun_ms = 0
        return board, hardware

    return power


@pytest.mark.parametrize("name", ["esp32", "cyd", "odroid-go"])
@pytest.mark.parametrize("ms", [10, 100])
def test_an_esp32_idles_through_a_wait(power, name, ms):
    board, hardware = power(name)
    for step_ms in range(12):
        began = board.time.ms = board.time.ms + step_ms
        hardware.wait(ms)
        assert ms - TICK_MS < board.time.ms - began <= ms
    assert board.time.spun_ms == 0


@pytest.mark.parametrize(("name", "ms"), [("esp32", 0), ("esp32", 2), ("esp32", 9), ("pico", 10), ("picocalc", 100)])
def test_other_waits_are_exact(power, name, ms):
    board, hardware = power(name)
    began = board.time.ms
    hardware.wait(ms)
    assert board.time.ms - began == ms


@pytest.mark.parametrize(
    ("name", "most_ms"),
    [("pico", 0), ("esp32", 0), ("cyd", 0), ("pico-restouch", 0), ("picocalc", 20), ("odroid-go", 30)],
)
@pytest.mark.parametrize("after_ms", [1, 7, 33])
def test_a_key_or_a_finger_ends_a_wait(power, name, most_ms, after_ms):
    board, hardware = power(name)
    time = board.time
    time.interrupts = name != "odroid-go" and any(
        pin.handler for pin in board.Pin.pins.values()
    )  # its arrows have none
    time.event = (lambda: board.touch.press(9, 9)) if board.touch else (lambda: board.hold("down", True))
    time.event_at = time.ms + after_ms
    hardware.wait(100)
    assert 0 <= time.ms - time.event_at <= most_ms


def test_a_press_that_came_just_before_is_not_kept_waiting(power):
    board, hardware = power("esp32")
    began = board.time.ms
    board.hold("down", True)
    hardware.wait(100)
    assert board.time.ms - began == 1
