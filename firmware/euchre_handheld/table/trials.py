"""Begins and ends a trial. It is apart from the table, which the screens that offer one must not load."""

from euchre.game import Game

from ..game.unaided import Unaided
from ..store.settings import IN_TRIAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.hand import Hand

    from ..app import App
    from ..game.session import Session


def begin_trial(app: "App", session: "Session", hand: "Hand", sound: bytes) -> None:
    """The seat to act in the hand is the player's. The session gives the score and the computers' levels.

    `sound` is Expert's choice there, and then those that are as good.
    """
    game = Game(hand.table.rules, 0, score=session.game.score_before)
    trial = Unaided(game, session.opponents, session.partner, 1 << hand.table.turn)
    trial.caption, trial.sits_south = "trial", session.sits_south
    trial.use(hand.rewound(), bytes(hand.actions))
    app.open("trial", trial, len(hand.actions), sound)


def leave_trial(app: "App") -> None:
    while not app.trail.pop().name.startswith("trial"):
        pass
    app.note_place(0 if app.settings.place == IN_TRIAL else app.settings.place)
    app.show()
