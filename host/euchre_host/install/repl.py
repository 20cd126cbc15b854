"""Gets a board to MicroPython's raw REPL, whatever it was running, and finds out what its boot.py does."""

import contextlib
import io
import re
import time
from collections.abc import Callable
from typing import Any

from mpremote.transport import TransportError
from mpremote.transport_serial import SerialTransport

from ..errors import UserError
from ..terminal import complain
from .ports import GET_MICROPYTHON, HOLD_BOOT

HANDSHAKE_TRIES, HANDSHAKE_S, BOOT_S = 5, 2, 8
_PATIENCE_S, _LISTEN_S = 10, 0.3
_BOOT_FAILS = re.compile(r'Traceback[^\n]*\n +File "boot\.py".*\n(?: .*\n)*(\w.*)\s+raw REPL')
NEVER_ENDS, TALKS = f"had not finished after {BOOT_S} s", "starts something that keeps printing"

_SET_BOOT_ASIDE = """
import os
os.rename('boot.py', [name for name in ['boot.py.old'] + ['boot.py.old%d' % n for n in range(2, 99)]
    if name not in os.listdir()][0])
"""
_CONSOLE = """
import os
console = os.dupterm(None) if hasattr(os, 'dupterm') else None
if console:
    os.dupterm(console)
    print('taken')
"""


class Repl(SerialTransport):  # type: ignore[misc]
    heard = b""  # what the last read_until() read

    def exec_raw(self, command: str, timeout: float = 60, data_consumer: object = None) -> Any:
        """mpremote's file calls wait 10 s, in which an emulated board may not have hashed the largest file."""
        return super().exec_raw(command, timeout, data_consumer)

    def read_until(
        self,
        _least: int,
        ending: bytes,
        timeout: float = 10,
        data_consumer: Callable[[bytes], object] | None = None,
        timeout_overall: float | None = None,
    ) -> bytes:
        """mpremote's own waits for a pause, and so for ever on a board that keeps printing."""
        data, began, told = bytearray(), time.monotonic(), False
        while not data.endswith(ending) and (waited := time.monotonic() - began) < (timeout_overall or timeout):
            if waited > _PATIENCE_S and not told:
                told = True
                complain(f"Still waiting for the board on {self.device_name}...")
            if not self.serial.in_waiting:
                time.sleep(0.002)
            elif byte := self.serial.read(1):
                data += byte
                if data_consumer:
                    data_consumer(byte)
        self.heard = bytes(data)
        return self.heard[-1:] if data_consumer else self.heard

    def take_over(self, may_set_aside: Callable[[str], bool]) -> str:
        """Returns what is wrong with the board's boot.py, if anything. That is first offered to `may_set_aside`."""
        if not self._interrupt():
            raise UserError(
                f"MicroPython does not answer on {self.device_name}. If the board has none, get it from "
                f"{GET_MICROPYTHON}. {HOLD_BOOT} If it has, a boot.py or main.py is ignoring Ctrl-C: "
                "reset the board and run this again at once."
            )
        resets = self.can_reset()
        fault = self.reset() if resets else TALKS * self._talks()
        if fault and resets and may_set_aside(fault):
            self._blindly(_SET_BOOT_ASIDE)
            fault = self.reset()
            complain("The board's boot.py could not be set aside." if fault else "boot.py is now boot.py.old.")
        if fault == TALKS:
            raise UserError(
                f"Something on the board keeps printing, such as a thread that its boot.py starts, and so "
                f"{self.device_name} cannot be used. `euchre flash --set-aside-boot` renames boot.py."
            )
        return fault

    def can_reset(self) -> bool:
        """A soft reset would end the Unix port."""
        return not re.search(rb"@(linux|darwin)", self._blindly("import sys\nprint('@' + sys.platform)"))

    def reset(self) -> str:
        """A soft one, which stops threads, frees the memory of what was running, and runs boot.py."""
        if not self._enter(True, BOOT_S):
            if self._interrupt():
                return TALKS if self._talks() else NEVER_ENDS
            raise UserError(
                f"MicroPython on {self.device_name} stopped answering when it was reset: if the board has a boot.py, "
                "that neither finishes nor heeds Ctrl-C. Delete or mend it, and run this again."
            )
        failure = _BOOT_FAILS.search(self.heard.decode(errors="replace"))
        if self._talks():
            return TALKS
        if failure:
            return f"fails ({failure[1].strip()[:200]})"
        return "takes the screen for a console" * (b"taken" in self.exec(_CONSOLE))

    def _interrupt(self) -> bool:
        """An ESP32 resets as its port opens, and misses the first try."""
        return any(self._enter(False, HANDSHAKE_S) for _ in range(HANDSHAKE_TRIES))

    def _enter(self, soft_reset: bool, seconds: float) -> bool:
        # Two Ctrl-Cs end a paste that an earlier run left open, and then the program.
        self.serial.write(b"\x03\x03\x02")
        time.sleep(0.1)
        with contextlib.suppress(TransportError), contextlib.redirect_stdout(io.StringIO()):
            self.enter_raw_repl(soft_reset, seconds)
            return True
        return False

    def _talks(self) -> bool:
        """Whether anything but the prompt comes unasked."""
        talks = self.read_until(1, b"\0\0", _LISTEN_S) not in (b"", b">")
        self.serial.write(b"\x01")  # for a new prompt, in place of the one that was read
        self.read_until(1, b"to exit\r\n", HANDSHAKE_S)
        return talks

    def _blindly(self, code: str) -> bytes:
        """Runs a few lines with no handshake, which other output would upset. Returns all that was printed."""
        self.serial.write(code.encode() + b"\x04")
        return self.read_until(1, b"\x04", HANDSHAKE_S) + self.read_until(1, b"\x04", HANDSHAKE_S)
