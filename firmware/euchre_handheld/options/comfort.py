"""The options for the eye and the ear."""

from ..drivers import beeper
from .settings_menu import SettingsMenu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..ui.picker import Option


class Comfort(SettingsMenu):
    name = "comfort"
    columns = (1, 1)

    def show(self) -> None:
        hardware = self.app.hardware
        fitted = ("sound",) * bool(hardware.beeper.pwm) + ("brightness",) * bool(hardware.backlight)
        checks = ("picture",) * bool(hardware.board_file) + ("test-card",) * hardware.wired
        self.rows = ("four_colours",) + fitted + checks + ("back",)
        super().show()

    def options(self, row: str) -> "list[Option]":
        return (
            [(self.say("page", level, 5), "") for level in range(1, 6)] if row == "brightness" else super().options(row)
        )

    def change(self, row: str, option: int) -> None:
        super().change(row, option)
        if row == "brightness":
            self.app.hardware.light(option)
        elif row == "sound":
            self.app.sound(beeper.TRICK_WON)
