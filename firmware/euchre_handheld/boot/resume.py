"""Reads what was stored, and opens the screen that the player left."""

from ..drivers.keypad import DOWN, UP
from ..game.restoring import load_session
from ..store.reading import load
from ..store.records import names_in
from ..store.settings import IN_CHALLENGE, IN_PUZZLE, IN_TRIAL, TABLE_LESSONS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from ..store.files import Files
    from ..store.settings import Values


def resume(app: "App", first_screen: str, asks_of_panel: bool, defaults: "Values") -> None:
    try:
        to_offer = _found(app.files)
        app.settings.load(app.files, defaults)
        app.use_language()
        app.session = load_session(app.files)
        if touch := app.hardware.touch:
            from ..options.touch_file import load_calibration

            load_calibration(app.files, touch)
        app.go("menu")
        held = touch and not touch.pen()  # a finger is on the glass
        if first_screen:
            app.open(first_screen)
        elif app.hardware.keypad.down[DOWN]:
            app.go("skipped")
        elif app.hardware.board_file and (asks_of_panel or held or app.hardware.keypad.down[UP]):
            app.open("picture")
            if held:
                app.open("calibration", touch)
        elif held:
            app.open("calibration", touch)
        elif to_offer:
            app.open("found", to_offer)
        else:
            _return_to_place(app)
    except Exception as error:
        app.recover(error)


def _found(files: "Files") -> dict[str, str]:
    """Whole files in aside/ that the player must be asked about. If nothing is in their way, they just come back."""
    if all("." in name for name in names_in(files, "aside")):
        return {}
    from .found import readable

    if found := readable(files):
        from ..game.bring_back import bring_back, in_the_way

        if in_the_way(files, found):
            return found
        bring_back(files, found)
    return {}


def _return_to_place(app: "App") -> None:
    settings = app.settings
    if settings.place == IN_CHALLENGE:
        from ..challenge.start import return_to_challenge

        return_to_challenge(app)
    elif settings.place == IN_PUZZLE:
        from ..practice.place import return_to_puzzle

        return_to_puzzle(app)
    elif settings.lesson:
        app.go("lesson" if settings.which_lesson < TABLE_LESSONS else "primer")
    elif app.session and not app.files.notices and settings.place != IN_TRIAL:  # whose table looks like the game's
        app.go("table")
    else:
        app.defer(_check_the_rest, app.files)


def _check_the_rest(files: "Files") -> None:
    """With no game waiting there is time to find damage now, and not when the file is next needed."""
    for name in ("statistics", "rating", "mistakes", "challenge", "challenge-results"):
        load(files, name, len)
