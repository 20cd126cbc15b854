"""A board's serial port, and the cable that joins it to another's."""

BUFFER_BYTES = 256  # as MicroPython's UART has. What does not fit is lost


class Port:
    """Stands in for `machine.UART`."""

    def __init__(self) -> None:
        self.other: Port | None = None
        self.received = b""

    def any(self) -> int:
        return len(self.received)

    def read(self, size: int) -> bytes:
        taken, self.received = self.received[:size], self.received[size:]
        return taken

    def write(self, data: bytes) -> None:
        if self.other:
            self.other.arrive(data)

    def arrive(self, data: bytes) -> None:
        self.received = (self.received + data)[:BUFFER_BYTES]


def plug(one: Port, other: Port) -> None:
    one.other, other.other = other, one


def unplug(port: Port) -> None:
    if port.other:
        port.other.other = None
    port.other = None
