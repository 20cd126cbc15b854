"""A Pico has 8 KB of stack. That is room for 27 plain calls, and each unit that loads inside another takes four."""

import builtins
import gc
import sys

import pytest

from euchre_handheld.app import App
from euchre_handheld.residency import RESIDENT
from euchre_host.boards import wiring
from euchre_host.lab.unixport import native_architecture, run_beside
from euchre_host.packing import image
from euchre_sim.tour.guide import LEGS, tour

pytestmark = pytest.mark.usefixtures("unpainted")

DEEPEST = """
import launcher
pack, load, deepest = launcher.mount('.', 0), launcher.Pack._load, 0
depth = 0
for name in {resident!r}:
    pack.borrow(name)
def watched(self, key):
    global depth, deepest
    depth += 1
    deepest = max(deepest, depth)
    unit = load(self, key)
    depth -= 1
    return unit
launcher.Pack._load = watched
for name in {units!r}:
    pack.leave_screen()
    pack.borrow_screen(name)
print(deepest)
"""


def test_no_unit_loads_inside_more_than_one_other():
    units = [unit.name for unit in image.linked() if not unit.stays]
    code = DEEPEST.format(resident=list(RESIDENT), units=units)
    assert int(run_beside(image.program(native_architecture()), code, 4_000_000, [])) == 2


# In plain calls, as counted on the emulated Pico. main.py and App.run() take two, and a key's interrupt may take two.
ROOM, ONE_LOAD, TWO_LOADS = 27 - 4, 7, 11
THROUGH_C = ("__call__", "__init__", "<genexpr>")  # which take two


def calls_since_the_step(frame):
    """None outside a step, or within a load, which CPython does in its own way."""
    names = []
    while frame and frame.f_code is not App.step.__code__:
        if frame.f_code.co_name == "<module>" or "euchre_sim" in frame.f_code.co_filename:
            return None
        names.append(frame.f_code.co_name)
        frame = frame.f_back
    return frame and ["step", *reversed(names)]


@pytest.mark.parametrize("leg", LEGS)
def test_no_screen_calls_too_deep_for_a_pico(leg, monkeypatch, tmp_path):
    nesting = {unit.name for unit in image.linked() if unit.text.count("_from = _unit(") > 1}
    folders, depths, real_import = (str(image.ENGINE), str(image.FIRMWARE)), {}, builtins.__import__

    def note(frame, more):
        if frame.f_code.co_filename.startswith(folders) and (names := calls_since_the_step(frame)):
            depths[" ".join(names)] = len(names) + sum(name in THROUGH_C for name in names) + more

    def importing(name, variables=None, local=None, names=(), level=0):
        module = real_import(name, variables, local, names, level)
        loaded = {module.__name__, *(f"{module.__name__}.{each}" for each in names or ())}
        note(sys._getframe(1), TWO_LOADS if loaded & nesting else ONE_LOAD)
        return module

    monkeypatch.setattr(builtins, "__import__", importing)
    gc.disable()  # or it might close some old generator, which would count as a call from wherever the tour then was
    sys.setprofile(lambda frame, event, _: event == "call" and note(frame, 0))
    try:
        for _ in tour(leg, wiring.load("picopad"), "en", str(tmp_path)):
            pass
    finally:
        sys.setprofile(None)
        gc.enable()
    assert not {calls: depth for calls, depth in depths.items() if depth > ROOM}
