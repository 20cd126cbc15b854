"""The piezo, on the computer's speakers. Without any, it is silent."""

import numpy as np
import pygame

_RATE, _LOUDNESS = 44100, 1500


class Speaker:
    def __init__(self) -> None:
        self._hertz = 0
        try:
            pygame.mixer.init(_RATE, -16, 1, 256, allowedchanges=0)
        except pygame.error:
            self._present = False
        else:
            self._present = True

    def sound(self, hertz: int) -> None:
        if self._present and hertz != self._hertz:
            self._hertz = hertz
            pygame.mixer.stop()
            if hertz:
                wave = _LOUDNESS * np.sign(np.sin(np.arange(_RATE // 2) * 2 * np.pi * hertz / _RATE))
                pygame.mixer.Sound(buffer=wave.astype(np.int16).tobytes()).play()
