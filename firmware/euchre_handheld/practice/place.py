"""The file that lets power-on return to a puzzle. It holds only what is needed to find that puzzle again."""

from struct import pack, unpack

from euchre.game import SEED_LIMIT

from ..store import mistakes
from ..store.reading import load
from .drill import Drill

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from ..store.files import Files
    from ..store.records import Records

_KINDS = ("mistakes", "bids", "leads")
_HEADER, _HEADER_SIZE = "<BIIIIbB", 19


def save_place(files: "Files", drill: Drill) -> None:
    fields = (drill.seed, drill.searched_from, drill.asked, drill.right, drill.answer, len(drill.mistakes))
    files.keep("puzzle", pack(_HEADER, _KINDS.index(drill.kind), *fields) + drill.mistake)


def parse_place(records: "Records") -> tuple[Drill, int]:
    """A drill whose next puzzle is that one, and how many mistakes wait behind it."""
    version, content = records[0]
    if len(content) < _HEADER_SIZE:
        raise ValueError("too short for a puzzle")
    kind, seed, number, asked, right, answer, waiting = unpack(_HEADER, content[:_HEADER_SIZE])
    if seed > SEED_LIMIT:
        raise ValueError("no such deal")
    drill = Drill(_KINDS[kind], seed, mistakes.parse_mistakes([(version, content[_HEADER_SIZE:])]))
    drill.number, drill.asked, drill.right, drill.answer = number, asked, right, answer
    return drill, waiting


def return_to_puzzle(app: "App") -> None:
    """At power-on, from the main menu."""
    if place := load(app.files, "puzzle", parse_place):
        drill, waiting = place
        drill.mistakes = mistakes.waiting(app.files)[:waiting] + drill.mistakes
        app.open("learn")
        app.open("practice", (drill.right, drill.asked) if drill.asked else ())
        app.open("next-puzzle", drill)
