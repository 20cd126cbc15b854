"""A board's parts, once they are connected."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .beeper import Beeper
    from .clock import Clock
    from .keypad import Keypad
    from .panel import Panel
    from .ports import Gauge, Light, Machine, Pin, Uart, Wiring
    from .touch import Touch

DIM, ASLEEP = -1, -2  # below the player's brightness settings, which are 0 to 4
LOW_CHARGE = 15  # per cent
_DUTIES = (0, 1500, 5000, 11000, 22000, 40000, 65535)
_TICK_MS = 10  # of an ESP32's scheduler


class Hardware:
    def __init__(
        self, clock: "Clock", panel: "Panel", backlight: "Light | None", keypad: "Keypad", beeper: "Beeper"
    ) -> None:
        self.clock = clock
        self.panel = panel
        self.backlight = backlight
        self.keypad = keypad
        self.beeper = beeper
        self.touch: Touch | None = None
        self.gauge: Gauge | None = None
        self.has_keys = True  # enough of them to play by
        self.legend = ""  # what each key does, on a board with only four
        self.wired = True  # so it has a test card. A browser is not
        self.doze: Callable[[int], object] | None = None  # idles until the next tick or interrupt
        self.key_pins: list[Pin] = []  # those with interrupts
        self.link: tuple[Machine, int, int, int] | None = None  # what uart.py needs: the UART's number, TX and RX
        self.uart: Uart | None = None
        self.wiring: Wiring = {}  # kept only where the panel may have to be set up again
        self.board_file = ""  # its path, where the owner may have to find the panel's settings
        self.brightness = 0

    def wait(self, ms: int) -> None:
        """Returns after that long, or soon after a press or a touch.

        An ESP32 can idle only until its next tick. There, a wait of a tick or more ends on the last
        tick that falls within it, and a shorter one keeps the processor busy.
        """
        clock, keypad, touch = self.clock, self.keypad, self.touch
        began, added = clock.now(), keypad.added
        rest: Callable[[int], object] = clock.sleep
        if keypad.taken != added:  # a press is already waiting
            ms = min(ms, 1)
        elif self.doze and ms >= _TICK_MS:
            rest, ms = self.doze, ms - _TICK_MS + 1
        waited, scan_at = 0, _TICK_MS
        while waited < ms and keypad.added == added and not (touch and not touch.down and not touch.pen()):
            if waited >= scan_at:  # for the keys that have no interrupt
                keypad.scan()
                scan_at += _TICK_MS
            else:
                rest(1)
            waited = clock.since(began)

    def light(self, brightness: int) -> None:
        """The processor itself never sleeps: on a Pico that can stop USB, and a key may not wake it."""
        self.brightness = brightness
        if brightness != ASLEEP:
            self.panel.set_awake(True)
            self.panel.switch_on()
        if self.backlight:
            self.backlight.duty_u16(_DUTIES[brightness - ASLEEP])
        if brightness == ASLEEP:
            self.panel.set_awake(False)

    def charge(self) -> int:
        """The battery's percentage, or -1 if the board cannot tell."""
        return self.gauge.charge() if self.gauge else -1

    def release(self) -> None:
        """Leaves nothing running behind the REPL."""
        self.beeper.play(b"")
        for pin in self.key_pins:
            pin.irq(None)
