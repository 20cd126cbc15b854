"""Reads the text files that people write, however their editor saved them."""

import json
from pathlib import Path

from .errors import UserError


def read_bytes(path: Path, most_bytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}.") from None
    if len(data) > most_bytes:
        raise UserError(f"{path} is over {most_bytes / 1e6:g} MB, which is too large for this kind of file.")
    return data


def read_text(path: Path, most_bytes: int) -> str:
    return decode(read_bytes(path, most_bytes))


def decode(data: bytes) -> str:
    """UTF-8, -16 or -32, with or without a BOM; failing those, Windows-1252. Lines end in LF."""
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        text = data.decode("cp1252", "replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")
