"""A board's parts, once they are connected."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .beeper import Beeper
    from .clock import Clock
    from .keypad import Keypad
    from .panel import Panel
    from .ports import Pin, Pwm

DIM, ASLEEP = -1, -2  # below the player's brightness settings, which are 0 to 4
_DUTIES = (0, 1500, 5000, 11000, 22000, 40000, 65535)


class Hardware:
    def __init__(
        self, clock: "Clock", panel: "Panel", backlight: "Pwm | None", keypad: "Keypad", beeper: "Beeper"
    ) -> None:
        self.clock = clock
        self.panel = panel
        self.backlight = backlight
        self.keypad = keypad
        self.beeper = beeper
        self.key_pins: list[Pin] = []
        self.brightness = 0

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

    def release(self) -> None:
        """Leaves nothing running behind the REPL."""
        self.beeper.play(b"")
        for pin in self.key_pins:
            pin.irq(None)
