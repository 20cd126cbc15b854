"""Brings back the settings and the game at power-on."""

from struct import calcsize, unpack

from euchre.game import Game
from euchre.rules import Rules

from ..game.session import HEADER, Session
from .reading import load, read_file
from .settings import FIELDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .files import Files
    from .settings import Settings


def load_settings(files: "Files", settings: "Settings", defaults: dict[str, int]) -> None:
    for name, value in (load(files, "settings", b"S", _parse_settings) or defaults).items():
        setattr(settings, name, value)


def _parse_settings(records: list[bytes]) -> dict[str, int]:
    values = {}
    for (name, choices), value in zip(FIELDS, records[0]):
        if value >= choices:
            raise ValueError(name)
        values[name] = value
    return values


def load_session(files: "Files") -> Session | None:
    """The newer of the two saves that can be read."""
    saves = []
    for name in ("game-a", "game-b"):
        if found := load(files, name, b"G", _number_of):
            saves.append((found, name))
    if not saves and read_file(files, "game-a") == b"" == read_file(files, "game-b"):
        files.notify("damaged-G")  # an interrupted save empties one of them at most
    for files.saves, name in sorted(saves, reverse=True):
        if parsed := load(files, name, b"G", _parse_game):
            return parsed[0]
    return None


def _number_of(records: list[bytes]) -> int:
    return int.from_bytes(records[0][:4], "little")


def _parse_game(records: list[bytes]) -> tuple[Session | None]:
    content, size = records[0][4:], calcsize(HEADER)
    if not content:
        return (None,)  # the last game was played to its end
    logs = content[size + 1 :]
    scored = logs[: content[size]]
    fields = unpack(HEADER, content[:size])
    number, seed, packed, opponents, partner, flags, deal, redeals = fields[:8]
    if max(opponents, partner) > 2:
        raise ValueError("level")
    rules = Rules.unpack(packed)
    game = Game(rules, seed, number=deal, redeals=redeals, score=list(fields[8 : 8 + rules.sides]))
    session = Session(game, opponents, partner)
    session.number, session.tally = number, list(fields[11:])
    session.assisted, session.finished = bool(flags & 1), bool(flags & 2)
    if scored:
        session.use(game.hand, scored)
        session.scored_log = scored
    session.use(game.hand.rewound(), logs[len(scored) :])
    return (session,)
