"""The serial port of the link cable. Its pins are left alone until a link is wanted."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .hardware import Hardware
    from .ports import Uart

BAUD = 115_200


def open_uart(hardware: "Hardware") -> "Uart | None":
    """None if the board file names no pins for it."""
    if hardware.link and not hardware.uart:
        machine, number, tx, rx = hardware.link
        pin = machine.Pin
        # The pull-up keeps an empty socket quiet. A Pico's UART does not set one.
        hardware.uart = machine.UART(number, BAUD, tx=pin(tx), rx=pin(rx, pin.IN, pin.PULL_UP))
    return hardware.uart
