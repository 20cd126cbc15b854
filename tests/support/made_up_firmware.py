"""Files with just enough of the structure of MicroPython's downloads to be recognised."""

import struct

from euchre_host.install import uf2

MB = 1 << 20
PLAIN = [(1, 0x9000, 0x6000, b"nvs"), (1, 0xF000, 0x1000, b"phy_init"), (0, 0x10000, 0x1F0000, b"factory")]


def firmware(partitions=PLAIN, chip=0, banner=b"MicroPython v1.26.1 on 2025-09-11"):
    header = struct.pack("<BBBB8xH10x", 0xE9, 1, 2, 0x20, chip)
    table = b"".join(struct.pack("<2sBxII16s4x", b"\xaa\x50", *partition) for partition in partitions) + b"\xeb\xeb"
    application = header + struct.pack("<II", 0x3F400020, 256) + banner.ljust(256, b"\0") + b"checksum"
    return header.ljust(0x7000 if chip in (0, 2) else 0x8000, b"\xff") + table.ljust(0x8000, b"\xff") + application


def firmware_for(layout, path, banner=b"MicroPython v1.24.0 on 2024-10-25", named=True):
    pages = {0x10000000: (banner + b"; " + layout.board_name * named).ljust(256, b"\0")}
    whole = uf2.build({}, layout, uf2.Firmware(b"", layout.family, pages))
    path.write_bytes(whole[:512])
    return pages
