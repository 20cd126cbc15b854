"""The first start of a board that may have either of two panels."""

import json
from itertools import product

import pytest

from euchre_handheld.options.picture import varied
from euchre_host.boards import wiring
from euchre_host.install import upgrade
from euchre_sim.aiming import tap_at, tap_on_row
from euchre_sim.autoplay import choose_row
from euchre_sim.board import Board, VirtualTime
from euchre_sim.handheld import Handheld

pytestmark = pytest.mark.usefixtures("unpainted")
PANELS = [
    [f"controller={controller}", f"invert={invert}", f"colour_order={order}"]
    for controller, invert, order in product(("st7789", "ili9341"), ("true", "false"), ("rgb", "bgr"))
]


@pytest.fixture
def board_file(tmp_path):
    return tmp_path / "board.json"


@pytest.fixture
def plug_in(board_file, saves, faults):
    """Powers on a board whose real panel has those changes, with the file that was installed on it."""

    def plug_in(name, panel=(), finger=False, key=None):
        if not board_file.exists():
            board_file.write_text(json.dumps(wiring.load(name, ["ask_panel=true"])))
        board = Board(wiring.load(name, panel), VirtualTime())
        board.wiring, board.panel.forgiving = json.loads(board_file.read_text()), True
        if finger:
            board.touch.press(100, 100)
        if key:
            board.hold(key, True)
        handheld = Handheld(board, str(saves), 3, {}, faults.append, board_file=board_file.as_posix())
        handheld.settle()
        return handheld

    return plug_in


@pytest.mark.parametrize("panel", PANELS, ids=" ".join)
@pytest.mark.parametrize("name", ["cyd", "pico"])
def test_any_panel_is_found_without_reading_the_screen_and_kept_by_an_upgrade(plug_in, board_file, name, panel):
    handheld, record = plug_in(name, panel), upgrade.fresh(name, ["ask_panel=true"])
    for _ in range(7):
        assert handheld.screen() == "picture"
        if not handheld.board.panel.looks_right():
            handheld.keys(tap_at(30, 60) if name == "cyd" else "ok")
            handheld.run(300)  # a look at the new picture
    handheld.keys(tap_on_row(handheld, "keep") if name == "cyd" else "down ok")
    assert (handheld.screen(), handheld.board.panel.looks_right(), handheld.board.light() > 0) == ("menu", True, True)
    again = plug_in(name, panel)
    assert (again.screen(), again.board.panel.looks_right()) == ("menu", True)
    upgraded, _ = upgrade.plan(name, [], False, board_file.read_bytes(), record.encode())
    assert upgraded.wiring == wiring.load(name, [*panel, "ask_panel=false"])


def test_the_other_cheap_yellow_display_and_a_negative_come_first():
    first = [varied(wiring.load("cyd"), variant) for variant in (1, 2)]
    assert first == [wiring.load("cyd", ["invert=true"]), wiring.load("cyd-2usb")]


def test_nothing_is_kept_until_the_owner_says_so(plug_in):
    plug_in("pico").keys("ok " * 11)
    handheld = plug_in("pico")
    assert (handheld.screen(), handheld.board.panel.looks_right()) == ("picture", True)
    handheld.keys("ok back")
    assert (handheld.screen(), handheld.board.panel.looks_right()) == ("menu", True)


def test_a_wrong_answer_can_be_put_right_from_the_options_or_at_power_on(plug_in):
    handheld = plug_in("pico")
    handheld.keys("ok down ok")
    assert plug_in("pico", key="up").screen() == "picture"
    choose_row(handheld := plug_in("pico"), "options", "comfort", "picture")
    handheld.keys("ok down ok")
    assert plug_in("pico").board.panel.looks_right()


def test_a_finger_at_power_on_calibrates_first(plug_in):
    assert [step.name for step in plug_in("cyd", finger=True).app.trail] == ["menu", "picture", "calibration"]


def test_a_board_that_knows_its_panel_never_asks(switch_on):
    handheld = switch_on(board="cyd")
    choose_row(handheld, "options", "comfort")
    assert "picture" not in handheld.app.screen.rows
