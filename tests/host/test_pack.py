"""What the pack frees and keeps, how much an edit changes it, and the lines that its tracebacks are given."""

import json
import re
import shutil
from io import BytesIO
from pathlib import Path
from random import Random
from statistics import quantiles

import pytest

from euchre_handheld import residency, routes
from euchre_handheld.boot.launcher import key_of
from euchre_handheld.residency import comes_and_goes
from euchre_host.boards import wiring
from euchre_host.errors import UserError
from euchre_host.lab.unixport import SIM, run_beside
from euchre_host.packing import compiler, image, lines
from euchre_host.packing.linker import link
from euchre_host.packing.pack import pack
from support.linking import HEAP, built, from_pack, write
from support.micropython import CAPPED_HEAP, on_micropython
from support.unix_board import UnixBoard

SCREENS = ["options", "house-rules", "statistics", "help", "code", "comfort", "test-card"]
FAULTY = """
    from .rules import check
    def run():
        from . import screen
        try:
            screen.show()
        except ZeroDivisionError as error:
            import sys
            sys.print_exception(error)
    # rules.py
    '''A docstring
    of two lines.'''
    SEATS = 4

    def check(seat):
        if seat < 0:
            pass
        elif seat > SEATS:
            pass
        else:
            return (
                SEATS
            ) // seat
    # screen.py
    from .rules import check

    class Screen:
        @staticmethod
        def show():
            # a comment

            check(0)
    show = Screen.show
"""


def test_a_tight_heap_frees_the_games_screens_and_a_roomy_one_keeps_them():
    tight = json.loads(on_micropython("unloading", wiring.load("pico"), SCREENS, heap=CAPPED_HEAP))
    roomy = json.loads(on_micropython("unloading", wiring.load("pico"), SCREENS))
    assert (tight["roomy"], tight["same"], roomy["roomy"], roomy["same"]) == (False, False, True, True)
    # MicroPython keeps the names in them for good, so only the second round adds nothing.
    assert tight["heaps"][2] - tight["heaps"][1] < 1000
    assert roomy["heaps"][1] - roomy["heaps"][0] > tight["heaps"][1] - tight["heaps"][0] + 15_000


def test_no_unit_lacks_a_constant_and_so_points_at_its_neighbour_in_the_heap():
    paths = image.modules_in([image.ENGINE, image.FIRMWARE])
    for unit in image.linked():
        header = BytesIO(compiler.compiled(unit.text, unit.lines, paths, "armv6m")[4:])
        _names, constants = compiler._read_number(header), compiler._read_number(header)
        assert constants, unit.name


def test_every_screen_comes_and_goes():
    assert all(comes_and_goes(module) for module, _ in image.routes_in(routes.SCREENS).values())


def test_a_constant_from_a_module_does_not_keep_that_module_in_the_heap(tmp_path):
    text = """
    import gc
    def held():
        from .screen import title
        return title
    def other():
        from .large import BULK
    def run():
        gc.collect()
        before, title = gc.mem_alloc(), held()
        let_go()
        gc.collect()
        return title(), gc.mem_alloc() - before < 20_000
    # screen.py
    from .large import TITLE
    def title(): return TITLE
    # large.py
    TITLE, BULK = "Euchre", bytes(50_000)
    """
    package = write(tmp_path, text)
    assert from_pack(built(package, passing=["screen", "large"]), package).strip() == "('Euchre', True)"


@pytest.mark.parametrize("room", [0, 20_000])
def test_idle_code_stays_within_its_room(tmp_path, room):
    imports = "".join(f"def open{at}():\n    from .screen{at} import f0\n" for at in range(40))
    code = "".join(f"def f{at}(a): return a + {at}\n" for at in range(20))
    text = f"""import gc\n{imports}def run():
    gc.collect()
    before, most = gc.mem_alloc(), 0
    for each in ({", ".join(f"open{at}" for at in range(40))}):
        each()
        let_go()
        gc.collect()
        most = max(most, gc.mem_alloc() - before)
    return most\n"""
    package = write(tmp_path, text + "".join(f"# screen{at}.py\n{code}" for at in range(40)))
    files = built(package, passing=[f"screen{at}" for at in range(40)])
    unbounded = int(from_pack(files, package, room=1_000_000))
    assert unbounded > 60_000
    assert room / 2 < int(from_pack(files, package, room)) < unbounded * (0.8 if room else 0.1)


@pytest.mark.parametrize(
    ("room", "screen", "kept"),
    [(60_000, "practice.verdict", False), (60_000, "table.results.hand", True), (300_000, "practice.verdict", True)],
)
def test_a_hands_code_makes_way_for_the_coachs_only_where_room_is_short(room, screen, kept):
    code = f"""import launcher
pack = launcher.mount('.', {room})
for name in {[*residency.RESIDENT, *residency.STAYS_WITH_ROOM]!r}:
    pack.borrow(name)
table = pack.borrow('euchre_handheld.table.play')
pack.leave_screen()
pack.borrow_screen('euchre_handheld.{screen}')
print(pack.borrow('euchre_handheld.table.play') is table)"""
    assert run_beside(image.program(None), code, HEAP, []).strip() == str(kept)


@pytest.mark.parametrize(
    ("room", "at_leisure", "collected"), [(0, True, True), (0, False, False), (9000, True, True), (9000, False, False)]
)
def test_the_heap_is_collected_before_a_load_that_nobody_waits_for(tmp_path, room, at_leisure, collected):
    text = f"""
    import gc
    def run():
        pack.at_leisure = {at_leisure}
        gc.collect()
        for _ in range(10):  # too little garbage to bring on a collection by itself
            bytes(1000)
        before = gc.mem_alloc()
        from .late import nothing
        return gc.mem_alloc() < before - 5000
    # late.py
    def nothing(): pass
    """
    package = write(tmp_path, text)
    assert from_pack(built(package, passing=["late"]), package, room).strip() == str(collected)


@pytest.mark.parametrize("room", [0, 100_000])
def test_a_seldom_loaded_unit_takes_less_flash_and_is_otherwise_the_same(tmp_path, monkeypatch, room):
    text = "def run():\n    from .late import f299\n    return f299(1), pack._room_left\n# late.py\n"
    package = write(tmp_path, text + "".join(f"def f{at}(a): return a + {at}\n" for at in range(300)))
    plain = built(package, passing=["late"])
    monkeypatch.setattr(residency, "SELDOM_LOADED", ("sample.late",))
    compressed = built(package, passing=["late"])
    assert len(compressed["1.pack"]) < len(plain["1.pack"]) * 0.8
    assert from_pack(compressed, package, room) == from_pack(plain, package, room)


def test_from_power_on_to_the_review_no_code_is_compressed():
    code = f"""import launcher
pack, load = launcher.mount('.', 0), launcher.Pack._load
def watched(self, key):
    slot = self._find(key)
    if slot and slot[0] & 3 == launcher.COMPRESSED:
        print('unpacked', key)
    return load(self, key)
launcher.Pack._load = watched
pack.borrow('euchre_sim.counts').main({json.dumps(wiring.load("pico"))!r}, 'saves')"""
    printed = run_beside(image.program(None, SIM, script="euchre_sim.counts"), code, HEAP, [])
    assert printed.startswith(f"unpacked {key_of('euchre_handheld.review.hand')}\n")


@pytest.mark.parametrize(("change", "outcome"), [("pack.settle()", "loaded"), ("pass", "no room")])
def test_the_table_of_names_need_not_grow_in_a_roomy_heap_that_is_all_in_pieces(change, outcome):
    screens = [module for module, _ in image.routes_in(routes.SCREENS).values()]
    code = f"""import launcher
pack, pieces = launcher.mount('.', 1), [None] * 1000
for name in {list(residency.RESIDENT)!r}:
    pack.borrow(name)
{change}
try:
    for at in range(len(pieces)):
        pieces[at] = bytearray(9000)
except MemoryError:
    for each in range(1, at - 1, 2):  # the first and the last stay, or a gap might join the free room beside it
        pieces[each] = None
try:
    for name in {screens!r}:
        pack.leave_screen()
        pack.borrow_screen(name)
    print('loaded')
except MemoryError:
    print('no room')"""
    assert run_beside(image.program(None), code, 600_000, []).strip() == outcome


@pytest.mark.parametrize(("change", "outcome"), [("pass", "whole"), ("gc.threshold = lambda *_: 0", "in pieces")])
@pytest.mark.parametrize(("heap", "room"), [(180_000, 0), (345_000, 60_000)])
def test_what_power_on_loads_leaves_the_rest_of_the_heap_whole(heap, room, change, outcome):
    """The table of names needs one large block, and so does the longest text."""
    code = f"""import launcher
class gc:
    from gc import collect, isenabled, mem_free, threshold
launcher.gc = gc
{change}
pack = launcher.mount('.', {room})
for name in {[*residency.RESIDENT, *residency.STAYS_WITH_ROOM * bool(room)]!r}:
    pack.borrow(name)
gc.collect()
try:
    bytearray(gc.mem_free() * 2 // 3)
    print('whole')
except MemoryError:
    print('in pieces')"""
    assert run_beside(image.program(None), code, heap, []).strip() == outcome


def test_a_traceback_has_the_sources_files_and_lines(tmp_path):
    package = write(tmp_path, FAULTY)
    files = built(package)
    told = lines.explained(from_pack(files, package), lines.unpacked(files[image.LINES]), [package])
    assert told.splitlines()[1:7] == [
        f'  File "{package / "main.py"}", line 5, in run',
        "    screen.show()",
        f'  File "{package / "screen.py"}", line 8, in show',
        "    check(0)",
        f'  File "{package / "rules.py"}", line 11, in check',
        "    return (",
    ]


def test_a_log_from_another_build_gets_that_builds_lines_or_none(tmp_path):
    package = write(tmp_path, FAULTY)
    files = built(package)
    log, before = from_pack(files, package), lines.unpacked(files[image.LINES])
    (package / "rules.py").write_text("def added(): pass\n" + (package / "rules.py").read_text())
    now = lines.unpacked(built(package)[image.LINES])
    unknown = lines.explained(log, now, [package])
    assert "rules.py" not in unknown
    assert "whose lines are not known, in run" in unknown
    assert "check(0)" in unknown
    lines.remember(before)
    assert '"sample/rules.py", line 11, in check (as the file was in that build)\nZero' in lines.explained(
        log, now, [package]
    )


def test_doctor_prints_a_boards_log_with_the_sources_lines(tmp_path, euchre):
    files = image.board_files(wiring.load("pico"), None)
    shutil.rmtree(tmp_path / "cache")
    fault = f"import launcher, sys\ntry: launcher.mount('.').borrow({image.SETUP!r}).open_bus(None, None)\n"
    log = run_beside(image.program(None), fault + "except Exception as error: sys.print_exception(error)", HEAP, [])
    board = UnixBoard(tmp_path / "board")
    try:
        for name, content in (files | {"euchre_saves/errors.log": log.encode()}).items():
            (board.folder / name).parent.mkdir(exist_ok=True)
            (board.folder / name).write_bytes(content)
        printed = euchre("doctor", "--port", board.port, fails="display's bus")  # the Unix port has none
    finally:
        board.close()
    path, number, text = re.findall(r'File "(.+)", line (\d+), in open_bus\n +(.+)', printed)[0]
    assert Path(path) == image.FIRMWARE / "drivers" / "setup.py"
    assert Path(path).read_text("utf-8").splitlines()[int(number) - 1].strip() == text
    assert "wiring" in text


def test_the_log_of_release_1_is_printed_as_it_is():
    log = '--- Euchre 1.0.0\nTraceback (most recent call last):\n  File "pause", line 1, in choose\nTypeError: \n'
    assert lines.explained(log, lines.unpacked(b""), [image.FIRMWARE]) == log


def test_data_is_read_from_the_pack_or_from_beside_it(tmp_path):
    package = write(tmp_path, "def run():\n return [len(open(__file__[:-7] + n, 'rb').read()) for n in NAMES]\n")
    sizes = {"empty.bin": 0, "large.bin": 70_000, **{f"part{at}.bin": 20_000 + at for at in range(6)}}
    for name, size in sizes.items():
        (package / name).write_bytes(bytes(size))
    with (package / "main.py").open("a") as file:
        file.write(f"NAMES = {list(sizes) * 2}")
    files = built(package)
    assert json.loads(from_pack(files, package)) == list(sizes.values()) * 2
    with pytest.raises(UserError, match="ImportError"):
        run_beside(files, "import launcher\nlauncher.mount('.').borrow('sample.absent')", HEAP, [])


@pytest.fixture
def packings(monkeypatch):
    """The arguments of each call of pack() by a build."""
    calls = []
    monkeypatch.setattr(image, "pack", lambda *arguments: calls.append(arguments) or pack(*arguments))
    return calls


def build_game(firmware=image.FIRMWARE, units=None):
    packages = [image.ENGINE, firmware]
    paths = image.modules_in(packages)
    return image.build(units or link(paths, image.game_plan(paths)), paths, image.board_data(packages), "armv6m")


@pytest.mark.parametrize("edited", ["table/pause.py", "table/play.py", "translations/pt/table/pause.txt"])
def test_a_one_line_edit_changes_one_entry_of_the_pack(tmp_path, packings, edited):
    firmware = shutil.copytree(image.FIRMWARE, tmp_path / image.FIRMWARE.name)
    with (firmware / edited).open("a") as file:
        file.write("added=1\n" if edited.endswith(".txt") else "def added(): pass\n")
    build_game(units=image.linked())
    build_game(firmware, image.linked() if edited.endswith(".txt") else None)
    before, after = (entries for entries, *_ in packings)
    assert list(before) == list(after)
    assert sum(before[name] != after[name] for name in before) == 1


def test_most_edits_change_one_part_and_the_index(packings):
    """The others overflow their part. Which those are is luck, so each edit is tried on a slightly different game."""
    build_game(units=image.linked())
    [(entries, *rest)] = packings
    chance, copied = Random(1), []
    for name in list(entries)[::6]:
        game = {each: content + chance.randbytes(chance.randrange(9)) for each, content in entries.items()}
        before, after = pack(game, *rest), pack(game | {name: game[name] + chance.randbytes(30)}, *rest)
        copied.append(sum(len(content) for file, content in after.items() if before.get(file) != content))
    assert 0 < quantiles(copied, n=4)[-1] < 33_000


def test_each_part_is_filled_to_the_end_of_a_sector():
    sizes = [25_000] + [1000] * 60
    files = pack({f"unit{at}": bytes(size) for at, size in enumerate(sizes)}, {})
    del files["index.pack"]
    assert [len(part) for part in files.values()] == [28_000, 24_000, 24_000, 9000]
