"""Runs the installed game on a board. This file alone is installed outside the pack.

Finding one file on littlefs takes as long as loading several modules, so the build puts the code,
texts and art into a pack, which is mounted here as a read-only file system: see docs/loading.md. The build
imports this file on CPython, so the board's own modules are imported only where they are used.
"""

import gc
import json
import sys
import time
from binascii import crc32
from io import BytesIO, IOBase
from struct import unpack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from io import BufferedReader
    from typing import IO, Any

    from ..app import App

APP, SAVES, MOUNT = "euchre_app", "euchre_saves", "/pack"
_BOARD_FILE = APP + "/board.json"
PACK_MODULE, POWER_ON = "euchre_pack", "euchre_handheld.boot.power_on"
INDEX, NAMES = "index.pack", ("common", "names")
# The index is a hash table. A slot has four times a key, plus any of these marks; its part; its start; its size.
# A compressed unit comes and goes, and has the size that it unpacks to.
STAYS, STAYS_WITH_ROOM, COMPRESSED = 1, 2, 3
SLOT, _SLOT_BYTES = "<IHHH", 10
WINDOW_BITS = 10  # reading a compressed file takes a buffer of two to this power
_FILE = (0x8000, 0, 0, 0, 0, 0, 0, 0, 0, 0)  # as stat() gives it
_OPEN_PARTS = 3  # where the heap is tight, since an open file holds a buffer
_CLEARLY_LARGE = 1_000_000  # a heap that has room to spare, whatever the chip
_ROOMY_PICO = 240_000  # with less, as on a Pico W, idle code would break the heap up
_WORKING_BYTES = 186_000  # of a roomy heap, for the resident code, the open screen and garbage
# Long-lived objects that are made among garbage break the heap up. Collecting this often keeps them
# to its low end, so that the rest stays whole. That matters most at power-on, which makes the objects that stay.
# A roomy heap is collected sooner from a load until it is next idle.
_ROOMY_COLLECT_BYTES, _TIGHT_COLLECT_BYTES = 56_000, 16_000


class _Packed(IOBase):
    """A file of the pack, to be read before any other is opened."""

    def __init__(self, pack: "BufferedReader", size: int) -> None:
        self._pack, self._left = pack, size

    def read(self) -> bytes:
        return self._pack.read(self._left)

    def readinto(self, buffer: bytearray) -> int:
        size = self._pack.readinto(buffer if len(buffer) <= self._left else memoryview(buffer)[: self._left])
        self._left -= size
        return size

    def ioctl(self, request: int, _argument: int) -> int:
        return 255 if request == 11 else 0  # asked what size of buffer `import` should read with

    def close(self) -> None:
        pass

    def __enter__(self) -> "_Packed":
        return self

    def __exit__(self, *_error: object) -> None:
        pass


def _unpacked(source: "IO[bytes]", size: int) -> _Packed:
    from deflate import RAW, DeflateIO

    return _Packed(DeflateIO(source, RAW, WINDOW_BITS), size)


def _unpacked_data(source: "IO[bytes]") -> _Packed:
    return _unpacked(source, int.from_bytes(source.read(3), "little"))


def key_of(name: str) -> int:
    return crc32(name.encode()) >> 8


def _fill_small_gaps() -> None:
    """MicroPython looks for each object's place from the heap's lowest gap, and idle code leaves hundreds.

    Filled with garbage while nobody waits, they no longer slow every key by a fifth.
    """
    for _ in range(40):
        if id(tuple(bytes(60))) - id(object()) < 4000:  # a large object fits about as low as a small one
            return
        for _ in zip(range(50)):
            pass


class Pack:
    """Units of code, by their module's name, and data, by path. It is a board's loader: see loading.py."""

    def __init__(self, folder: str, room: int) -> None:
        self.room = self._room_left = room
        self.collect_every = _ROOMY_COLLECT_BYTES if room else _TIGHT_COLLECT_BYTES
        gc.threshold(self.collect_every)  # type: ignore[attr-defined]
        self._folder = folder + "/"
        self._index: BufferedReader | BytesIO = open(self._folder + INDEX, "rb")  # noqa: SIM115
        if room:
            with self._index as file:
                self._index = BytesIO(file.read())
        self._slots, self._slot = self._index.seek(0, 2) // _SLOT_BYTES, bytearray(_SLOT_BYTES)
        self._parts: list[tuple[int, BufferedReader]] = []  # those that are open, the latest first
        self._staying: dict[int, object] = {}
        self._screens: dict[int, object] = {}  # the open screen's units or, where there is room, a hand's
        self._passing: dict[int, Any] = {}  # the others that come and go and, where there is room, unpacked texts
        self._held = 0  # of the room, by the units that stay only because there is some
        self._untidy = False  # units have been let go since the last collection
        self.at_leisure = False
        self.meanwhile: Callable[[], object] = int  # which does nothing
        self.sweep = (lambda: None) if room else gc.collect  # a method would add a frame to the stack
        self._wanted: Any = None  # the file of the unit that is being imported
        self.unit = self._unit  # what linked code imports and calls. MicroPython 1.25 cannot import a method

    def borrow(self, module: str) -> "Any":
        return self.unit(key_of(module))

    def leave_screen(self, wholly: bool = True) -> None:
        if not self.room:
            self._screens, self._passing, self._untidy = {} if wholly else self._screens, {}, False
        elif wholly:  # the passing units stay for as long as they fit
            self.let_go()

    def borrow_screen(self, module: str) -> object:
        if self.room:
            if self._held * 2 > self.room and self._find(key_of(module))[0] & 3 == COMPRESSED:
                self.let_go(True)  # a Pico has no room for a hand's code beside the coach's
            return self.borrow(module)
        self._passing = {}
        unit = self.borrow(module)
        self._screens, self._passing = self._passing, {}
        return unit

    def let_go(self, of_idle_code: bool = False) -> None:
        """All at once, since a unit that stayed would hold those that it imports."""
        if of_idle_code:
            self._screens, self._held = {}, 0
            while self._parts:
                self._parts.pop()[1].close()
        if self._room_left < 0 or of_idle_code:
            self._passing.clear()
            self._room_left, self._untidy = max(0, self.room - self._held), not self.room

    def settle(self) -> None:
        """MicroPython keeps every name that it meets for good, in a table that doubles when it is full.

        Met one screen at a time, they would be strewn over the heap, and the table might find no room to grow.
        So the build lists them in modules that have no code. Each name slows the making of every string, so a roomy
        board learns only the first list, which is long enough for the table to double for the last time.
        """
        self.collect()
        sys.path.insert(0, self._folder[:-1])
        for module in NAMES[:1] if self.room else NAMES:
            __import__(module)
            del sys.modules[module]
        del sys.path[0]

    def collect(self, filling_gaps: bool = True) -> None:
        self._untidy = False
        if gc.isenabled():
            gc.collect()
            if self.room and filling_gaps:
                _fill_small_gaps()
                gc.threshold(self.collect_every)  # type: ignore[attr-defined]

    def _unit(self, key: int) -> object:
        return self._staying.get(key) or self._screens.get(key) or self._passing.get(key) or self._load(key)

    def _load(self, key: int) -> object:
        """Imports every unit under one reused name, since MicroPython keeps each name and path for good."""
        slot = self._find(key)
        if not slot:
            raise ImportError("not in the pack")
        self.meanwhile()
        if self._untidy or self.at_leisure:  # so that this unit takes no fresh part of the heap
            self.collect(False)
            self.at_leisure &= not self.room  # with room, once a step is enough, and each keeps a key waiting
        if self.room:
            gc.threshold(self.collect_every * 2 // 3)  # type: ignore[attr-defined]
        # Opened here, since the stack is far deeper inside an import. It is unpacked as it is read, with no copy.
        self._wanted = (_unpacked if slot[0] & 3 == COMPRESSED else _Packed)(self._file_at(slot), slot[3])
        try:
            sys.modules.pop("_", None)
            unit = __import__("_")
        finally:
            sys.modules.pop("_", None)
        size = slot[3] * 5 // 4 + 200  # about what it takes in the heap
        if slot[0] & 3 == STAYS:
            self._staying[key] = unit
        elif slot[0] & 3 == STAYS_WITH_ROOM and self.room:
            self._screens[key] = unit
            self._held += size
            self._room_left -= size
        else:
            self._passing[key] = unit
            self._room_left -= size
        return unit

    def _find(self, key: int) -> "tuple[Any, ...]":
        at = key
        while True:
            self._index.seek(at % self._slots * _SLOT_BYTES)
            self._index.readinto(self._slot)
            slot = unpack(SLOT, self._slot)
            if slot[0] >> 2 == key or not slot[1]:
                return slot if slot[1] else ()
            at += 1

    def _part(self, number: int) -> "BufferedReader":
        for known, file in self._parts:
            if known == number:
                return file
        if len(self._parts) == _OPEN_PARTS and not self.room:
            self._parts.pop()[1].close()
        file = open(self._folder + str(number) + ".pack", "rb")  # noqa: SIM115
        self._parts.insert(0, (number, file))
        return file

    def mount(self, *_options: bool) -> None:
        pass

    def stat(self, path: str) -> tuple[int, ...]:
        if path != "/_.mpy":
            raise OSError(2)
        return _FILE

    def open(self, path: str, mode: str) -> "IO[Any] | _Packed":
        if path == "/_.mpy":
            file, self._wanted = self._wanted, None
            return file  # type: ignore[no-any-return]
        key = key_of(path)
        text = self._passing.get(key)
        if not text:
            slot = self._find(key)
            if not slot:  # too large to hold in memory, so it lies beside the pack
                return open(self._folder + path[path.rfind("/") + 1 :], mode)
            if slot[0] & 3 != COMPRESSED:
                return _Packed(self._file_at(slot), slot[3])
            if not self.room or path.endswith(".font"):  # which goes straight into the buffer that waits for it
                return _unpacked_data(self._file_at(slot))
            text = self._passing[key] = _unpacked_data(BytesIO(self._file_at(slot).read(slot[3]))).read()
            self._room_left -= len(text)
        return BytesIO(text)

    def _file_at(self, slot: "tuple[Any, ...]") -> "BufferedReader":
        file = self._part(slot[1])
        file.seek(slot[2])
        return file


def _room() -> int:
    heap: int = gc.mem_free() + gc.mem_alloc()  # type: ignore[attr-defined]
    roomy = heap >= (_ROOMY_PICO if sys.platform == "rp2" else _CLEARLY_LARGE)
    return heap - _WORKING_BYTES if roomy else 0


def mount(folder: str = APP, room: int | None = None) -> Pack:
    """The first call decides the room. With none, a Pico frees code as a plain ESP32 does."""
    import vfs

    if PACK_MODULE not in sys.modules:
        pack = sys.modules[PACK_MODULE] = Pack(folder, _room() if room is None else room)  # type: ignore[assignment]
        vfs.mount(pack, MOUNT)
        sys.path.insert(0, MOUNT)
    return sys.modules[PACK_MODULE]  # type: ignore[return-value]


def wiring() -> "dict[str, Any]":
    with open(_BOARD_FILE) as file:
        return dict(json.load(file))


def start(first_screen: str = "") -> "App":
    import machine

    app: App = (
        mount()
        .borrow(POWER_ON)
        .power_on(wiring(), machine, time, SAVES, first_screen=first_screen, board_file=_BOARD_FILE)
    )
    return app
