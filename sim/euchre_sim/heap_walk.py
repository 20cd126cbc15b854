"""Runs beside the installed game on an emulated board: presses and taps at random, and weighs each screen.

QEMU has no display, keys or touch chip, so one part that does nothing stands in for them all, and for time.
"""

import gc
import sys
from random import randrange, seed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_KEYS = b"\4\4\4\4\4\4\4\4\1\1\1\1\0\2\3\3\5"  # as keypad.py numbers them: mostly OK and DOWN
_STEP_MS = 100  # far longer than on a board, since the steps between would only take time
_PAUSE_MS = 1400  # after a poke, so that the next is not taken for a repeat


class Part:
    IN = OUT = PULL_UP = IRQ_FALLING = IRQ_RISING = ATTN_11DB = board = ms = 0

    def __init__(self, *_values: object, **_options: object) -> None:
        pass

    def __call__(self, *_values: object, **_options: object) -> int:
        return 1

    irq = init = write = write_readinto = freq = duty_u16 = read_u16 = writeto = readfrom_into = __call__

    def read_uv(self) -> int:
        return 2_010_000  # half of a healthy battery, so that a gauge is drawn

    def any(self) -> int:
        return 0

    def ticks_ms(self) -> int:
        return self.ms

    def sleep_ms(self, ms: int) -> None:
        self.ms += ms


def _fail(error: Exception) -> None:
    raise error


def live() -> int:
    gc.collect()
    return gc.mem_alloc()  # type: ignore[attr-defined, no-any-return]


def walk(first_screen: str, number: int, pokes: int, first_taps: "tuple[tuple[int, int], ...]", empty: int) -> None:
    """`empty` is the heap before this module came. Prints its share, then the live heap after each busy step."""
    machine: Any = Part()
    machine.Pin = machine.SPI = machine.SoftSPI = machine.PWM = machine.UART = machine.ADC = machine.I2C = Part
    sys.modules["machine"] = sys.modules["time"] = machine
    print("walker", live() - empty)

    from euchre_app.launcher import mount, start

    mount(room=0)
    app = start(first_screen)
    seed(number)
    app.scene.send = machine
    app.on_error, app.new_seed = _fail, lambda: randrange(0x3FFFFFFF)
    for poke in range(pokes):
        tap, until = None, machine.ms + _PAUSE_MS
        if poke < len(first_taps):
            tap = first_taps[poke]
        elif randrange(4):
            app.hardware.keypad.add_press(_KEYS[randrange(len(_KEYS))], machine.ms)
        else:
            tap = randrange(app.scene.width), randrange(app.scene.height)
        while machine.ms < until:
            wait, tap = app.step(tap), None
            machine.ms += wait and _STEP_MS
            if not wait:
                print(app.trail[-1].name, live())
