"""Plays short tunes on a piezo, a note at a time, without waiting."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .clock import Clock
    from .ports import Pwm

# A tune is pairs of bytes: a pitch in 16 Hz, and a length in milliseconds.
CARD = b"\x70\x0c"
TRICK_WON = b"\x42\x28\x62\x3c"
HAND_WON = b"\x31\x46\x42\x46\x52\x8c"
HAND_LOST = b"\x29\x5a\x21\x96"
GAME_WON = b"\x21\x64\x29\x64\x31\x64\x42\xa0\x31\x50\x42\xfa"
GAME_LOST = b"\x31\x96\x29\x96\x21\xfa"
_DUTY = 3300  # 5 %, as the Picopad's makers drive its buzzer


class Beeper:
    def __init__(self, pwm: "Pwm | None", clock: "Clock") -> None:
        self.pwm = pwm
        self.tune = b""
        self._clock = clock
        self._began = 0

    def play(self, tune: bytes) -> None:
        if self.pwm:
            self.tune, self._began = tune, self._clock.now()
            if tune:
                self.pwm.freq(tune[0] * 16)
            self.pwm.duty_u16(_DUTY if tune else 0)

    def tick(self) -> None:
        if self.tune and self._clock.since(self._began) >= self.tune[1]:
            self.play(self.tune[2:])
