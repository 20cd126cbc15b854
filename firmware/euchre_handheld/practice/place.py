"""Returns to a puzzle at power-on. The drill writes the file itself, as a puzzle leaves no room for these imports."""

from struct import unpack

from euchre.game import SEED_LIMIT

from ..store import mistakes
from ..store.reading import load
from .drill import PLACE, PLACE_SIZE, Drill
from .kinds import KINDS, OWN_MISTAKES
from .order import due

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from ..store.records import Records


def parse_place(records: "Records") -> tuple[Drill, int]:
    """A drill whose next puzzle is that one, and how many mistakes wait behind it that the file does not hold.

    Release 1.1.0 kept only their count.
    """
    version, content = records[0]
    if len(content) < PLACE_SIZE:
        raise ValueError("too short for a puzzle")
    kind, seed, number, asked, right, answer, waiting = unpack(PLACE, content[:PLACE_SIZE])
    if seed > SEED_LIMIT or kind >= KINDS:
        raise ValueError("no such deal")
    held = mistakes.parse_mistakes(records[1:] + [(version, content[PLACE_SIZE:])])
    drill = Drill((OWN_MISTAKES + kind) % KINDS, seed, held)
    drill.number, drill.asked, drill.right, drill.answer = number, asked, right, answer
    return drill, 0 if records[1:] else waiting


def return_to_puzzle(app: "App") -> None:
    """At power-on, from the main menu."""
    if place := load(app.files, "puzzle", parse_place):
        drill, waiting = place
        drill.mistakes = due(app.files, drill.kind)[:waiting] + drill.mistakes
        for name in ("my-game",) if drill.kind < OWN_MISTAKES else ("learn", "practice"):
            app.open(name)
        app.open("next-puzzle", drill)
