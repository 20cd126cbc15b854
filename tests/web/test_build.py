"""What goes into the page, and the parts of it that need no browser."""

import json

import pytest

from euchre_host.boards import wiring
from euchre_host.lab import web
from euchre_sim import page
from euchre_sim.aiming import tap_on_row
from euchre_sim.autoplay import choose_row
from euchre_sim.handheld import spot_of
from euchre_sim.typed_code import code_in


def test_the_page_takes_new_folders_and_kinds_of_file_and_leaves_out_the_tour(tmp_path, monkeypatch):
    wanted = ["euchre/coach/deep/why.py", "euchre_handheld/puzzles/set.dat", "euchre_handheld/tour/stop.py"]
    unwanted = ["euchre_sim/tour/leg.py", "euchre_sim/desktop/case.py", "euchre/__pycache__/cards.pyc"]
    homes = {"euchre": "engine", "euchre_handheld": "firmware", "euchre_sim": "sim"}
    for name in wanted + unwanted:
        path = tmp_path / homes[name.split("/")[0]] / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
    monkeypatch.setattr(web, "ROOT", tmp_path)
    assert [name for name, _ in web.game_files()] == wanted


@pytest.fixture
def opened(saves, tmp_path, monkeypatch):
    monkeypatch.setattr(page, "SAVES", str(saves))
    monkeypatch.setattr(page, "PICTURE", str(tmp_path / "picture"))
    options = {"wiring": wiring.load("pico"), "wide": False, "language": "en", "touch": False, "days": -5}
    opened = page.Page(json.dumps(options))
    opened.handheld.app.new_seed = lambda: 3
    return opened


def test_the_report_has_a_screens_line_to_share_and_a_day_of_at_least_1(opened):
    assert json.loads(opened.frame(1))["share"] == ""
    opened.handheld.app.screen.share = lambda: (1, "Challenge 1: +2")
    report = json.loads(opened.frame(1))
    assert (report["share"], report["today"]) == ("Challenge 1: +2", 1)


def test_the_page_rests_only_once_a_screen_has_no_work_left(opened):
    assert json.loads(opened.frame(1000))["resting"]
    opened.handheld.app.screen.tick = lambda: 50
    assert not json.loads(opened.frame(1000))["resting"]


def test_a_second_tap_after_a_rest_is_no_double_tap(opened):
    choose_row(opened.handheld, "options")
    spot = spot_of(tap_on_row(opened.handheld, "back"))
    opened.tap(*spot)
    opened.frame(300)
    assert opened.handheld.screen() == "menu"
    opened.rested(2000)
    opened.tap(*spot)
    assert opened.handheld.screen() != "menu"


@pytest.mark.parametrize(
    "rows", [("new-game",), ("learn", "lesson"), ("challenge", "today"), ("options", "comfort"), ("friends", "code")]
)
def test_back_always_reaches_the_main_menu(opened, rows):
    choose_row(opened.handheld, *rows)
    for _ in range(4):
        opened.back()
        if opened.handheld.screen() == "menu":
            break
    assert opened.handheld.screen() == "menu"


@pytest.mark.parametrize(
    "message",
    ["Try 6E407C01Z tonight", "Game code: 6E4 07C 01Z", "at 7, play 6e4-07c-01z!", "6E4 07C01Z is a good one"],
)
def test_a_code_is_found_in_a_message(message):
    assert code_in(message) == "6E4-07C-01Z"


def test_ordinary_words_hold_no_code():
    assert not code_in("Wednesday afternoon, somewhere beautiful: everybody remembers yesterday's marathons")
