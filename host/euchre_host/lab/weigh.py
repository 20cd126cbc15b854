"""Weighs each screen on real firmware: an ESP32's in QEMU, or a Pico's that is set up as an ESP32 is."""

import os
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import euchre_sim
from euchre_handheld.boot.launcher import SAVES
from euchre_sim.aiming import tap_at, tap_in, tap_on_row
from euchre_sim.autopair import invite, play_both
from euchre_sim.autoplay import choose_row
from euchre_sim.handheld import spot_of
from euchre_sim.linked import pair

from .. import saves
from ..backups import Saves
from ..boards import wiring
from ..errors import UserError
from ..packing import image, lines
from . import esp32
from .emulator import HOW_TO_GET_FIRMWARE, EmulatedPico, flash_holding, set_up
from .lockstep import twin_of

Taps = tuple[tuple[int, int], ...]

LIMIT = 140_000  # bytes live, on a plain ESP32
DONE = "The walk is over."
_BOARD = "cyd"  # of the plain ESP32s, it keeps the most code in the heap
_WALKER = Path(euchre_sim.__file__).with_name("heap_walk.py")
_STARTS, _POKES = ("challenge", "course", "practice", "menu"), 150  # three more walks start in games
_HEAVY = {"table", "why", "trial"}
_MAIN = """import gc
gc.collect()
empty = gc.mem_alloc()
import heap_walk
heap_walk.walk({!r}, {}, {}, {}, empty)
print({!r})
"""
# The far end of a Pico's 8 KB of stack is marked beforehand. MicroPython's check keeps the last 256 bytes for itself.
STACK_LIMIT = 8192 - 256 - 400  # less what a key's interrupt needs before it can fail safely
_MARK_STACK = "import uctypes\nstack = uctypes.bytearray_at(0x20040000, 4096)\nstack[:] = b'U' * 4096\n"
_READ_STACK = "print(4096 + len(bytes(stack).lstrip(b'U')))"
_SMALL_FILE_BUFFERS = "import rp2, vfs\nvfs.umount('/')\nvfs.mount(vfs.VfsLfs2(rp2.Flash(), progsize=32), '/')\n"


def report(firmware: Path | None) -> None:
    if not firmware:
        raise UserError(f"{HOW_TO_GET_FIRMWARE} With Espressif's QEMU, ESP32_BIN=path/to/ESP32_GENERIC.bin does too.")
    board, on_pico = wiring.load(_BOARD), firmware.suffix.lower() == ".uf2"
    game = image.board_files(board, "armv6m" if on_pico else "xtensawin") | {_WALKER.name: _WALKER.read_bytes()}
    starts: list[tuple[str, Saves, Taps]] = [("", _linked_game(board, 1), ()), ("", _game(board, 1), ())]
    starts += [(screen, {}, ()) for screen in _STARTS]
    starts.append(("", *_way_through_a_mistake(board, 1)))
    walks = []
    for number, (screen, stored, taps) in enumerate(starts):
        main = _MAIN.format(screen, number, _POKES, taps, DONE)
        walks.append(game | {f"{SAVES}/{name}": data for name, data in stored.items()} | {"main.py": main.encode()})
    printed_by = _printed_by_pico if on_pico else esp32.printed_by
    if on_pico:
        set_up()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        found = list(pool.map(lambda files: list(readings(printed_by(firmware, files))), walks))
    # An ESP32 keeps machine code outside its heap.
    outside = image.machine_code_bytes("armv6m") if on_pico else 0
    print(f"On the emulated {'Pico' if on_pico else 'ESP32'} as {_BOARD}, in {sum(map(len, found)):,} readings.")
    most = _fullest(found, outside)
    judge(most)
    if missed := sorted(_HEAVY - most.keys()):
        raise UserError(f"No walk reached {' or '.join(missed)}, so the fullest screens were not all weighed.")


def _fullest(walks: Iterable[list[tuple[str, int]]], outside: int) -> dict[str, int]:
    most: dict[str, int] = {}
    for (_, walker), *heaps in walks:
        for screen, heap in heaps:
            most[screen] = max(heap - walker - outside, most.get(screen, 0))
    return most


def judge(most: Mapping[str, int]) -> None:
    print("The most live heap, in bytes:")
    for screen in sorted(most, key=most.__getitem__, reverse=True):
        print(f"  {screen:24} {most[screen]:,}")
    if over := [screen for screen, heap in most.items() if heap > LIMIT]:
        raise UserError(f"Past the limit of {LIMIT:,} bytes: {', '.join(over)}. See docs/loading.md.")


def _game(board: dict[str, Any], seed: int) -> Saves:
    with twin_of(board, {}, seed) as twin:
        choose_row(twin, "new-game")
        return saves.from_folder(Path(twin.app.files.folder))


def _way_through_a_mistake(board: dict[str, Any], seed: int) -> tuple[Saves, Taps]:
    """A linked hand's result, and the taps from there to Try It Again, which chance seldom finds."""
    stored = _linked_game(board, seed, badly_played=True)
    with twin_of(board, stored) as twin:
        twin.settle()
        twin.keys(review := tap_on_row(twin, "review"))
        screen: Any = twin.app.screen
        twin.keys(next_mistake := tap_in(screen.boxes[-1]))
        try_it_again = tap_on_row(twin, "try-it-again")
    waiting = tap_at(0, 0)  # chooses nothing, while the result comes up
    return stored, tuple(filter(None, map(spot_of, (waiting, review, next_mistake, try_it_again))))


def _linked_game(board: dict[str, Any], seed: int, badly_played: bool = False) -> Saves:
    """As the inviter stored it. The walker finds that the friend has gone, and may give their seat to a computer."""
    with twin_of(board, {}, seed) as one, twin_of(board, {}) as other:
        inviter, guest = pair(one, other)
        invite(inviter, guest)
        choose_row(guest, "accept")
        if badly_played:
            play_both(inviter, guest, lambda: inviter.screen() == "hand-result", lambda view: view.legal[0])
        inviter.run(5000)
        return saves.from_folder(Path(inviter.app.files.folder))


def _printed_by_pico(firmware: Path, files: dict[str, bytes]) -> list[str]:
    with EmulatedPico(flash_holding(firmware, files | {"main.py": b""}), wiring.load("picopad")) as pico:
        pico.run(500)
        printed = pico.execute(_MARK_STACK + _SMALL_FILE_BUFFERS + files["main.py"].decode()).splitlines()
        deepest = int(pico.execute(_READ_STACK, fresh=False))
    print(f"A walk used {deepest:,} bytes of the stack.", flush=True)
    if deepest > STACK_LIMIT:
        raise UserError(f"That is past the stack's limit of {STACK_LIMIT:,} bytes. See docs/loading.md.")
    return printed


def readings(printed: Iterable[str]) -> Iterator[tuple[str, int]]:
    """Each name and number that the walker printed. Raises UserError unless it reached its end."""
    said: list[str] = []
    for line in printed:
        name, _, heap = line.partition(" ")
        if heap.isdigit():
            yield name, int(heap)
        else:
            said.append(line)
    if said[-1:] != [DONE]:
        told = lines.explained("\n".join(said), {}, [image.ENGINE, image.FIRMWARE])
        raise UserError(f"The emulated board stopped:\n{told}")
