"""Checksummed frames on a serial line, and whether anyone is at its other end.

A frame is `$`, then in base 64 the version, the kind, the content and a CRC-32, then a line feed. Every
version keeps that much, so that it can tell another version from noise.
"""

from binascii import a2b_base64, b2a_base64, crc32
from struct import pack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..drivers.clock import Clock
    from ..drivers.ports import Uart

VERSION = 2
MOST_BYTES = 128  # of a frame, as it is sent
HERE, INVITE, ACCEPT, DECLINE, PLAYING, AWAY, ALONE = range(7)  # the kinds
# The terms of a game: its seed, a tag, the game type, the house rules, the guest's seat, and the two levels.
TERMS, TERMS_SIZE = "<IHBHBBB", 12
# How it stands at one end: the seat, its life, its challenge, the answer to the other's, its deal, the actions' deal.
STATE, STATE_END = "<BIIIII", 33
BEAT_MS, SILENCE_MS = 400, 2000


class Line:
    """Each frame says all that the earlier ones did, so only the newest is read, and none need be answered."""

    def __init__(self, uart: "Uart | None", clock: "Clock") -> None:
        self._uart, self._clock = uart, clock
        self._unread = self._sent = b""
        self._verdict = ""
        self._heard_at = self._bytes_at = self._sent_at = clock.now()

    def due(self, ms: int) -> bool:
        """Whether nothing has been sent for so long."""
        return not self._sent or self._clock.since(self._sent_at) >= ms

    def send(self, kind: int, content: bytes) -> None:
        frame = bytes((VERSION, kind)) + content
        self._sent, self._sent_at = frame + pack("<I", crc32(frame)), self._clock.now()
        if self._uart:
            self._uart.write(b"$" + b2a_base64(self._sent))

    def receive(self) -> "tuple[int, bytes] | None":
        """A kind and its content. However much has come, this reads two frames' worth at most."""
        uart = self._uart
        waiting = uart.any() if uart else 0
        if not (uart and waiting):
            return None
        self._bytes_at = self._clock.now()
        text = self._unread + (uart.read(min(waiting, 2 * MOST_BYTES)) or b"")
        end = text.rfind(b"\n") + 1
        start, self._unread = text.rfind(b"$", 0, end), text[max(end, len(text) - MOST_BYTES) :]
        if start < 0 or end - start > MOST_BYTES:
            return None
        try:
            frame = a2b_base64(text[start + 1 : end])
        except ValueError:
            return None
        if len(frame) < 6 or frame[-4:] != pack("<I", crc32(frame[:-4])) or frame == self._sent:  # TX wired to RX
            return None
        if frame[0] != VERSION:
            self.heard("version")
            return None
        return frame[1], frame[2:-4]

    def heard(self, verdict: str = "") -> None:
        """The other end has made sense. A verdict is the key of the text that says why no game can go on with it."""
        self._heard_at, self._verdict = self._clock.now(), verdict

    def trouble(self) -> str:
        if self._clock.since(self._heard_at) < SILENCE_MS:
            return self._verdict
        return "noise" if self._clock.since(self._bytes_at) < SILENCE_MS // 2 else "silence"
