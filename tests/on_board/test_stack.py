"""A Pico has 8 KB of stack, and each unit that loads inside another takes 1.3 KB of it."""

from euchre_handheld.residency import RESIDENT
from euchre_host.lab.unixport import native_architecture, run_beside
from euchre_host.packing import image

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
    pack.borrow_screen(name)
print(deepest)
"""


def test_no_unit_loads_inside_more_than_one_other():
    units = [unit.name for unit in image.linked() if not unit.stays]
    code = DEEPEST.format(resident=list(RESIDENT), units=units)
    assert int(run_beside(image.program(native_architecture()), code, 4_000_000, [])) == 2
