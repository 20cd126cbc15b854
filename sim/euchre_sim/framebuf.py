"""As much of MicroPython's framebuf as the firmware uses. A test compares the two, pixel for pixel."""

from array import array
from typing import Any

import numpy as np
from numpy.typing import NDArray

RGB565, GS4_HMSB, GS2_HMSB = 1, 2, 5


class FrameBuffer:
    def __init__(self, buffer: "bytearray | memoryview | array[int]", width: int, height: int, format: int) -> None:
        if memoryview(buffer).readonly:
            raise TypeError("object with buffer protocol required")
        self._pixels: NDArray[Any]
        if format == RGB565:
            self._pixels = np.frombuffer(buffer, "<u2", width * height).reshape(height, width)
        elif format in _UNPACKED:  # once, so it can only be a source
            stride = -(-width // _UNPACKED[format].shape[1])
            packed = np.frombuffer(buffer, np.uint8, stride * height)
            self._pixels = _UNPACKED[format][packed].reshape(height, -1)[:, :width]
            self._pixels.flags.writeable = False
        else:
            raise ValueError("invalid format")

    def fill_rect(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        if width > 0 and height > 0 and x + width > 0 and y + height > 0:
            self._pixels[max(y, 0) : y + height, max(x, 0) : x + width] = colour

    def blit(self, source: "FrameBuffer", x: int, y: int, key: int = -1, palette: "FrameBuffer | None" = None) -> None:
        pixels = source._pixels[max(-y, 0) :, max(-x, 0) :]
        x, y = max(x, 0), max(y, 0)
        target = self._pixels[y : y + pixels.shape[0], x : x + pixels.shape[1]]
        pixels = pixels[: target.shape[0], : target.shape[1]]
        if palette:
            pixels = palette._pixels[0].take(pixels)
        np.copyto(target, pixels, where=pixels != key if key >= 0 else True)


_UNPACKED = {
    GS4_HMSB: np.array([(byte >> 4, byte & 15) for byte in range(256)], np.uint8),
    GS2_HMSB: np.array([[byte >> shift & 3 for shift in (0, 2, 4, 6)] for byte in range(256)], np.uint8),
}
