"""Undoes a choice in a session's hand, or plays its deal again."""

from ..store.saved_game import BY_CHOICE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .session import Session


def undo(session: "Session") -> int:
    """Takes back the last real choice, and returns it."""
    session.take_help()
    last = max(at for at, entry in enumerate(session.log) if entry & BY_CHOICE)
    undone = session.log[last] & ~BY_CHOICE
    session.use(session.hand.rewound(), session.log[:last])
    if not session.scored_log:
        session.recorded = session.erased = False
    return undone


def replay(session: "Session") -> None:
    """Deals the finished hand again, unscored."""
    session.scored_log = session.scored_log or bytes(session.log)
    session.use(session.hand.rewound())


def leave_replay(session: "Session") -> None:
    session.hand, session.log, session.scored_log = session.game.hand, bytearray(session.scored_log), b""
