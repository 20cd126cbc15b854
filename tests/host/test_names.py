"""MicroPython's table of names, which holds each for good, and the room that the launcher leaves around it."""

from types import SimpleNamespace

import pytest

from euchre_handheld.boot import launcher
from euchre_host.lab.unixport import run_beside
from euchre_host.packing import image
from euchre_host.packing.compiler import compiled, names_in
from support.linking import built, from_pack, write

# An ESP32's table takes 9,000 bytes more at its 1,261st name. With 1,401 by this count, it held about 1,225:
# some are built in, and a board loads only its own drivers.
MOST_NAMES = 1430


def test_the_game_has_too_few_names_to_double_an_esp32s_table():
    paths = image.modules_in([image.ENGINE, image.FIRMWARE])
    code = [compiled(unit.name, unit.text, unit.lines, paths, "xtensawin") for unit in image.linked()]
    names = set().union(*map(names_in, [*code, image.program("xtensawin")["launcher.mpy"]]))
    assert len(names) <= MOST_NAMES, "see `Names` in docs/pack.md"


def test_strings_variables_and_plain_functions_add_few_names(tmp_path):
    def names(prefix):
        return "".join(
            f"{prefix}_v{at} = '{prefix}_s{at}'\ndef {prefix}_f{at}(): return {prefix}_v{at}\n" for at in range(9)
        )

    screens = "".join(
        f"# {name}.py\n{names(name)}def show(): return {' + '.join(f'{name}_f{at}()' for at in range(9))}\n"
        for name in "ab"
    )
    package = write(tmp_path, "def run():\n from . import a, b\n return a.show()[:8], b.show()[-4:]\n" + screens)
    files = built(package)
    assert from_pack(files, package) == "('a_s0a_s1', 'b_s8')\n"
    assert not [name for name in files[launcher.NAMES].split() if name.startswith((b"a_", b"b_"))]


def test_learning_the_names_leaves_the_heap_in_one_piece():
    code = "import gc, launcher\nlauncher.mount('.', 0)\ngc.collect()\nprint(len(bytearray(gc.mem_free() * 3 // 4)))"
    assert int(run_beside(image.program("xtensawin"), code, 200_000, [])) > 100_000


@pytest.mark.parametrize(
    ("platform", "heap", "room"),
    [("rp2", 246_000, 86_000), ("rp2", 170_000, 0), ("esp32", 246_000, 0), ("esp32", 4_160_000, 4_000_000)],
)
def test_only_a_heap_with_room_to_spare_keeps_idle_code(monkeypatch, platform, heap, room):
    monkeypatch.setattr(launcher, "gc", SimpleNamespace(mem_free=lambda: heap - 5000, mem_alloc=lambda: 5000))
    monkeypatch.setattr(launcher, "sys", SimpleNamespace(platform=platform))
    assert launcher._room() == room
