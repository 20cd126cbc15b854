"""The game in progress. It goes to two files in turn, so an interrupted save leaves the one before."""

from struct import pack, unpack

from euchre.game import Game
from euchre.players import LEVELS
from euchre.rules import Rules

from .kinds import GAME_FILES, seal
from .saved_game import SavedGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    from .files import Files
    from .records import Records

    T = TypeVar("T")

_HEADER, _HEADER_SIZE = "<IIBHBBBBHB3B14H", 49
_LINK, _LINK_SIZE = "<BHB", 4  # follows the header of a linked game
_ASSISTED, _FINISHED, _ERASED, _LINKED = 1, 2, 4, 8


def packed(saved: SavedGame) -> bytes:
    game, link = saved.game, pack(_LINK, *saved.link) if saved.link else b""
    flags = saved.assisted * _ASSISTED | saved.finished * _FINISHED | saved.erased * _ERASED | bool(link) * _LINKED
    fields = (
        [saved.number, game.seed] + list(game.rules.numbers()) + [saved.people, saved.opponents, saved.partner, flags]
    )
    fields += [game.number, game.redeals] + (game.score_before + [0])[:3] + saved.tally
    return pack(_HEADER, *fields) + link + bytes([len(saved.scored_log)]) + saved.scored_log + saved.log


def write_game(files: "Files", content: bytes) -> bool:
    """No content means that no game is in progress."""
    number = files.saves + 1
    name = GAME_FILES[number & 1]
    written = files.write(name, seal(name, pack("<I", number) + content))
    files.saves += written
    return written


def sequence_of(records: "Records") -> int:
    return int.from_bytes(records[0][1][:4], "little")


def parse_game(records: "Records", restored: "Callable[[SavedGame], T]") -> "tuple[T | None]":
    """`restored` replays the actions, and raises ValueError unless the rules allow them."""
    version, content = records[0]
    content = content[4:]
    if not content:
        return (None,)
    if version == 1:  # whose tally had three counts fewer
        from .records import widened

        content = widened(content[:40], 8) + bytes(6) + content[40:]
    if len(content) <= _HEADER_SIZE:
        raise ValueError("too short for a game")
    fields = unpack(_HEADER, content[:_HEADER_SIZE])
    number, seed, kind, house_rules, people, opponents, partner, flags, deal, redeals = fields[:10]
    rules = Rules.numbered(kind, house_rules)
    if max(opponents, partner) >= len(LEVELS) or not 0 < people < 1 << rules.seats:
        raise ValueError("unknown player")
    game = Game(rules, seed, number=deal, redeals=redeals, score=list(fields[10 : 10 + rules.sides]))
    saved = SavedGame(game, opponents, partner, people)
    saved.number, saved.tally = number, list(fields[13:])
    saved.assisted, saved.finished, saved.erased = (bool(flags & flag) for flag in (_ASSISTED, _FINISHED, _ERASED))
    content = content[_HEADER_SIZE:]
    if flags & _LINKED:
        if len(content) <= _LINK_SIZE:
            raise ValueError("too short for a game")
        saved.link, content = unpack(_LINK, content[:_LINK_SIZE]), content[_LINK_SIZE:]
        if people not in (3, 5)[: rules.seats - 2] or not people >> saved.link[0] & 1:
            raise ValueError("not the seats of a linked game")
    saved.scored_log, saved.log = content[1 : 1 + content[0]], bytearray(content[1 + content[0] :])
    return (restored(saved),)


def load_game(files: "Files", restored: "Callable[[SavedGame], T]") -> "T | None":
    """The newer of the two saves that can be read."""
    from .reading import load
    from .records import size_of

    # An interrupted save empties one of them at most, so only then is an empty file no damage.
    names = [name for name in GAME_FILES if size_of(files, name)] or GAME_FILES
    saves = [(load(files, name, sequence_of) or 0, name) for name in names]
    for files.saves, name in sorted(saves, reverse=True):
        if files.saves and (parsed := load(files, name, lambda records: parse_game(records, restored))):
            return parsed[0]
    return None
