"""Writes the pack that boot/launcher.py reads: an index, and parts that are small enough to copy quickly."""

import struct
import zlib
from collections.abc import Iterator, Mapping
from pathlib import PurePosixPath

from euchre_handheld.boot.launcher import COMPRESSED, INDEX, SLOT, WINDOW_BITS, key_of

from ..errors import UserError
from ..install.littlefs_image import sectors

_PART_SECTORS = 6  # most edits recopy one part, the index and the names
_LARGEST_ENTRY = 64_000  # so that whatever follows it in its last sector starts within a slot's 16 bits
_WORTH_PACKING = 200  # bytes saved. A shorter text is left as it is, since unpacking takes a board some time


def _compressed(text: bytes) -> bytes:
    """Its size comes first, so that a board can make room for it once."""
    return len(text).to_bytes(3, "little") + zlib.compress(text, 9, -WINDOW_BITS)


def pack(entries: Mapping[str, bytes], marks: Mapping[str, int]) -> dict[str, bytes]:
    """`entries` has units by name and data by "/path", with those that are read together side by side."""
    files, names = {}, dict[int, str]()
    texts = {name: _compressed(text) for name, text in entries.items() if name.endswith(".txt")}
    texts = {name: packed for name, packed in texts.items() if len(entries[name]) - len(packed) >= _WORTH_PACKING}
    entries, marks = {**entries, **texts}, {**marks, **dict.fromkeys(texts, COMPRESSED)}
    for name, content in entries.items():
        if names.setdefault(key_of(name), name) != name:
            raise UserError(f"{name} has the same checksum as {names[key_of(name)]}: rename one.")
        if len(content) > _LARGEST_ENTRY:
            beside = PurePosixPath(name).name
            if not name.startswith("/"):
                raise UserError(f"{name} and its imports compile to over 64 KB: import some of them in functions.")
            if beside in files:
                raise UserError(f"{name} is too large for the pack, and another such file has its name: rename one.")
            files[beside] = content
    small = [(name, content) for name, content in entries.items() if len(content) <= _LARGEST_ENTRY]
    slots = [(0, 0, 0, 0)] * (len(small) * 5 // 4 + 1)
    for number, part in enumerate(_parts(small), 1):
        start = 0
        for name, content in part:
            at = key_of(name) % len(slots)
            while any(slots[at]):
                at = (at + 1) % len(slots)
            slots[at] = (4 * key_of(name) + marks.get(name, 0), number, start, len(content))
            start += len(content)
        files[f"{number}.pack"] = b"".join(content for _, content in part)
    return files | {INDEX: b"".join(struct.pack(SLOT, *slot) for slot in slots)}


def _parts(entries: list[tuple[str, bytes]]) -> Iterator[list[tuple[str, bytes]]]:
    """Fills each in turn, since a file takes whole sectors. What is left over in one absorbs most edits."""
    part, size = list[tuple[str, bytes]](), 0
    for name, content in entries:
        if part and sectors(size + len(content)) > max(_PART_SECTORS, sectors(size)):
            yield part
            part, size = [], 0
        part.append((name, content))
        size += len(content)
    yield part
