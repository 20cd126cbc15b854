import gc
import os

import pytest
from hypothesis import settings

from euchre_handheld.loading import loader
from euchre_host import cli
from euchre_host.boards import wiring
from euchre_sim.board import Board, VirtualTime
from euchre_sim.handheld import Handheld

gc.set_threshold(100_000)  # linking makes millions of nodes, which the collector would go over again and again
os.environ.setdefault("NUMBA_OPT", "1")  # the trainer's tests spend far longer in compiling than in running
os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A file's tests go to one worker, so that its fixtures are made, and its programs linked, only once."""
    for item in items:
        if not item.get_closest_marker("xdist_group"):
            item.add_marker(pytest.mark.xdist_group(f"{item.path.parent.name}-{item.path.stem}"))


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    """Keeps tests away from the saves of whoever runs them."""
    monkeypatch.setattr("euchre_host.saves.user_data_path", lambda *_, **__: tmp_path / "data")
    monkeypatch.setattr("euchre_host.packing.lines.user_cache_path", lambda *_, **__: tmp_path / "cache")


@pytest.fixture(autouse=True)
def nothing_kept():
    """Undoes what support/keeping.py did for the test before."""
    loader().kept.clear()


@pytest.fixture
def unpainted(monkeypatch):
    """For tests that look at no pixels, which run far sooner without them."""
    monkeypatch.setattr("euchre_handheld.graphics.scene.Scene.send", lambda *_: None)


@pytest.fixture
def saves(tmp_path):
    return tmp_path / "saves"


@pytest.fixture
def faults():
    """A handheld recovers from a fault and plays on, so a test that expects one takes it from this list."""
    met = []
    yield met
    if met:
        raise met[0]


@pytest.fixture
def switch_on(saves, faults):
    """Powers a handheld on, with the same flash each time. Seed 3 has the player deal, with the J of spades up."""

    def switch_on(seed=3, board="pico", changes=(), ms=0, **settings):
        simulated = Board(wiring.load(board, changes), VirtualTime(ms))
        settings = {"speed": 3, "partner": 1, "print_offered": 1} | settings
        handheld = Handheld(simulated, str(saves), seed, settings, faults.append)
        handheld.settle()
        return handheld

    return switch_on


@pytest.fixture
def euchre(capsys):
    """Runs the command, and returns what it printed. With `fails`, it must fail with those words."""

    def run(*arguments, fails=None):
        status = cli.main([str(argument) for argument in arguments])
        printed = capsys.readouterr()
        assert status == (1 if fails else 0), printed.err
        assert (fails or "") in printed.err
        return printed.out + printed.err

    return run
