"""The simulator frees what a tight board frees, so a mistake shows on CPython."""

import sys

import pytest

from euchre_handheld.loading import loader
from euchre_handheld.routes import screen_class
from euchre_sim.autoplay import choose_row
from euchre_sim.freeing import Freeing, LostChangeError


@pytest.fixture
def loads(monkeypatch):
    """The last name of each module that is loaded, and whether that was at leisure."""
    noted, run = [], Freeing.exec_module

    def noting(self, module):
        noted.append((module.__name__.rpartition(".")[2], self.at_leisure))
        run(self, module)

    monkeypatch.setattr(Freeing, "exec_module", noting)
    return noted


def test_a_screen_is_loaded_in_haste_and_saving_at_leisure(switch_on, loads):
    handheld = switch_on()
    handheld.settle()
    loads.clear()
    handheld.keys("ok up")
    assert {("play", False), ("pause", False), ("ledger", True), ("game_file", True)} <= set(loads)
    assert not {("play", True), ("pause", True), ("ledger", False)} & set(loads)


def test_a_puzzle_is_saved_without_loading_the_readers_over_the_table(switch_on, loads):
    handheld = switch_on()
    choose_row(handheld, "learn", "practice", "bids")
    loads.clear()
    handheld.keys("ok")
    assert handheld.screen() == "verdict"
    assert not {"history", "mistakes", "reading"} & {name for name, _ in loads}


def test_a_screen_is_loaded_afresh_at_each_visit(switch_on):
    handheld = switch_on()
    first = type(handheld.app.screen)
    choose_row(handheld, "options")
    assert first.__module__ not in sys.modules
    choose_row(handheld, "back")
    assert type(handheld.app.screen).__qualname__ == first.__qualname__
    assert type(handheld.app.screen) is not first


def test_the_open_screen_keeps_its_code_even_under_a_sheet(switch_on):
    handheld = switch_on()
    handheld.keys("ok")
    table = type(handheld.app.screen)
    handheld.keys("up")
    assert handheld.screen() == "pause"
    assert screen_class("table", sheet=True) is table


def test_what_a_function_imports_goes_at_the_end_of_the_step(switch_on):
    app = switch_on().app
    from euchre_handheld.store import rating

    app.step()
    from euchre_handheld.store import rating as again

    assert again is not rating


def test_a_change_that_a_board_would_lose_is_an_error(switch_on):
    switch_on()
    kind = screen_class("options", sheet=True)
    kind.visits = 1
    with pytest.raises(LostChangeError, match=r"Options\.visits was changed in euchre_handheld\.options\.menu"):
        loader().let_go()
