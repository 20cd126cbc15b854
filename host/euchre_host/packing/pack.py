"""Writes the pack that boot/launcher.py reads: an index, and parts that are small enough to copy quickly."""

import struct
import zlib
from collections.abc import Collection, Iterator, Mapping
from itertools import accumulate
from pathlib import PurePosixPath

from euchre_handheld.boot.launcher import COMPRESSED, INDEX, SLOT, WINDOW_BITS, key_of

from ..errors import UserError
from ..install.littlefs_image import sectors

AS_IT_IS = 0  # the mark of a text that is not to be compressed
_MOST_SECTORS = 6  # in a part. Most edits recopy one part, the index and the names
_LARGEST_ENTRY = 64_000  # so that whatever follows it in its last sector starts within a slot's 16 bits
# The bytes that compressing must save, since unpacking takes a board some time.
_WORTH_PACKING, _WORTH_PACKING_IF_SELDOM_READ = 100, 50


def _compressed(name: str, content: bytes) -> bytes:
    """A text's size comes first, so that a board can make room for it once. A unit's is in its slot."""
    size = len(content).to_bytes(3, "little") if _is_data(name) else b""
    return size + zlib.compress(content, 9, -WINDOW_BITS)


def _is_data(name: str) -> bool:
    return name.startswith("/")


def _worth_compressing(entries: Mapping[str, bytes], seldom: Collection[str]) -> dict[str, bytes]:
    least = {name: _WORTH_PACKING for name in entries if name.endswith(".txt")}
    least |= {name: _WORTH_PACKING_IF_SELDOM_READ for name in seldom if len(entries[name]) <= _LARGEST_ENTRY}
    packed = {name: _compressed(name, entries[name]) for name in least}
    return {name: packed[name] for name in least if len(entries[name]) - len(packed[name]) >= least[name]}


def pack(entries: Mapping[str, bytes], marks: Mapping[str, int], seldom: Collection[str] = ()) -> dict[str, bytes]:
    """`entries` has units by name and data by "/path", with those that are read together side by side.

    Those that are `seldom` read have no marks. They go last, so that a hand opens fewer parts.
    """
    files, names = {}, dict[int, str]()
    unit_sizes = {name: len(content) for name, content in entries.items() if not _is_data(name)}
    packed = {name: small for name, small in _worth_compressing(entries, seldom).items() if name not in marks}
    entries = {name: packed.get(name, entries[name]) for name in sorted(entries, key=lambda name: name in seldom)}
    marks = {**marks, **dict.fromkeys(packed, COMPRESSED)}
    for name, content in entries.items():
        if names.setdefault(key_of(name), name) != name:
            raise UserError(f"{name} has the same checksum as {names[key_of(name)]}: rename one.")
        if len(content) > _LARGEST_ENTRY:
            beside = PurePosixPath(name).name
            if not _is_data(name):
                raise UserError(f"{name} and its imports compile to over 64 KB: import some of them in functions.")
            if beside in files:
                raise UserError(f"{name} is too large for the pack, and another such file has its name: rename one.")
            files[beside] = content
    small = [(name, content) for name, content in entries.items() if len(content) <= _LARGEST_ENTRY]
    places = {}
    for number, part in enumerate(_parts(small), 1):
        start = 0
        for name, content in part:
            places[name] = (4 * key_of(name) + marks.get(name, 0), number, start, unit_sizes.get(name, len(content)))
            start += len(content)
        files[f"{number}.pack"] = b"".join(content for _, content in part)
    return files | {INDEX: _index(places)}


def _index(places: Mapping[str, tuple[int, int, int, int]]) -> bytes:
    """A hash table. The compressed entries go in last, so that those that a hand waits for are found soonest."""
    slots = [(0, 0, 0, 0)] * (len(places) * 7 // 6 + 1)
    for name in sorted(places, key=lambda name: places[name][0] & 3 == COMPRESSED):
        at = key_of(name) % len(slots)
        while any(slots[at]):
            at = (at + 1) % len(slots)
        slots[at] = places[name]
    return b"".join(struct.pack(SLOT, *slot) for slot in slots)


def _parts(entries: list[tuple[str, bytes]]) -> Iterator[list[tuple[str, bytes]]]:
    """A file takes whole sectors, so the entries are cut where they take fewest, and then into the fewest parts."""
    starts = [0, *accumulate(len(content) for _, content in entries)]
    best = {len(entries): (0, 0, 0)}  # from each entry on: the sectors, the parts, and where the first part ends
    for first in reversed(range(len(entries))):
        ways = []
        for end in range(first + 1, len(entries) + 1):
            taken = max(1, sectors(starts[end] - starts[first]))  # a tiny file swells its folder instead
            if taken > max(_MOST_SECTORS, sectors(len(entries[first][1]))):
                break
            ways.append((taken + best[end][0], 1 + best[end][1], end))
        best[first] = min(reversed(ways), key=lambda way: way[:2])
    first = 0
    while first < len(entries):
        yield entries[first : best[first][2]]
        first = best[first][2]
