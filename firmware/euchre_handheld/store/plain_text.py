"""Undoes what editors do to a file of texts."""


def plain(data: bytes) -> bytes:
    """With no byte order mark, and LF alone after every line, the last included."""
    data = (data[3:] if data.startswith(b"\xef\xbb\xbf") else data).replace(b"\r\n", b"\n")
    return data if data.endswith(b"\n") else data + b"\n"
