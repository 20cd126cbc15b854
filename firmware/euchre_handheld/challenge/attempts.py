"""Finds, begins and moves on the attempts at challenges.

The class is in a module of its own, since an attempt keeps its code in the heap while the table is up.
"""

from ..store.reading import load
from .attempt import DEALS, Attempt, parse_attempt
from .deals import net, session_of
from .results import LAST_NUMBER, Results

TYPE_CHECKING = False
if TYPE_CHECKING:
    from euchre.table import Table

    from ..store.files import Files
    from ..store.records import Records


def replayed(records: "Records") -> "Attempt":
    attempt = parse_attempt(records)
    session_of(attempt)  # raises ValueError unless the rules allow its actions
    return attempt


def load_attempt(files: "Files") -> "Attempt | None":
    return load(files, "challenge", replayed)


def is_open(attempt: "Attempt", results: Results) -> bool:
    """The results are written first, so after a power cut they may have an attempt that seems unfinished."""
    return attempt.deal() < DEALS and attempt.serial > results.serial


def at_stake(attempt: "Attempt", results: Results) -> bool:
    """Whether beginning another would give this one up. Until the player has acted, there is nothing to lose."""
    hand = session_of(attempt).hand
    acted = any(hand.rewound(at).table.turn == 0 for at in range(len(attempt.log)))
    return is_open(attempt, results) and (acted or attempt.deal() > 0)


def begin(files: "Files", number: int, old: "Attempt | None", results: Results, today: int) -> "Attempt":
    if old and at_stake(old, results):
        results.enter(old, 0)
    attempt = Attempt(number, results.serial + 1, not results.tried(number), today * (0 < today <= LAST_NUMBER))
    attempt.save(files)
    return attempt


def close_deal(files: "Files", attempt: "Attempt", tables: "tuple[Table, Table]", lost: int, today: int) -> None:
    """`tables` are the player's and Expert's. The caller saves the attempt afterwards."""
    attempt.points += map(net, tables)
    attempt.lost.append(lost)
    attempt.log = bytearray()
    if attempt.deal() == DEALS:
        Results(files).enter(attempt, today)
