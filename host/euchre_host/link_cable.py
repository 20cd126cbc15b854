"""The simulator's link cable: a serial port, a pyserial URL, or a socket that waits for another simulator."""

import socket
import time
from contextlib import suppress

import serial

from euchre_handheld.drivers.uart import BAUD
from euchre_handheld.link.frames import BEAT_MS
from euchre_sim.board import VirtualTime
from euchre_sim.handheld import Handheld
from euchre_sim.line import BUFFER_BYTES, Port
from euchre_sim.linked import Linked

from .errors import UserError

PATIENCE_S = 20.0  # for the other simulator to start, or to come back
_RETRY_S, _WRITE_S = 0.25, 0.05
_LEAD_MS = BEAT_MS * 3 // 2  # in which each end is sure to have sent something


def _cause(error: Exception) -> str:
    """pyserial wraps the cause, even when it is its own stumble over a URL that is not whole."""
    cause = error.__context__ or error
    if isinstance(cause, OSError) and cause.strerror:
        return "another program is using it" if isinstance(cause, BlockingIOError) else cause.strerror
    return "it is neither a serial port nor a URL such as socket://127.0.0.1:5000"


class Cable(Port):
    """A connection that is lost is a cable that is pulled: it carries nothing until it is made again.

    Virtual time runs as fast as it can, so one simulator would soon take the other for silent. While `pacing`,
    time stops once it is a little past the last bytes that came, until more do.
    """

    def __init__(self, clock: VirtualTime) -> None:
        super().__init__()
        self.pacing = True
        self.hung_up = False
        self.expected = True  # to come back after hanging up
        self._clock = clock
        self._heard_at: int | None = 0  # None once patience has run out

    def take(self) -> bytes:
        """What has come, without waiting."""
        raise NotImplementedError

    def close(self) -> None:
        raise NotImplementedError

    def any(self) -> int:
        if not self.received:
            self.received = self.take()
            if self.pacing and self._heard_at is not None and self._clock.ms - self._heard_at >= _LEAD_MS:
                self._heard_at, deadline = None, time.monotonic() + PATIENCE_S
                while not self.received and (self.expected or not self.hung_up) and time.monotonic() < deadline:
                    time.sleep(0.001)
                    self.received = self.take()
            if self.received:
                self._heard_at, self.hung_up = self._clock.ms, False
        return len(self.received)


class SerialCable(Cable):
    def __init__(self, clock: VirtualTime, url: str) -> None:
        super().__init__(clock)
        self._url, self._tried_at = url, 0.0
        self._port: serial.Serial | None = None
        deadline = time.monotonic() + PATIENCE_S / 2
        while not self._port:
            try:
                self._open()
            except (OSError, ValueError) as error:
                if not isinstance(error.__context__, ConnectionRefusedError):
                    raise UserError(f"Cannot use --link '{url}': {_cause(error)}.") from None
                if time.monotonic() > deadline:
                    raise UserError(f"Nothing is listening at {url}: start the other with --link-listen.") from None
                time.sleep(_RETRY_S)

    def _open(self) -> None:
        self._tried_at = time.monotonic()
        write_timeout = None if self._url.lower().startswith("rfc2217:") else _WRITE_S  # which refuses one
        self._port = serial.serial_for_url(self._url, BAUD, timeout=0, write_timeout=write_timeout, exclusive=True)

    def take(self) -> bytes:
        try:
            if not self._port and time.monotonic() > self._tried_at + _RETRY_S:
                self._open()
            return self._port.read(BUFFER_BYTES) if self._port else b""
        except OSError:
            self.close()
            return b""

    def write(self, data: bytes) -> None:
        if self._port:
            with suppress(OSError):  # if the port has gone, take() finds that, after whatever came before it went
                self._port.write(data)

    def close(self) -> None:
        if self._port:
            with suppress(OSError):
                self._port.close()
        self._port, self.hung_up = None, True


class ListeningCable(Cable):
    def __init__(self, clock: VirtualTime, host: str, number: int) -> None:
        super().__init__(clock)
        try:
            self._server = socket.create_server(
                (host, number), family=socket.AF_INET6 if ":" in host else socket.AF_INET
            )
        except (OSError, TypeError) as error:  # a TypeError is for a name that cannot be a host's
            raise UserError(f"Cannot listen on port {number} of {host}: {getattr(error, 'strerror', error)}.") from None
        self._server.setblocking(False)
        self._peer: socket.socket | None = None

    def take(self) -> bytes:
        try:
            if not self._peer:
                self._peer, _ = self._server.accept()
                self._peer.setblocking(False)
                self._peer.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            if data := self._peer.recv(BUFFER_BYTES):
                return data
        except BlockingIOError:
            return b""
        except OSError:
            pass
        self._hang_up()
        return b""

    def write(self, data: bytes) -> None:
        if self._peer:
            with suppress(OSError):
                self._peer.send(data)

    def _hang_up(self) -> None:
        if self._peer:
            self._peer.close()
        self._peer, self.hung_up = None, True

    def close(self) -> None:
        self._hang_up()
        self._server.close()


class Scripted(Linked):
    """Presses each key when the other end has moved, and after the last, waits for it only while it is there."""

    def __init__(self, handheld: Handheld, cable: Cable) -> None:
        super().__init__(handheld)
        self._cable = cable

    def waiting(self) -> bool:
        return super().waiting() and (self._cable.expected or not self._cable.hung_up)

    def keys(self, keys: str) -> None:
        steps = keys.split()
        if steps:
            super().keys(" ".join(steps[:-1]))
        self._cable.expected = False
        super().keys(" ".join(steps[-1:]))
