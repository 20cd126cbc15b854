"""The drivers, against the panel model and the controllers' data sheets."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from euchre_handheld.drivers import setup
from euchre_host.boards import wiring
from euchre_sim.autoplay import next_key
from euchre_sim.board import Board, VirtualTime, WiringError
from euchre_sim.panel import PanelError, PanelModel
from support.keeping import kept

MADCTL = 0x36


@pytest.mark.parametrize(
    ("controller", "orders"), [("st7789", (0x00, 0x60, 0xC0, 0xA0)), ("ili9341", (0x48, 0x28, 0x88, 0xE8))]
)
@pytest.mark.parametrize("board", ["pico", "esp32"])
def test_each_rotation_sets_the_controllers_scan_order(switch_on, board, controller, orders):
    for quarter, order in enumerate(orders):
        panel = switch_on(board=board, changes=[f"controller={controller}", f"rotation={90 * quarter}"]).board.panel
        assert panel.registers[MADCTL] == bytes([order])
        assert (panel.on, panel.inverted) == (True, controller == "st7789")


@pytest.mark.parametrize(("board", "order"), [("picopad", 0x60), ("odroid-go", 0xA8)])
def test_ready_made_handhelds_are_landscape(switch_on, board, order):
    panel = switch_on(board=board).board.panel
    assert (panel.registers[MADCTL][0], panel.size()) == (order, (320, 240))


@pytest.mark.parametrize(("rotation", "order"), [(0, 0x48), (90, 0x48), (180, 0x88), (270, 0x88)])
def test_a_square_panel_shows_the_same_picture_in_its_middle(switch_on, rotation, order):
    handhelds = [switch_on(board=name, changes=[f"rotation={rotation}"]) for name in ("picocalc", "pico")]
    for handheld in handhelds:
        handheld.keys("ok")  # to the table, where neither shows a battery
    square, plain = (handheld.board.panel for handheld in handhelds)
    assert (square.registers[MADCTL][0], square.size(), square.pixels) == (order, plain.size(), plain.pixels)


def test_the_model_objects_to_a_square_panel_with_uncleared_margins(switch_on, monkeypatch):
    monkeypatch.setattr(
        kept("euchre_handheld.drivers.square_panel"), "centre_picture", lambda panel, _: setattr(panel, "top", 40)
    )
    with pytest.raises(PanelError, match="margins"):
        switch_on(board="picocalc")


def rate_of(asked):
    installed = wiring.load("esp32") | {"spi_hz": asked}
    return setup.open_bus(installed, Board(installed, VirtualTime())).hertz


@given(st.integers(1_000_000, 80_000_000))
def test_an_esp32_runs_at_the_fastest_rate_that_is_not_above_the_one_asked(asked):
    assert rate_of(asked) == max(rate for rate in (80_000_000 // divisor for divisor in range(1, 81)) if rate <= asked)


def test_the_model_objects_to_an_esp32_that_rounds_its_rate_up(switch_on, monkeypatch):
    assert [rate_of(asked) for asked in (62_500_000, 40_000_000, 26_666_667)] == [40_000_000, 40_000_000, 26_666_666]
    monkeypatch.setattr(kept("euchre_handheld.drivers.setup"), "bus_hertz", lambda given: given["spi_hz"])
    with pytest.raises(WiringError, match="80000000 Hz"):
        switch_on(board="esp32", changes=["spi_hz=62.5MHz"])


def test_a_display_with_no_select_reset_or_backlight_pin_works(switch_on):
    bare = switch_on(changes=["cs=none", "reset=none", "backlight=none", "piezo=none", "back=none"])
    assert bare.board.panel.pixels == switch_on().board.panel.pixels


@pytest.mark.parametrize("board", ["pico", "picopad"])
def test_repainting_what_changed_gives_the_same_picture_as_painting_it_all(switch_on, board):
    handheld = switch_on(board=board, speed=2, house_rules=31)
    scene, panel = handheld.app.scene, handheld.board.panel
    for _ in range(60):
        handheld.keys(next_key(handheld))
        patched = bytes(panel.pixels)
        scene.dirty.append((0, 0, scene.width, scene.height))
        scene.flush()
        assert panel.pixels == patched


def test_the_model_objects_to_a_missing_wait_and_to_a_window_off_the_panel():
    clock = [0]
    panel = PanelModel("st7789", False, False, lambda: clock[0])
    panel.reset()
    with pytest.raises(PanelError, match="0 ms after a reset"):
        panel.command(0x11)
    clock[0] = 200
    for command, data in ((0x3A, b"\x55"), (0x2A, b"\0\0\0\xf0"), (0x2C, b"")):
        panel.command(command)
        if data:
            panel.data(data)
    with pytest.raises(PanelError, match="off the panel"):
        panel.data(b"\0\0")


def test_a_backlight_is_driven_at_its_makers_rate(switch_on):
    assert 1000 <= switch_on(board="cyd").app.hardware.backlight.hertz <= 2000
