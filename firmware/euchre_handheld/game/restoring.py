"""Brings back the game in progress by replaying it through the rules, so that an impossible one cannot come back."""

from ..store.game_file import load_game, parse_game
from .session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..store.files import Files
    from ..store.records import Records
    from ..store.saved_game import SavedGame


def load_session(files: "Files") -> Session | None:
    return load_game(files, _restored)


def parse_session(records: "Records") -> Session | None:
    return parse_game(records, _restored)[0]


def _restored(saved: "SavedGame") -> Session:
    if saved.link:
        from ..routes import part

        session: Session = part("linked-session")(saved.game, saved.opponents, saved.partner, saved.people, saved.link)
    else:
        session = Session(saved.game, saved.opponents, saved.partner, saved.people)
    session.number, session.tally = saved.number, saved.tally
    session.assisted, session.finished, session.erased = saved.assisted, saved.finished, saved.erased
    if saved.scored_log:
        session.use(session.hand, saved.scored_log)
        from .going_back import replay

        replay(session)
    session.use(session.hand, saved.log)
    return session
