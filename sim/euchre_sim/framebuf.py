"""As much of MicroPython's framebuf as the firmware uses. A test compares the two, pixel for pixel."""

from array import array
from typing import Any

import numpy as np
from numpy.typing import NDArray

RGB565, GS4_HMSB = 1, 2


class FrameBuffer:
    def __init__(self, buffer: "bytearray | memoryview | array[int]", width: int, height: int, format: int) -> None:
        if memoryview(buffer).readonly:
            raise TypeError("object with buffer protocol required")
        self._pixels: NDArray[Any]
        if format == RGB565:
            self._pixels = np.frombuffer(buffer, "<u2", width * height).reshape(height, width)
        elif format == GS4_HMSB:  # unpacked once, so it can only be a source
            pairs = np.frombuffer(buffer, np.uint8, (width + 1) // 2 * height).reshape(height, -1)
            self._pixels = _NIBBLES[pairs].reshape(height, -1)[:, :width]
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


_NIBBLES = np.array([(byte >> 4, byte & 15) for byte in range(256)], np.uint8)
