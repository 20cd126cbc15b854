"""A model of a battery and the divider that brings its voltage to an analogue pin."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre_handheld.drivers.ports import Wiring

    from .board import Board

_VSYS, _USB_SENSE, _RADIO_SELECT = 29, 24, 25
_VSYS_ON_USB_MV = 4700


def cell_mv(wiring: "Wiring", percent: int) -> int:
    """What reaches the divider."""
    empty: int = wiring["battery_empty_mv"] - wiring["battery_drop_mv"]
    span: int = wiring["battery_full_mv"] - wiring["battery_empty_mv"]
    return empty + span * percent // 100


def pico_level(wiring: "Wiring", millivolts: int) -> int:
    """What a Pico's 12-bit converter makes of that."""
    return max(0, min(4095, int(millivolts / wiring["battery_divider"] * 4096 / 3300)))


class _PicoW:
    WL_GPIO2 = None


class Cell:
    """Also stands in for the ADC that reads it. Its charge is the board's `battery_percent`."""

    def __init__(self, board: "Board") -> None:
        self._board, self._on_usb = board, False
        self._on_vsys = board.wiring["chip"] == "rp2" and board.wiring["battery_pin"] == _VSYS
        if self._on_vsys:
            sense = board.Pin(_USB_SENSE)
            sense.driven = sense.grounded = True

    def fit_pico_w(self) -> None:
        """Before power-on. The radio then has GP24, and VSYS reaches its pin only while GP25 is high."""
        self._board.Pin.board = _PicoW
        self._board.Pin(_USB_SENSE).driven = False

    def plug_in(self, on_usb: bool) -> None:
        """USB raises a Pico's VSYS. A divider on the cell itself sees no change."""
        if self._on_vsys:
            self._on_usb = on_usb
            self._board.Pin(_USB_SENSE).grounded = not on_usb

    def _millivolts(self) -> int:
        board = self._board
        if self._on_vsys and board.Pin.board and not board.Pin(_RADIO_SELECT).level:
            return 0
        return _VSYS_ON_USB_MV if self._on_usb else cell_mv(board.wiring, board.battery_percent)

    def read_u16(self) -> int:
        return pico_level(self._board.wiring, self._millivolts()) * 65535 // 4095

    def read_uv(self) -> int:
        divider: float = self._board.wiring["battery_divider"]
        return round(self._millivolts() / divider) * 1000
