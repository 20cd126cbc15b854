"""A model of an ST7789, ILI9341 or ST7365P, which objects to whatever a real chip would not accept."""

from struct import unpack

from framebuf import RGB565, FrameBuffer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_SWRESET, _SLPIN, _SLPOUT, _NORON, _INVOFF, _INVON, _DISPON = 0x01, 0x10, 0x11, 0x13, 0x20, 0x21, 0x29
_CASET, _RASET, _RAMWR, _MADCTL, _COLMOD = 0x2A, 0x2B, 0x2C, 0x36, 0x3A
_ENTRY_MODE = 0xB7
_MV, _BGR = 0x20, 0x08
_DATA_BYTES = {_CASET: 4, _RASET: 4, _MADCTL: 1, _COLMOD: 1}
_ILI9341_DATA_BYTES = {0xC0: 1, 0xC1: 1, 0xC5: 2, 0xC7: 1, 0xB1: 2, 0xB6: 3}


class PanelError(BaseException):
    """Not an Exception, so that the firmware's own handler cannot swallow it."""


class PanelModel:
    """Holds the picture as it is addressed, high byte first: the glass is taken to be mounted to suit."""

    def __init__(
        self,
        controller: str,
        bgr: bool,
        needs_inversion: bool,
        now: "Callable[[], float]",
        landscape: bool = False,
        keeps_picture: bool = True,
    ) -> None:
        """`landscape` is the shape of the picture, and matters only on a square panel.

        Without the picture it still checks every command, and MicroPython collects garbage much sooner.
        """
        self.pixels = bytearray(2 * 240 * 320 * keeps_picture)
        if keeps_picture:
            FrameBuffer(self.pixels, 240, 320, RGB565).fill_rect(0, 0, 240, 320, 0x1FF8)  # magenta: never painted
        self.pixel_bytes = self.writes = 0
        self.forgiving = False  # it lets the game try settings that do not suit it, as a real panel does
        self._glass = (bgr, needs_inversion)
        self._expected = dict(_DATA_BYTES)
        self._is_ili9341 = controller == "ili9341"
        self._square = None
        if controller == "st7365p":
            from .square_glass import SquareGlass

            self._square = SquareGlass(landscape)
            self._expected[_ENTRY_MODE] = 1
        self._now = now
        self.reset()
        self._reset_at: float | None = None

    def reset(self) -> None:
        self.registers = {_MADCTL: b"\0", _COLMOD: b"\x66", _CASET: b"\0\0\0\xef", _RASET: b"\0\0\x01\x3f"}
        self.awake = self.on = self.inverted = self._set_up_as_ili9341 = False
        self._reset_at = self._changed_at = self._now()
        self._command, self._data, self._rows_written = 0, b"", 0
        self._left = self._top = self._across = self._down = 0  # no tuple, which the counts would charge to the game

    def size(self) -> tuple[int, int]:
        if self._square:
            return self._square.size
        return (320, 240) if self.registers[_MADCTL][0] & _MV else (240, 320)

    def looks_right(self) -> bool:
        bgr, needs_inversion = self._glass
        colours = bool(self.registers[_MADCTL][0] & _BGR) == bgr and self.inverted == needs_inversion
        return colours and self._set_up_as_ili9341 == self._is_ili9341

    def command(self, code: int) -> None:
        if len(self._data) < self._expected.get(self._command, 0):
            raise PanelError(f"command {self._command:#x} was cut short")
        self._command, self._data, self._rows_written, self._across = code, b"", 0, 0
        if code == _SWRESET:
            self.reset()
            return
        if self._reset_at is None:
            raise PanelError("the panel was never reset")
        waited = self._now() - self._changed_at
        if waited < (120 if code in (_SLPIN, _SLPOUT) else 5):
            raise PanelError(f"command {code:#x} came {waited} ms after a reset, SLPIN or SLPOUT")
        if code in _ILI9341_DATA_BYTES and (self._is_ili9341 or self.forgiving):
            self._set_up_as_ili9341, self._expected[code] = True, _ILI9341_DATA_BYTES[code]
        elif code in (_SLPIN, _SLPOUT):
            self.awake, self._changed_at = code == _SLPOUT, self._now()
        elif code in (_INVOFF, _INVON):
            self.inverted = code == _INVON
        elif code == _DISPON:
            if self._square and not self._square.cleared():
                raise PanelError("the panel was switched on before its margins were cleared")
            self.on = True
        elif code not in self._expected and code not in (_NORON, _RAMWR):
            raise PanelError(f"unknown command {code:#x}")

    def data(self, data: "bytearray | memoryview | bytes") -> None:
        if self._command == _RAMWR:
            self._write_pixels(data)
            return
        self._data += bytes(data)
        if len(self._data) > self._expected.get(self._command, 0):
            raise PanelError(f"too much data for command {self._command:#x}")
        self.registers[self._command] = self._data

    def _open_window(self, data: "bytearray | memoryview | bytes") -> bool:
        """False if the data only clears a square panel's margin."""
        if self.registers[_COLMOD] != b"\x55":
            raise PanelError("pixels were sent before 16-bit colour was chosen")
        if not (self.forgiving or self.looks_right()):
            raise PanelError("the set-up, the colour order or the inversion does not suit this glass")
        (left, right), (top, bottom) = unpack(">HH", self.registers[_CASET]), unpack(">HH", self.registers[_RASET])
        width, height = self.size()
        if self._square:
            x, y = self._square.corner(self.registers[_MADCTL][0])
            left, top, right, bottom = window = left - x, top - y, right - x, bottom - y
            if self._square.blackens(window, data):
                return False
        if not (0 <= left <= right < width and 0 <= top <= bottom < height):
            raise PanelError(f"the window {left}..{right}, {top}..{bottom} is off the panel")
        self._left, self._top = left, top
        self._across, self._down = right - left + 1, bottom - top + 1
        return True

    def _write_pixels(self, data: "bytearray | memoryview | bytes") -> None:
        if not self._across and not self._open_window(data):  # only a command can change the window
            return
        across = self._across
        pixels = data if not self._data and not isinstance(data, bytes) else bytearray(self._data + bytes(data))
        rows, spare = len(pixels) // (2 * across), len(pixels) % (2 * across)
        if self._rows_written + rows + (spare > 0) > self._down:
            raise PanelError("more pixels were sent than the window holds")
        if rows and self.pixels:
            width, height = self.size()
            picture = FrameBuffer(self.pixels, width, height, RGB565)
            picture.blit(FrameBuffer(pixels, across, rows, RGB565), self._left, self._top + self._rows_written)
        self._rows_written += rows
        self._data = bytes(pixels[-spare:]) if spare else b""
        self.pixel_bytes += len(data)
        self.writes += 1
