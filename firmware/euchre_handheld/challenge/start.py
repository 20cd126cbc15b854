"""Starting a challenge, for the screens that offer one."""

from euchre.table import OVER

from . import attempts
from .attempt import DEALS
from .deals import session_of
from .results import Results

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App


def offer_challenge(app: "App", number: int) -> None:
    """Goes on with that number if it is under way, and asks first if another is."""
    old, results = attempts.load_attempt(app.files), Results(app.files)

    def start() -> None:
        attempt = old if old and going_on else attempts.begin(app.files, number, old, results, app.today)
        while app.trail[-1].name != "challenge":
            app.trail.pop()
        app.screen.focus = app.trail[-1].focus = 0  # on Continue, when the player comes back
        app.open("challenge-table", attempt, not going_on)

    # One that has been played to its last card is scored first, whatever was asked for.
    played = old and old.deal() == DEALS - 1 and session_of(old).hand.table.phase == OVER
    going_on = old and (old.number == number or played) and attempts.is_open(old, results)
    if old and not going_on and attempts.at_stake(old, results):
        app.open("give-up", old.number, start)
    else:
        start()


def return_to_challenge(app: "App") -> None:
    """At power-on, from the main menu."""
    attempt = attempts.load_attempt(app.files)
    app.open("challenge")
    if attempt and attempt.deal() == DEALS:
        app.open("challenge-score", attempt)
    elif attempt and attempts.is_open(attempt, Results(app.files)):
        app.open("challenge-table", attempt)
