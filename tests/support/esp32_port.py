"""A stand-in for an ESP32 behind a browser's serial port. It speaks as much of the loader's protocol as a flasher uses.

It has no timing, no reset lines and no processor: the flasher's stub is taken in, and never run.
"""

import struct
import zlib

# The page gets a Web Serial port whose bytes go to `toBoard`, which returns the answer's.
SERIAL = """
const port = Object.assign(new EventTarget(), {
  getInfo: () => ({ usbVendorId: 0x1a86, usbProductId: 0x7523 }),
  setSignals: async () => {},
  async open() {
    let toPage = null;
    const listen = () => {
      this.readable = new ReadableStream({ start: (controller) => { toPage = controller; }, cancel: listen });
    };
    listen();
    this.writable = new WritableStream({
      async write(bytes) {
        const answer = await toBoard(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
        if (answer.length) toPage.enqueue(Uint8Array.from(answer));
      },
    });
  },
  async close() { this.readable = this.writable = null; },
});
Object.defineProperty(navigator, 'serial', { value: { requestPort: async () => port } });
"""
_MEM_END, _SYNC, _READ_REG, _DEFLATED_BEGIN, _DEFLATED_DATA, _ERASE = 0x06, 0x08, 0x0A, 0x10, 0x11, 0xD0
_CHIP_MAGIC, _UART_DIVIDER = 0x40001000, 0x3FF40014
ESP32, ESP32_S2 = 0x00F01D83, 0x000007C6


def _framed(packet):
    return b"\xc0" + packet.replace(b"\xdb", b"\xdb\xdd").replace(b"\xc0", b"\xdb\xdc") + b"\xc0"


class Esp32:
    def __init__(self, flash, chip=ESP32):
        self.flash, self._registers = bytearray(flash), {_CHIP_MAGIC: chip, _UART_DIVIDER: 347}

    def hear(self, text):
        answer = b""
        for frame in filter(None, text.encode("latin-1").split(b"\xc0")):
            packet = frame.replace(b"\xdb\xdc", b"\xc0").replace(b"\xdb\xdd", b"\xdb")
            command, value = packet[1], self._obey(packet[1], packet[8:])
            answer += _framed(struct.pack("<BBHI4x", 1, command, 4, value)) * (8 if command == _SYNC else 1)
            answer += _framed(b"OHAI") * (command == _MEM_END)
        return list(answer)

    def _obey(self, command, data):
        if command == _ERASE:
            self.flash[:] = b"\xff" * len(self.flash)
        elif command == _DEFLATED_BEGIN:
            self._at, self._inflater = struct.unpack_from("<4I", data)[3], zlib.decompressobj()
        elif command == _DEFLATED_DATA:
            written = self._inflater.decompress(data[16:])
            self.flash[self._at : self._at + len(written)] = written
            self._at += len(written)
        elif command == _READ_REG:
            return self._registers.get(struct.unpack("<I", data)[0], 0)
        return 1 if command == _SYNC else 0  # a stub that is already running answers 0
