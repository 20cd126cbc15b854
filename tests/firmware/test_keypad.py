"""Real switches bounce, stick and close together."""

import random

import pytest

from euchre_handheld.drivers.keypad import BACK, DOWN, LEFT, NO_KEY, OK, REPEAT, RIGHT, UP
from euchre_sim.keyboard_chip import KeyboardError
from support.fit import watch_text
from support.keeping import kept
from support.parts import board_of, connect
from support.played import words_on


class Bench:
    """The keypad of a simulated board, polled each millisecond."""

    def __init__(self, board):
        self.board, self.hardware, self.keys = board, connect(board), []
        self.keypad = self.hardware.keypad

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
def bench():
    return Bench(board_of("pico"))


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


def test_an_analogue_pad_passing_half_scale_gives_only_the_key_pressed():
    bench = Bench(board_of("odroid-go"))
    for _ in range(10):
        bench.hold("down", True, 4)
        bench.hold("up", True, 63)
        bench.hold("down", True, 4)
        bench.hold("down", False, 60)
    bench.tap("down")
    bench.tap("select")
    assert bench.keys == [UP] * 10 + [DOWN, OK]


@pytest.fixture
def keyboard():
    return Bench(board_of("picocalc"))


def test_a_keyboard_keeps_every_key_typed_while_the_processor_was_busy(keyboard):
    keyboard.board.keyboard.events += [(1, ord("q")), (3, ord("q"))]
    for key, down in (("left", 1), ("left", 0), ("left", 1), ("ok", 1), ("left", 0), ("ok", 0), ("back", 1)):
        keyboard.board.hold(key, bool(down))
    keyboard.wait(60)
    assert keyboard.keys == [LEFT, LEFT, OK, BACK]


def test_a_keyboards_own_repeats_are_no_presses(keyboard):
    keyboard.hold("ok", True, 300)
    keyboard.board.keyboard.events += [(2, 0x0A), (1, 0x0A), (1, 0x0A)]
    keyboard.wait(300)
    keyboard.hold("down", True, 720)
    assert keyboard.keys == [OK, DOWN] + [DOWN + REPEAT] * 3


def test_keys_typed_before_power_on_are_no_presses_but_one_still_held_is_down():
    board = board_of("picocalc")
    for key, down in [("ok", True), ("ok", False)] * 15 + [("down", True)]:
        board.hold(key, down)
    bench = Bench(board)
    bench.wait(100)
    assert (bench.keys, bench.keypad.down[DOWN]) == ([], 1)


def test_a_keyboard_that_is_switched_on_late_gets_its_backlight_and_works():
    board = board_of("picocalc")
    board.keyboard.powered = False
    bench = Bench(board)
    bench.hardware.light(4)
    bench.wait(1000)
    board.keyboard.powered = True
    bench.wait(500)
    bench.tap("ok")
    assert (bench.keys, board.keyboard.backlight) == ([OK], 240)


@pytest.mark.parametrize("errors_ms", [30, 300, 1200])
def test_bus_errors_while_enter_is_held_make_no_second_press(keyboard, errors_ms):
    chip = keyboard.board.keyboard
    keyboard.hold("ok", True, 100)
    chip.powered = False
    keyboard.wait(errors_ms)
    chip.powered = True
    for _ in range(20):
        chip.events.append((1, 0x0A))
        keyboard.wait(100)
    keyboard.hold("ok", False, 100)
    assert keyboard.keys == [OK]
    keyboard.tap("ok")
    assert keyboard.keys == [OK, OK]


def test_shift_stops_an_arrow_whose_release_goes_unreported(keyboard):
    keyboard.hold("left", True, 100)
    keyboard.board.keyboard.events.append((1, 0xA2))
    keyboard.wait(2000)
    keyboard.board.keyboard.events += [(3, 0xA2), (1, 0xB4), (3, 0xB4)]
    keyboard.wait(100)
    assert keyboard.keys == [LEFT, LEFT]


def test_dimming_and_each_brightness_differ_in_a_keyboards_steps_of_16(keyboard):
    steps = []
    for brightness in range(-1, 5):
        keyboard.hardware.light(brightness)
        steps.append(min(240, max(16, keyboard.board.keyboard.backlight)) // 16)
    assert steps == sorted(set(steps))


def test_a_picocalc_whose_case_is_switched_on_late_gets_its_picture(switch_on):
    handheld = switch_on(board="picocalc")
    board, picture = handheld.board, bytes(handheld.board.panel.pixels)
    board.keyboard.powered = False
    handheld.run(2000)
    board.panel.reset()
    board.panel.pixels[:] = bytes(len(picture))
    board.keyboard.powered = True
    handheld.run(2000)
    assert (board.panel.on, board.panel.pixels) == (True, picture)


def test_the_keyboards_model_objects_to_a_fast_bus(monkeypatch):
    monkeypatch.setattr(kept("euchre_handheld.drivers.setup"), "_KEYBOARD_HZ", 100_000)
    with pytest.raises(KeyboardError, match="100000 Hz"):
        Bench(board_of("picocalc"))


@pytest.mark.parametrize(
    ("board", "changes", "has_keys", "legend"),
    [
        ("pico", [], True, ""),
        ("picocalc", [], True, ""),
        ("cyd", ["ok=0"], False, ""),
        ("pico-display", [], True, "A▲ B▼ X► Y OK"),
        ("pico", ["left=none"], True, "▲ ▼ ► OK"),
    ],
)
def test_only_four_keys_have_a_legend(board, changes, has_keys, legend):
    hardware = connect(board_of(board, changes))
    assert (hardware.has_keys, hardware.legend) == (has_keys, legend)


def test_the_widest_labels_fit_on_the_main_menu(switch_on, monkeypatch):
    misfits = watch_text(monkeypatch)
    handheld = switch_on(board="pico-display", changes=["key_labels=WMNQ"], large_print=1)
    assert ("W▲ M▼ N► Q OK" in words_on(handheld), misfits) == (True, set())


def test_a_key_is_known_by_its_printed_label():
    board = board_of("pico-display")
    assert [board.key_named(name) for name in ("a", "Y", "right", "left")] == ["up", "ok", "right", None]


def test_an_interrupt_that_finds_the_stack_full_is_left_to_the_polling(monkeypatch):
    """MicroPython switches off for good an interrupt whose handler raises."""
    board = board_of("pico")
    keypad = connect(board).keypad

    def too_deep():
        raise RuntimeError("maximum recursion depth exceeded")

    with monkeypatch.context() as patch:
        patch.setattr(keypad.clock, "now", too_deep)
        board.hold("down", True)
    assert (keypad.added, keypad.poll()) == (0, DOWN)
