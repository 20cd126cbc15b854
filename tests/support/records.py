"""Stored files as another release would have written them."""

from binascii import crc32
from struct import pack

from euchre_handheld.store.records import end_of_record


def resealed(data, version):
    records, at = [], 0
    while at < len(data):
        end = end_of_record(data, at)
        record = data[at : at + 1] + bytes([version]) + data[at + 2 : end - 4]
        records.append(record + pack("<I", crc32(record)))
        at = end
    return b"".join(records)
