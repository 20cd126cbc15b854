"""A battery whose voltage is on an analogue pin. Its sums are worked out in setup.py, which does not stay."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .ports import Pin

SAMPLES = 32
_LEAST_RISE = 5  # percent. Less is noise, or the cell recovering under a lighter load


class Battery:
    def __init__(self, read: "Callable[[], int]", on_usb: "Pin | None", scale: tuple[int, int, int, int]) -> None:
        """`scale` is in sums of SAMPLES readings: the least and most to believe, where 0% begins, and 1%."""
        self._read, self._on_usb, self._scale, self._shown = read, on_usb, scale, -1

    def charge(self) -> int:
        least, most, empty, step = self._scale
        total = 0
        try:
            self._read()  # a Pico's first reading may be low
            for _ in range(SAMPLES):
                total += self._read()
        except (OSError, ValueError):  # an ESP32 that cannot calibrate
            total = 0
        percent = max(0, min(100, (total - empty) // step))
        if not least <= total <= most or (self._on_usb and self._on_usb()):
            percent = -1
        if self._shown < 0 or not 0 < percent - self._shown < _LEAST_RISE:
            self._shown = percent
        return self._shown
