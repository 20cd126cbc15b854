"""A resistive panel is noisy, and fingers slide, bounce and rest on it."""

import random

import pytest

from euchre_handheld.drivers import xpt2046
from euchre_sim.board import WiringError
from euchre_sim.touch_chip import TouchError
from support.parts import board_of, connect


class Bench:
    """Polls as the app does while a finger is down."""

    def __init__(self, board):
        self.board, self.glass, self.hardware, self.events = board, board.touch, connect(board), []
        self.touch = self.hardware.touch
        self.wait(2)

    def wait(self, ms):
        for _ in range(ms // 2):
            if event := self.touch.poll():
                self.events.append(event)
            self.board.time.ms += 2

    def trace(self, *points, ms=2):
        for point in points:
            self.glass.press(*point)
            self.wait(ms)

    def lift(self, ms=60):
        self.glass.lift()
        self.wait(ms)

    def taps(self):
        return [(x, y) for x, y, tapped in self.events if tapped]


@pytest.fixture(params=["cyd", "pico-restouch"])
def bench(request):
    return Bench(board_of(request.param))


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
@pytest.mark.parametrize("changes", [[], ["touch_swap=true"], ["touch_x=300,3800", "touch_y=3800,300"]])
def test_a_finger_settles_and_then_taps_where_it_is(rotation, changes):
    bench = Bench(board_of("cyd", [f"rotation={rotation}", *changes]))
    width, height = bench.board.panel.size()
    points = [(0, 0), (width - 1, 0), (17, height - 1), (101, 57)]
    for point in points:
        bench.trace(point, ms=40)
        bench.lift()
    assert bench.events == [(*point, tapped) for point in points for tapped in (False, True)]


@pytest.mark.parametrize(
    ("board", "top_left", "bottom_right"),
    [("cyd", (3880, 270), (290, 3780)), ("pico-restouch", (290, 3860), (3790, 310))],
)
def test_the_stock_calibration_has_the_readings_of_the_real_glass(board, top_left, bottom_right):
    """What commands 0xD0 and 0x90 give in two corners of the picture, as other drivers for these boards have it."""
    bench = Bench(board_of(board))
    for first, second in (top_left, bottom_right):
        bench.glass.press(0, 0)
        bench.glass.levels |= {5: first, 1: second}
        bench.wait(40)
        bench.lift()
    assert bench.taps() == [(0, 0), tuple(side - 1 for side in bench.board.panel.size())]


def test_jitter_and_wild_samples_neither_lose_a_tap_nor_move_it(bench):
    chance = random.Random(1)
    bench.glass.noise = lambda: chance.randrange(-2000, 2000) if chance.random() < 0.05 else chance.randrange(-30, 31)
    for _ in range(100):
        bench.trace((chance.randrange(240), 30), (100, 120, 200))  # astray as it lands, then too light
        bench.trace((100, 120), ms=80)
        bench.trace((chance.randrange(240), 30, 200))
        bench.lift()
    assert len(bench.taps()) == 100
    assert all(abs(x - 100) <= 3 and abs(y - 120) <= 3 for x, y, _ in bench.events)


def test_noise_alone_is_no_touch(bench):
    chance = random.Random(2)
    for _ in range(200):
        bench.trace(*[(chance.randrange(240), chance.randrange(240)) for _ in range(chance.randrange(1, 30))])
        bench.lift()
    bench.glass.noise = lambda: chance.randrange(-900, 900)
    bench.trace((100, 100), ms=2000)
    bench.lift()
    assert bench.events == []


@pytest.mark.parametrize("press", [{"ms": 4}, {"ms": 20}, {"ms": 300, "pressure": 300}])
def test_a_brush_or_a_light_touch_is_no_tap(bench, press):
    bench.trace((100, 100, press.get("pressure", 1500)), ms=press["ms"])
    bench.lift()
    assert bench.taps() == []


@pytest.mark.parametrize("step", [1, 3, 9, 20])
@pytest.mark.parametrize("back", [False, True])
@pytest.mark.parametrize("rest_first_ms", [2, 60])
def test_a_slide_is_no_tap_even_if_it_stops_or_comes_back(bench, step, back, rest_first_ms):
    way = [(x, 100) for x in range(20, 140, step)]
    bench.trace(way[0], ms=rest_first_ms)
    bench.trace(*way, *(way[::-1] if back else []))
    bench.wait(100)
    bench.lift()
    assert bench.taps() == []


def test_a_slide_that_was_hardly_seen_is_no_tap(bench):
    for ending in ([(160, 100)], [(x, 100, 200) for x in range(100, 160)]):  # while the screen was drawn; too lightly
        bench.trace((100, 100), ms=40)
        bench.trace(*ending)
        bench.lift()
    assert bench.taps() == []


@pytest.mark.parametrize("gap_ms", [2, 8, 20])
def test_a_contact_that_breaks_for_a_moment_is_one_tap(bench, gap_ms):
    for _ in range(4):
        bench.trace((100, 100), ms=50)
        bench.lift(gap_ms)
    bench.wait(60)
    assert bench.taps() == [(100, 100)]


@pytest.mark.parametrize("polled_first", [False, True])
def test_a_tap_that_was_only_glanced_at_is_heard_afterwards_with_its_age(bench, polled_first):
    bench.trace((100, 100), ms=2 * polled_first)
    bench.touch.glance()
    bench.glass.lift()
    bench.board.time.ms += 500
    bench.touch.glance()
    assert bench.touch.poll() == (100, 100, True)
    assert 480 <= bench.touch.waited <= 500


def test_a_glance_takes_no_time_without_a_finger_and_does_not_wait_for_a_light_one(bench):
    began = bench.board.time.ms
    bench.touch.glance()
    assert bench.board.time.ms == began
    bench.glass.press(100, 100, 300)
    bench.touch.glance()
    assert bench.board.time.ms - began <= 20
    bench.lift()
    assert bench.events == []


def test_a_cancelled_touch_gives_no_tap_and_the_next_does(bench):
    bench.trace((10, 10), ms=20)
    bench.touch.cancel()
    bench.wait(100)
    bench.lift()
    bench.touch.cancel()  # with no finger there, as when a key wakes the screen
    bench.wait(2)
    bench.trace((50, 50), ms=40)
    bench.lift()
    assert (bench.taps(), bench.touch.down) == ([(50, 50)], False)


def test_a_finger_that_was_down_at_power_on_gives_nothing():
    board = board_of("cyd")
    board.touch.press(100, 100)
    bench = Bench(board)
    bench.wait(500)
    bench.lift()
    assert bench.events == []


def test_the_display_has_its_bus_back_after_a_reading():
    bench = Bench(board_of("pico-restouch", ["spi_mode=3"]))
    bench.trace((100, 100), ms=20)
    bench.hardware.panel.switch_on()
    assert bench.board.panel.on


def test_the_models_object_to_each_others_clock_and_select(monkeypatch):
    bench = Bench(board_of("pico-restouch"))
    panel = bench.hardware.panel
    panel.open_window(0, 0, 1, 1)
    with pytest.raises(WiringError, match="while the display was selected"):
        bench.trace((100, 100))
    with pytest.raises(WiringError, match="while the touch chip was selected"):
        panel.switch_on()
    bench.board.pin("touch_cs")(1)
    with pytest.raises(WiringError, match="written at 1000000 Hz"):
        panel.switch_on()
    monkeypatch.setattr(xpt2046, "_TOUCH_HZ", 62_500_000)
    with pytest.raises(TouchError, match="read at 62500000 Hz"):
        connect(board_of("pico-restouch"))
