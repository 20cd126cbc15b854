"""Real switches bounce, stick and close together."""

import random

import pytest

from euchre_handheld.drivers.keypad import DOWN, LEFT, NO_KEY, OK, REPEAT, RIGHT, UP


class Bench:
    """The keypad of a simulated board, polled each millisecond."""

    def __init__(self, handheld):
        self.board, self.keypad, self.keys = handheld.board, handheld.app.hardware.keypad, []

    def wait(self, ms):
        for _ in range(ms):
            self.board.time.ms += 1
            if (key := self.keypad.poll()) != NO_KEY:
                self.keys.append(key)

    def hold(self, key, down, then):
        self.board.hold(key, down)
        self.wait(then)

    def tap(self, key):
        self.hold(key, True, 60)
        self.hold(key, False, 60)


@pytest.fixture
def bench(switch_on):
    return Bench(switch_on(ms=2**30 - 2000))  # ticks_ms wraps during each test


def test_bounce_on_press_and_release_gives_one_press(bench):
    chance = random.Random(1)
    for _ in range(200):
        for down in (True, False):
            for level in [down, not down] * chance.randrange(5):
                bench.hold("ok", level, chance.randrange(3))
            bench.hold("ok", down, chance.randrange(30, 90))
    assert bench.keys == [OK] * 200


def test_taps_made_while_the_processor_is_busy_are_all_kept_in_order(bench):
    for key in ("left", "ok", "right"):
        for down in (True, False):
            bench.board.hold(key, down)
            bench.board.time.ms += 30
    bench.wait(10)
    assert bench.keys == [LEFT, OK, RIGHT]


@pytest.mark.parametrize("apart_ms", [0, 3, 7])
@pytest.mark.parametrize("order", [("ok", "left"), ("left", "ok")])
def test_ok_together_with_an_arrow_is_no_ok(bench, order, apart_ms):
    bench.hold(order[0], True, apart_ms)
    bench.hold(order[1], True, 100)
    for key in order:
        bench.hold(key, False, 30)
    assert bench.keys == [LEFT]


def test_an_arrow_repeats_and_ok_does_not(bench):
    bench.hold("ok", True, 3000)
    bench.hold("down", True, 700)
    assert bench.keys == [OK, DOWN] + [DOWN + REPEAT] * 3


def test_a_stuck_arrow_stops_repeating_and_the_other_keys_work(bench):
    bench.hold("right", True, 6000)
    bench.keys.clear()
    bench.wait(2000)
    bench.tap("left")
    bench.tap("ok")
    assert bench.keys == [LEFT, OK]


def test_an_analogue_pad_passing_half_scale_gives_only_the_key_pressed(switch_on):
    bench = Bench(switch_on(board="odroid-go"))
    for _ in range(10):
        bench.hold("down", True, 4)
        bench.hold("up", True, 63)
        bench.hold("down", True, 4)
        bench.hold("down", False, 60)
    bench.tap("down")
    bench.tap("select")
    assert bench.keys == [UP] * 10 + [DOWN, OK]
