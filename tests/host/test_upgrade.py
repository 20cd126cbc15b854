"""What an install makes of the wiring that the last one left."""

import json
import shutil

import pytest

from euchre_host.boards import wiring
from euchre_host.errors import UserError
from euchre_host.install import release_1_0, upgrade

ILI9341 = {"controller": "ili9341", "colour_order": "bgr", "invert": False}


def left_by_1_0(board, **settings):
    finished = {key: value for key, value in (release_1_0.STOCK[board] | settings).items() if value is not None}
    return json.dumps(finished | {"spi": 0 if finished["chip"] == "rp2" else 2}).encode(), None


def left_by(board, *changes):
    record = upgrade.fresh(str(board), changes)
    return json.dumps(record.wiring).encode(), record.encode()


def install(left, board, *changes, reset=False):
    record, notes = upgrade.plan(str(board), changes, reset, *left)
    return record.wiring, " ".join(notes)


@pytest.mark.parametrize(
    ("board", "settings", "changes"),
    [
        ("pico", ILI9341 | {"rotation": 90}, "controller=ili9341 rotation=90"),
        ("pico", ILI9341 | {"invert": True}, "controller=ili9341 invert=true"),
        ("pico", {"rotation": 90}, "rotation=90"),
        ("pico", {"rotation": 90, "spi_hz": 62_500_000, "mirror": True}, "mirror=true rotation=90 spi_hz=62500000"),
        ("pico", {"backlight": None, "hold_high": [8, 9], "select": 0}, "backlight=none hold_high=8,9 select=0"),
        ("pico", {"sck": 10, "mosi": 11}, "mosi=11 sck=10"),
        ("picopad", {"rotation": 270}, "rotation=270"),
        ("picopad", {"rotation": 0}, "rotation=0"),
        ("esp32", {"up": 33, "down": 32}, "down=32 up=33"),
        ("odroid-go", {"hold_high": []}, "hold_high=none"),
    ],
)
def test_changes_are_kept_whichever_release_made_them(board, settings, changes):
    for left in (left_by_1_0(board, **settings), left_by(board, *changes.split())):
        finished, said = install(left, board)
        assert finished == wiring.load(board, changes.split())
        assert f"Kept your changes to the wiring: {changes}." in said
        finished, said = install(left, board, reset=True)
        assert finished == wiring.load(board)
        assert f"Dropped your changes to the wiring: {changes}." in said
        assert "The wiring changes" in said


@pytest.mark.parametrize("board", release_1_0.STOCK)
def test_a_stock_board_has_no_changes_to_keep(board):
    assert "Kept" not in install(left_by_1_0(board), board)[1]
    assert install(left_by(board), board.upper()) == install((None, None), board) == (wiring.load(board), "")


@pytest.mark.parametrize(
    ("left", "board", "printed"),
    [
        (left_by_1_0("pico"), "picopad", "rotation=90 (was 0)"),
        (left_by_1_0("picopad"), "pico", "rotation=0 (was 90)"),
        (left_by_1_0("pico", **ILI9341), "picopad", "controller=st7789 (was ili9341)"),
        (left_by_1_0("esp32", mirror=True), "odroid-go", "mirror=false (was true)"),
        (left_by_1_0("pico", mirror=True), "esp32", "chip=esp32 (was rp2)"),
        (left_by("picopad", "mirror=true"), "pico", "mirror=false (was true)"),
    ],
)
def test_another_board_starts_afresh_and_says_what_changes(left, board, printed):
    finished, said = install(left, board)
    assert finished == wiring.load(board)
    assert printed in said
    assert "nothing of its wiring is kept" in said


def test_a_new_change_goes_on_top_however_it_is_spelt():
    finished, said = install(left_by("pico", "Clock=16MHz", "mirror=yes"), "pico", "spi-hz=8MHz")
    assert finished == wiring.load("pico", ["mirror=true", "spi_hz=8MHz"])
    assert "wiring: mirror=yes." in said
    assert "changes: spi_hz=8000000 (was 16000000)." in said


def test_what_followed_from_the_controller_follows_it_back():
    for left in (left_by_1_0("pico", **ILI9341), left_by("pico", "controller=ili9341")):
        assert install(left, "pico", "controller=st7789")[0] == wiring.load("pico")


def test_a_clash_with_a_kept_change_says_where_that_came_from():
    with pytest.raises(UserError, match=r"used twice.*earlier changes: up=9.*--reset-wiring"):
        install(left_by("pico", "up=9"), "pico", "down=9")


def test_a_later_releases_stock_board_is_followed_except_where_it_was_changed(tmp_path, monkeypatch):
    lefts = left_by_1_0("picopad", rotation=270), left_by("picopad", "rotation=270")
    monkeypatch.setattr(wiring, "BOARDS", shutil.copytree(wiring.BOARDS, tmp_path / "boards"))
    (wiring.BOARDS / "picopad.toml").write_text('base = "pico"\nrotation = 180\nspi_hz = 20_000_000')
    for left in lefts:
        finished, said = install(left, "picopad")
        assert (finished["rotation"], finished["spi_hz"]) == (270, 20_000_000)
        assert "spi_hz=20000000 (was 62500000)" in said


def test_an_edit_of_ones_own_file_wins_and_other_changes_stay(tmp_path):
    mine = tmp_path / "mine.toml"
    mine.write_text("rotation = 90\nup = 9")
    left = left_by(mine, "rotation=270", "mirror=true")
    assert install(left, mine)[0] == wiring.load("pico", ["rotation=270", "mirror=true", "up=9"])
    mine.write_text("rotation = 0")
    finished, said = install(left, mine)
    assert finished == wiring.load("pico", ["mirror=true"])
    assert "rotation=0 (was 270), up=4 (was 9)" in said
    assert install(left_by_1_0("pico", rotation=90, mirror=True), mine)[0] == finished


def test_an_edit_made_on_the_board_is_kept():
    finished, record = left_by("pico", "mirror=true")
    edited = json.dumps(json.loads(finished) | {"rotation": 180}).encode()
    assert install((edited, record), "pico")[0] == wiring.load("pico", ["mirror=true", "rotation=180"])


@pytest.mark.parametrize("damaged", [b"", b"\xff{", b"[]", b"{}", b'{"board":1,"file":2,"changes":3,"wiring":4}'])
def test_either_file_is_enough_and_the_loss_of_both_is_told(damaged):
    finished, record = left_by("pico", "rotation=180")
    for left in ((finished, damaged), (damaged, record)):
        assert install(left, "pico")[0]["rotation"] == 180
    assert "is damaged" in install((damaged, damaged), "pico")[1]
