"""A Pico has 8 KB of stack, and each unit that loads inside another takes 1.3 KB of it."""

from euchre_host.lab.unixport import native_architecture, run_beside
from euchre_host.packing import image

DEEPEST = """
import launcher
pack, load, deepest = launcher.mount('.', 0), launcher.Pack._load, 0
for name in {resident!r}:
    pack.borrow(name)
def watched(self, key):
    global deepest
    deepest = max(deepest, self._depth + 1)
    return load(self, key)
launcher.Pack._load = watched
for name in {units!r}:
    pack.borrow(name)
print(deepest)
"""


def test_no_unit_loads_inside_more_than_one_other():
    units = [unit.name for unit in image.linked() if not unit.kept]
    code = DEEPEST.format(resident=image.RESIDENT, units=units)
    assert int(run_beside(image.program(native_architecture()), code, 4_000_000, [])) == 2
