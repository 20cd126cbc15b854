"""Reads what was stored, and opens the screen that the player left."""

from ..drivers.keypad import DOWN
from ..store.loading import load_session, load_settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App


def resume(app: "App", first_screen: str, defaults: dict[str, int]) -> None:
    try:
        load_settings(app.files, app.settings, defaults)
        app.use_language()
        app.session = load_session(app.files)
        if first_screen:
            app.go("menu")
            app.open(first_screen)
        elif app.hardware.keypad.down[DOWN]:
            app.go("skipped")
        elif app.settings.lesson:
            app.go("lesson")
        else:
            app.go("table" if app.session and not app.files.notices else "menu")
    except Exception as error:
        app.recover(error)
