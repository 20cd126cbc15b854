"""The options for the eye, ear and thumb."""

from ..drivers import beeper
from .settings_menu import SettingsMenu


class Comfort(SettingsMenu):
    heading = "comfort-title"

    def show(self) -> None:
        hardware = self.app.hardware
        fitted = ("sound",) * bool(hardware.beeper.pwm) + ("brightness",) * bool(hardware.backlight)
        self.rows = ("auto_play", "four_colours") + fitted + ("test-card", "back")
        super().show()

    def adjust(self, row: str, step: int) -> None:
        super().adjust(row, step)
        if row == "brightness":
            self.app.hardware.light(self.app.settings.brightness)
        elif row == "sound":
            self.app.sound(beeper.TRICK_WON)
