"""Importing this gives the WebAssembly build's `os` the urandom that it lacks."""

import os

import js


def urandom(count: int) -> bytes:
    words = js.crypto.getRandomValues(js.Uint32Array.new((count + 3) // 4))
    return b"".join(int(words[at]).to_bytes(4, "big") for at in range(words.length))[:count]


os.urandom = urandom
