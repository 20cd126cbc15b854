"""What the panel shows, as a picture."""

from pathlib import Path

import numpy as np
import pygame
from numpy.typing import NDArray

from ..panel import PanelModel


def rgb(panel: PanelModel) -> NDArray[np.uint8]:
    width, height = panel.size()
    pixels = np.frombuffer(panel.pixels, ">u2").reshape(height, width)
    return np.dstack([pixels >> 8 & 0xF8, pixels >> 3 & 0xFC, pixels << 3 & 0xF8]).astype(np.uint8)


def surface(panel: PanelModel) -> pygame.Surface:
    return pygame.image.frombytes(rgb(panel).tobytes(), panel.size(), "RGB")


def save_png(panel: PanelModel, path: Path) -> None:
    with path.open("wb") as file:
        pygame.image.save(surface(panel), file, "png")
