"""What the panel shows, as a picture."""

from io import BytesIO
from pathlib import Path

import numpy as np
import pygame
from numpy.typing import NDArray

from ..panel import PanelModel

_SIZES, _MOST_BYTES = ((240, 320), (320, 240), (320, 320)), 1_000_000


def rgb(panel: PanelModel) -> NDArray[np.uint8]:
    width, height = panel.size()
    pixels = np.frombuffer(panel.pixels, ">u2").reshape(height, width)
    return np.dstack([pixels >> 8 & 0xF8, pixels >> 3 & 0xFC, pixels << 3 & 0xF8]).astype(np.uint8)


def surface(panel: PanelModel) -> pygame.Surface:
    return pygame.image.frombytes(rgb(panel).tobytes(), panel.size(), "RGB")


def png(picture: pygame.Surface) -> bytes:
    file = BytesIO()
    pygame.image.save(picture, file, "png")
    return file.getvalue()


def save_png(panel: PanelModel, path: Path) -> None:
    path.write_bytes(png(surface(panel)))


def is_screenshot(path: Path) -> bool:
    """Whether it is the size of a screen, and just as png() writes it, which an edited picture is not."""
    with path.open("rb") as file:
        content = file.read(_MOST_BYTES)
    try:
        picture = pygame.image.load(BytesIO(content), "png")
    except pygame.error:
        return False
    return picture.get_size() in _SIZES and png(picture) == content
