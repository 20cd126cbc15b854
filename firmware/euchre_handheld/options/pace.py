"""The options for how fast the table goes, and what it waits for."""

from .settings_menu import SettingsMenu


class Pace(SettingsMenu):
    name = "pace"
    rows = ("speed", "trick_waits", "two_taps", "auto_play", "back")
    columns = (1, 1)
