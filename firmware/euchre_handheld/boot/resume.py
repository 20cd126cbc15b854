"""Reads what was stored, and opens the screen that the player left."""

from ..drivers.keypad import DOWN
from ..game.restoring import load_session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App


def resume(app: "App", first_screen: str, defaults: dict[str, int]) -> None:
    try:
        app.settings.load(app.files, defaults)
        app.use_language()
        app.session = load_session(app.files)
        if touch := app.hardware.touch:
            from ..options.touch_file import load_calibration

            load_calibration(app.files, touch)
        if first_screen:
            app.go("menu")
            app.open(first_screen)
        elif app.hardware.keypad.down[DOWN]:
            app.go("skipped")
        elif touch and not touch.pen():  # a finger is on the glass
            app.go("menu")
            app.open("calibration", touch)
        elif app.settings.lesson:
            app.go("lesson")
        else:
            app.go("table" if app.session and not app.files.notices else "menu")
    except Exception as error:
        app.recover(error)
