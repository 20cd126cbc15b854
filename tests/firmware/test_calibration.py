"""Touch can be put right by finger alone, however the glass is wired."""

import pytest

from euchre_host.boards import wiring
from euchre_sim.desktop.picture import rgb
from support.micropython import on_micropython

POINTS = ((2, 2), (200, 30), (20, 236))
GLASSES = {
    "swapped": (True, (3880, 290), (270, 3780)),
    "mirrored": (False, (290, 3880), (3780, 270)),
    "swapped, mirrored and small": (True, (900, 3000), (3300, 600)),
}


def touch(handheld, point, ms=60):
    handheld.board.touch.press(*point)
    handheld.run(ms)
    handheld.board.touch.lift()
    handheld.run(800)


def cross(handheld):
    """Where the picture shows it. Gold text is never this long in a line."""
    gold = (rgb(handheld.board.panel) == (0xF8, 0xCC, 0x48)).all(axis=2)
    bar = gold[:-24] & gold[6:-18] & gold[12:-12] & gold[18:-6] & gold[24:]
    rows, columns = bar.nonzero()
    return round(columns.mean()), round(rows.mean()) + 12


def error_at(handheld, point):
    driver, board = handheld.app.hardware.touch, handheld.board
    board.touch.press(*point)
    while not (event := driver.poll()):
        board.time.ms += 2
    driver.cancel()
    board.touch.lift()
    handheld.run(100)
    return max(abs(event[0] - point[0]), abs(event[1] - point[1]))


@pytest.fixture
def miswired(switch_on):
    def miswired(glass="swapped", changes=()):
        handheld = switch_on(board="cyd", changes=changes)
        model = handheld.board.touch
        model.swap, model.across, model.along = GLASSES[glass]
        return handheld

    return miswired


def start_calibrating(handheld):
    handheld.app.open("test-card")
    touch(handheld, (30, 60), ms=2100)
    assert handheld.screen() == "calibration"
    return handheld


def calibrate(handheld):
    for _ in range(5):
        touch(handheld, cross(handheld))
    return handheld


@pytest.mark.parametrize(("glass", "rotation"), list(zip([*GLASSES, "swapped"], (0, 90, 180, 270), strict=True)))
def test_five_taps_put_any_glass_right_for_every_rotation(miswired, glass, rotation):
    handheld = miswired(glass, [f"rotation={rotation}"])
    assert max(error_at(handheld, point) for point in POINTS) > 50
    calibrate(start_calibrating(handheld))
    touch(handheld, (100, 100))
    assert handheld.screen() == "test-card"
    for again in (handheld, miswired(glass, [f"rotation={(rotation + 90) % 360}"])):
        assert max(error_at(again, point) for point in POINTS) <= 2


@pytest.mark.parametrize("taps", [[(100, 100)] * 5, [(24, 24), (216, 24), (216, 296), (24, 296), (120, 200)]])
def test_taps_that_disagree_are_asked_for_again_and_nothing_is_kept(miswired, saves, taps):
    handheld = start_calibrating(miswired())
    for point in taps:
        touch(handheld, point)
    assert cross(handheld) == (24, 24)
    handheld.run(20_000)
    driver = handheld.app.hardware.touch
    assert (handheld.screen(), driver.calibration, (saves / "touch").exists()) == ("test-card", driver.stock, False)


def test_a_damaged_file_or_a_changed_board_file_gives_the_board_files_calibration(miswired, saves):
    calibrate(start_calibrating(miswired()))
    assert miswired(changes=["touch_x=400,3700"]).app.hardware.touch.calibration[:3] == (0, 400, 3700)
    whole = (saves / "touch").read_bytes()
    for damaged in (b"", whole[:-1], whole[:16] + b"\xff\x7f" + whole[18:]):
        (saves / "touch").write_bytes(damaged)
        driver = miswired().app.hardware.touch
        assert driver.calibration == driver.stock


@pytest.mark.parametrize(("x", "screen"), [(40, "calibration"), (200, "menu")])
def test_the_test_cards_buttons_calibrate_and_leave(switch_on, x, screen):
    handheld = switch_on(board="cyd")
    handheld.app.open("test-card")
    handheld.run(300)
    touch(handheld, (120, 100))
    touch(handheld, (x, 200))
    assert handheld.screen() == screen


def test_a_finger_held_at_power_on_calibrates_and_the_result_is_kept():
    assert on_micropython("calibrating", wiring.load("cyd")).split() == ["calibration", "menu", "options"]
