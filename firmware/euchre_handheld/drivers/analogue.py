"""Two arrows on one analogue pin, as on the ODROID-GO: full scale is one, half scale the other."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .clock import Clock
    from .ports import Adc

_NEITHER, _HALF, _FULL = range(3)
_SAMPLE_MS = 10


class Axis:
    def __init__(self, adc: "Adc", clock: "Clock") -> None:
        self._adc, self._clock = adc, clock
        self._band = self._last = self._sample()
        self._sampled = clock.now()

    def full(self) -> int:
        return int(self._read() != _FULL)

    def half(self) -> int:
        return int(self._read() != _HALF)

    def _sample(self) -> int:
        level = self._adc.read_u16() >> 4
        return _FULL if level > 3072 else _HALF if level > 1024 else _NEITHER

    def _read(self) -> int:
        """Two samples must agree, since the voltage passes half scale on its way to full."""
        if self._clock.since(self._sampled) >= _SAMPLE_MS:
            band, self._sampled = self._sample(), self._clock.now()
            if band == self._last:
                self._band = band
            self._last = band
        return self._band
