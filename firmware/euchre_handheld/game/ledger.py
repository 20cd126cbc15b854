"""Moves from hand to hand and game to game, keeping the history and statistics in step.

The save of the game is always written last. If the power goes before it, the same step is taken
again, and neither the history nor the statistics counts it twice.
"""

from euchre.cards import NONE
from euchre.game import Game
from euchre.rules import Rules
from euchre.table import OVER

from ..store import history
from ..store.statistics import Statistics, tally_hand
from .session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from ..store.files import Files


def close_hand(app: "App", session: Session) -> None:
    """Counts the finished hand, and deals the next or ends the game."""
    record = _count_hand(session)
    if not session.finished:
        session.game.next_hand()
        session.scored_log = b""
        session.use(session.game.hand, b"")

    def keep() -> None:
        history.add(app.files, session.number, record)
        if session.finished:
            _count_game(app.files, session)
        session.save(app.files)

    app.defer(keep)
    if session.finished:
        app.go("game-result")
    else:
        app.go("table", True)


def offer_game(app: "App", rules: Rules | None = None, seed: int | None = None) -> None:
    """Starts a game, by default as Options has it, asking first if one is in progress."""

    def start() -> None:
        chosen = rules or Rules.unpack(app.settings.game << 5 | app.settings.house_rules)
        new_game(app, chosen, app.new_seed() if seed is None else seed)

    if app.session and not app.session.finished:
        app.open("confirm", "replace", start)
    else:
        start()


def new_game(app: "App", rules: Rules, seed: int) -> None:
    """The hands of a game that is given up still count, but the game does not."""
    old, files = app.session, app.files
    session = app.session = Session(Game(rules, seed), app.settings.opponents, app.settings.partner)

    def keep() -> None:
        if app.settings.lesson:
            app.settings.lesson = 0
            app.settings.save(files)
        if old and not old.finished:
            if old.game.hand.table.phase == OVER:
                history.add(files, old.number, _count_hand(old))
            if any(old.tally):
                _count_game(files, old)
        session.number = 1 + max(history.games(files) + [Statistics(files).latest[0]])
        session.save(files)

    app.defer(keep)
    app.go("table", True)


def _count_hand(session: Session) -> bytes:
    tally_hand(session.tally, session.game.hand)
    session.finished = session.game.winner() != NONE
    return history.record_of(session)


def _count_game(files: "Files", session: Session) -> None:
    statistics = Statistics(files)
    statistics.count(session)
    statistics.save()
    history.prune(files)
