"""Starting a game, for every screen that offers one."""

from euchre.game import Game
from euchre.rules import Rules

from ..game.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..app import App


def offer_game(app: "App", people: int = 0, rules: Rules | None = None, seed: int | None = None) -> None:
    """By default it is for the handheld's usual people, as Options has it."""

    def start() -> None:
        chosen, settings = rules or app.settings.rules(), app.settings
        game = Game(chosen, app.new_seed() if seed is None else seed)
        begin(app, Session(game, settings.opponents, settings.partner, seats_of(people or app.people, chosen)))

    if app.session and app.session.has_remote_friend() and app.trail[-1].name == "game-result":
        app.open("lobby", "partner" if app.session.people & 4 else "opponent")  # a rematch, if the friend agrees
    else:
        after_asking(app, start)


def offer_code(app: "App", rules: Rules, seed: int) -> None:
    """Any house rule but Stick the Dealer, which is common and is said when it applies, is explained first."""
    if rules.numbers() == Rules(rules.game, stick_the_dealer=rules.stick_the_dealer).numbers():
        offer_game(app, 0, rules, seed)
    else:
        app.open("code-rules", rules, seed)


def seats_of(people: int, rules: Rules) -> int:
    """From a bit for each of south, west, north and east. Cutthroat has no north, so that person sits east."""
    return people if rules.seats == 4 else people & 7 | people >> 1 & 4


def after_asking(app: "App", start: "Callable[[], None]") -> None:
    """Asks first if a game is in progress."""
    if app.session and app.session.in_progress():
        app.open("confirm", "replace", start)
    else:
        start()


def begin(app: "App", session: Session) -> None:
    old, app.session = app.session, session

    def keep() -> None:
        from ..game import ledger

        if app.settings.lesson:
            app.settings.lesson = 0
            app.settings.save(app.files)
        ledger.open_game(app.files, session, old)

    app.defer(keep)
    app.defer(session.save, app.files)  # apart, so that the ledger has left the heap
    app.go("table", True)
